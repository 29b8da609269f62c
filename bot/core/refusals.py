"""Turning a request down. Each feature keeps its own reasons in its `refusals`."""

from bot.game.refusals import Refusal
from bot.language import Phrase, phrase

OUT_OF_DATE = phrase("That button is out of date. `/games` leads back to your game.")


class Refused(Refusal):
    """Holds the sentence to say, and the values for its placeholders."""

    def __init__(self, reason: Phrase, /, count: int = 0, **values: object) -> None:
        self.reason = reason
        self.count = count
        self.values = values


class Duplicate(Refusal):
    """This very request was served before, so it needs no answer."""
