"""The controls of a review."""

from enum import StrEnum

from bot.chat.controls import button
from bot.chat.post import Button
from bot.features.duel.model import Match
from bot.language import Language

# In a custom id, for seeing the odds without picking a square.
NO_PICK = -1


class Action(StrEnum):
    # These two open a new message.
    REVIEW = "review"
    REVIEW_HUNT = "review-hunt"
    # These carry a `Subject`, and redraw a message that only their user sees.
    SUMMARY = "review-summary"
    LESSON = "review-lesson"
    ODDS = "review-odds"


def review_button(match: Match, say: Language) -> Button:
    return button(say("Review"), Action.REVIEW, match.id)


def hunt_review_button(source: int, subject_id: int, say: Language) -> Button:
    """Opens the private review of a hunt from `hooks.SOURCES`."""
    return button(say("Review"), Action.REVIEW_HUNT, source, subject_id)
