"""Why a request about a tournament is turned down."""

from bot.language import phrase

NEEDS_THREADS = phrase(
    "Each game of a tournament gets a thread. Ask in a server's text channel where I have "
    "**Create Public Threads** and **Send Messages in Threads**."
)
CHANNEL_HAS_ONE = phrase("This channel already has a tournament. See it with `/tournament status`.")
SERVER_IS_FULL = phrase("This server has {count} tournaments, which is the limit.")
YOU_HAVE_ENOUGH = phrase("You have {count} tournaments here, which is the limit.")
ARENA_TOO_SLOW = phrase("An arena needs `pace:blitz` or `pace:live`. A knockout can take any pace.")
MINUTES_IN_KNOCKOUT = phrase("A knockout lasts until someone wins. Leave out `minutes`.")
UNREADABLE_START = phrase(
    "I can't tell when that is. Try `20:00`, `friday 7pm` or `in 30 minutes`."
)
UNKNOWN_WORD = phrase(
    "I don't know “{word}” as part of a time or a time zone. Try `20:00`, `friday 7pm` or "
    "`in 30 minutes`."
)
BARE_NUMBER = phrase("Is that number an hour or a wait? Type it like `20:00` or `in 20 minutes`.")
NO_TIME_OF_DAY = phrase("That looks like a day with no time. Add one, like `20:00` or `7pm`.")
NO_SUCH_TIME = phrase("There is no such time of day. Type it like `20:00` or `7pm`.")
NO_SUCH_DATE = phrase("There is no such date. Check the day and the month.")
DAYS_DISAGREE = phrase("That date doesn't fall on that day. Give just one of the two.")
SKIPPED_TIME = phrase("The clocks go forward that night, so there is no {time}. Pick another time.")
START_IS_PAST = phrase("I read that as {when}, which has passed. Pick a later time.")
START_OUT_OF_RANGE = phrase("I read that as {when}. It has to be within the next {count} days.")
NO_TOURNAMENT = phrase("There is no tournament here. Make one with `/tournament create`.")
OVER = phrase("That tournament is over. Make another with `/tournament create`.")
ALREADY_STARTED = phrase("That tournament has already started.")
ALREADY_IN = phrase("You're already in.")
ALREADY_PAUSED = phrase("You're already paused. Tap **Join** to be paired again.")
NOT_IN = phrase("You're not in this tournament.")
KNOCKED_OUT = phrase("You're already out of this tournament.")
FULL = phrase("This tournament has {count} players, which is the limit.")
TOO_FEW = phrase("A tournament needs at least {count} players.")
TOO_FEW_ANSWERED = phrase(
    "A tournament needs at least {count} players, and each counts once they tap **Join** again."
)
NOT_IN_CHARGE = phrase("Only the person who made this tournament, or a moderator, can do that.")
THEY_ARE_NOT_IN = phrase("They aren't in this tournament, or are already out of it.")
YOU_WERE_REMOVED = phrase("You were removed from this tournament, so you can't join it again.")
