"""Why a request about a party is turned down."""

from bot.language import phrase

UNKNOWN = phrase("I can't find that party. Start one with `/party`.")
OVER = phrase("That party is over. Start another with `/party`.")
STARTED = phrase("That party has started. Watch it, and tap **Play again** when it ends.")
FULL = phrase("That party has {count} players, which is the limit.")
NOT_JOINED = phrase("Tap **Join** first.")
NOT_IN_IT = phrase("You're not in this party.")
TOO_FEW = phrase("A party needs {count} players. Wait for a friend, or tap **Add computer**.")
TOO_MANY_PARTIES = phrase("You're in {count} parties, which is the limit. Leave one from `/games`.")
ONE_SQUARE = phrase("It's one square a round. Pick one.")
