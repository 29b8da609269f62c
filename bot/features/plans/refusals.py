"""Why a plan is turned down."""

from bot.language import phrase

TOO_MANY = phrase("A plan holds up to {count} squares. Yours is unchanged.")
NOTHING_PAUSED = phrase("You have no paused plan in this game. Make one with `/plan`.")
