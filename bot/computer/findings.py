"""What a review says, as plain data. It holds no name, so forgetting a player leaves it be."""

from dataclasses import dataclass
from enum import StrEnum

# With fewer shots, skill cannot be told from luck.
SHOTS_FOR_A_SCORE = 8
# How many squares are named as the likeliest.
LIKELIEST = 3
_NEAR_THE_BEST = 0.9
# Strong play takes squares this much less likely on purpose, and sampling is a little noisy.
_FAIR_RATIO, _FAIR_GAP = 1.35, 7

# The chance of a hit by square. A review shows these very numbers, and judges by no others.
Percents = tuple[int, ...]


def clearly_beats(percent: int, another: int) -> bool:
    return percent > max(another * _FAIR_RATIO, another + _FAIR_GAP)


def is_among_the_likeliest(percents: Percents, square: int) -> bool:
    """Rank counts too: where the odds are flat, most squares are near the best."""
    ranked = sorted(percents, reverse=True)
    return percents[square] >= max(ranked[LIKELIEST - 1], _NEAR_THE_BEST * ranked[0])


class Tip(StrEnum):
    """Each is a fact about one shot and the better square. The values are stored."""

    REPEAT = "repeat"
    TOUCHING = "touching"
    NO_ROOM = "no-room"
    LEFT_WOUNDED = "left-wounded"
    OFF_THE_LINE = "off-the-line"
    BESIDE_A_HIT = "beside-a-hit"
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
class BestShot:
    """A well chosen shot that found a new ship."""

    shot: Shot
    percent: int
    highest_percent: int


@dataclass(frozen=True)
class Lesson:
    """A miss for which there was a clearly better square."""

    shot: Shot
    # The likeliest square that the move passed over.
    better: int
    tip: Tip
    percents: Percents

    @property
    def sound(self) -> list[int]:
        """The squares that would have been no mistake."""
        taken, best = self.percents[self.shot.square], self.percents[self.better]
        return [
            square
            for square, percent in enumerate(self.percents)
            if percent > taken and not clearly_beats(best, percent)
        ]


@dataclass(frozen=True)
class Findings:
    """About one shooter."""

    shots: int
    hits: int
    expected_hits: int
    luck: Luck
    # The chances taken, out of 100 for the best on offer. None if the shots are too few.
    aim_score: int | None
    best: BestShot | None
    lessons: tuple[Lesson, ...]
