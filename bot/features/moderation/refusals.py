"""Why a moderator cannot close, void or start something."""

from bot.language import phrase

NOT_OPEN = phrase(
    "That game is already over, or is not in this server. `/server end` lists the open ones."
)
WHICH_GAME = phrase("This channel has no party. Choose a `game` to close.")
GAME_OR_PLAYER = phrase("Give either a `game` or a `player`.")
NOT_RATED = phrase("That game doesn't count in this server's ratings, so there's nothing to void.")
NO_RATED_GAMES = phrase("They have no rated games this season, so there's nothing to void.")
SEASON_BEGUN = phrase("Season {season} has already begun, so nothing changed.")
EMPTY_SEASON = phrase("This season has no rated games yet, so its leaderboard is still new.")
