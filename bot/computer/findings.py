"""What a review says, as plain data. It holds no name, so forgetting a player leaves it be."""

from dataclasses import dataclass
from enum import StrEnum

# With fewer shots, skill cannot be told from luck.
SHOTS_FOR_A_SCORE = 8


class Tip(StrEnum):
    """Each is a fact about one shot and the better square. The values are stored."""

    REPEAT = "repeat"
    TOUCHING = "touching"
    NO_ROOM = "no-room"
    LEFT_WOUNDED = "left-wounded"
    OFF_THE_LINE = "off-the-line"
    BESIDE_A_MISS = "beside-a-miss"
    CRAMPED = "cramped"


class Luck(StrEnum):
    GOOD = "good"
    EVEN = "even"
    BAD = "bad"


@dataclass(frozen=True)
class Shot:
    # Its place among the shooter's own answers, from 0.
    move: int
    # The shooter's turn, from 1. Firing again after a hit is the same turn.
    turn: int
    square: int


@dataclass(frozen=True)
class Lesson:
    """A miss for which there was a clearly better square."""

    shot: Shot
    better: int
    tip: Tip | None
    # The chance of a hit on each square just before, if every layout is as likely as the next.
    percents: tuple[int, ...]
    # The squares passed over that would have been no mistake.
    sound: tuple[int, ...]


@dataclass(frozen=True)
class Findings:
    """About one shooter."""

    shots: int
    hits: int
    expected_hits: float
    luck: Luck
    # The chances taken, out of 100 for the best on offer. None if the shots are too few.
    aim_score: int | None
    # A well chosen shot that found a new ship.
    best: Shot | None
    lessons: tuple[Lesson, ...]
