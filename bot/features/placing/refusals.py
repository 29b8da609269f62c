"""Why a fleet cannot be changed."""

from bot.game.refusals import Refusal
from bot.language import phrase

NOTHING_TO_PLACE = phrase("You have no fleet to place. Try `/challenge`, or see `/help`.")
FLEET_FIXED = phrase(
    "[The game]({link}) has started, so your fleet is fixed. Fire from its board, or with `/fire`."
)


class StaleDraft(Refusal):
    """A button was drawn under an ocean that has changed since."""


class WouldLoseShips(Refusal):
    """Shuffling would move ships that the player placed, so they are asked first."""


class NoRoom(Refusal):
    """A ship was tapped to where it does not fit."""
