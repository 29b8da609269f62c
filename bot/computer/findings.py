"""What a review says, as plain data. It holds no name, so forgetting a player leaves it be."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class Shot:
    # The shooter's own turns, counted from 1.
    turn: int
    square: int
    chance: float
    # The likeliest square that was passed over, and the best chance that this shot could have had.
    better: int
    best_chance: float


class Advice(StrEnum):
    NO_REPEATS = "no-repeats"
    FINISH_SHIPS = "finish-ships"
    READ_THE_ROOM = "read-the-room"
    CHECKERBOARD = "checkerboard"
    LEAVE_ROOM = "leave-room"
    OPEN_WATER = "open-water"
    HIDE_ON_EDGES = "hide-on-edges"
    KEEP_IT_UP = "keep-it-up"


@dataclass(frozen=True)
class Tip:
    advice: Advice
    # How many shots show it.
    count: int


@dataclass(frozen=True)
class Marksmanship:
    shots: int
    hits: int
    expected_hits: float
    # The chances taken, as a share of the best on offer.
    accuracy: float
    best: Shot | None
    costliest: tuple[Shot, ...]
    tip: Tip | None


@dataclass(frozen=True)
class Review:
    players: tuple[Marksmanship, Marksmanship]
    # The move, counted from 0, that took the lead for good, and its shooter's odds before it.
    turning_point: int
    chances: tuple[float, ...]
