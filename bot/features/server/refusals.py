"""Why a moderator's request is turned down."""

from bot.language import phrase

NOT_A_MANAGER = phrase("That takes the **Manage Server** permission. Ask a moderator.")
UNKNOWN_ZONE = phrase(
    "I don't know that time zone, so nothing changed. Pick one from the list, or name a country "
    "or a large city, like `Poland` or `New York`."
)
WHICH_ZONE = phrase(
    "That could be more than one time zone, so nothing changed. Which do you mean? {zones}"
)
