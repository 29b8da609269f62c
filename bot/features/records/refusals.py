"""Why a record cannot be shown."""

from bot.language import phrase

NOT_YOUR_RECORD = phrase("In a DM I show only your own games. Ask in a server that you share.")
LEADERBOARD_IN_DM = phrase("Each server that I'm in has its own leaderboard. Ask me there.")
NO_SUCH_SEASON = phrase("That season has not begun. This server is in season {season}.")
NOTHING_FINISHED = phrase(
    "You have no finished game with a shot in it. For someone else's, give its number as `game`, "
    "or find it with `/history player`."
)
NO_SUCH_GAME = phrase("I can't find that game here. `/history` lists the finished ones.")
NO_SHOTS = phrase("Nobody fired in that game, so there's nothing to show. See `/history`.")
