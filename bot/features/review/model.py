"""Whose shots are under review, and for whom."""

from typing import NamedTuple

from bot.features.duel.model import Match, Player
from bot.game.view import Hunt, Side

# The source of a subject that is a match. The others are in `hooks.SOURCES`.
MATCHES = 0


class Subject(NamedTuple):
    """The numbers that each control of a review carries."""

    source: int
    id: int
    side: Side


class Study(NamedTuple):
    """A subject as one reader may see it."""

    subject: Subject
    hunt: Hunt
    shooter: Player
    match: Match | None
    is_own: bool
    plain_text: bool


class Trend(NamedTuple):
    """A player's latest games that were long enough for an aim score."""

    # Oldest first.
    scores: list[int]
    unjudged: list[Subject]
