"""The ways that a shot or a fleet can be wrong, as data. Features put them into words."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.ships import ShipKind
from bot.game.squares import Square


class Refusal(Exception):
    """A request was turned down, and nothing changed."""


@dataclass
class TooLong(Refusal):
    limit: int


class Misread(Enum):
    NO_SUCH_ROW = auto()
    NO_SUCH_COLUMN = auto()
    NEEDS_ROW = auto()
    NEEDS_COLUMN = auto()
    NOT_A_SQUARE = auto()
    TRANSPOSED = auto()
    A_RUN = auto()


@dataclass
class UnreadableSquare(Refusal):
    why: Misread
    # The ocean's size, for saying what would do.
    size: int


@dataclass
class ForeignLetter(Refusal):
    letter: str
    script: str
    size: int


@dataclass
class OffOcean(Refusal):
    square: Square
    size: int


@dataclass
class WrongShotCount(Refusal):
    due: int
    given: int
    salvo: bool


@dataclass
class CalledTwice(Refusal):
    square: Square


@dataclass
class AlreadyFired(Refusal):
    squares: tuple[Square, ...]
    beside_wreck: bool = False


@dataclass
class Settled(Refusal):
    """Someone in the party has fired there."""

    square: Square


@dataclass
class OwnShip(Refusal):
    square: Square


class Flaw(Enum):
    OFF_GRID = auto()
    DIAGONAL = auto()
    NOT_STRAIGHT = auto()
    WRONG_LENGTH = auto()
    NO_SUCH_LENGTH = auto()
    OVERLAP = auto()
    TOUCH = auto()
    TOUCH_AT_CORNER = auto()
    TOO_MANY = auto()
    NOT_IN_FLEET = auto()
    NO_SQUARES = auto()
    HALF_SQUARE = auto()
    NUMBERS_ONLY = auto()
    TWO_DIRECTIONS = auto()
    TWO_LENGTHS = auto()
    DIRECTION_DISAGREES = auto()
    LENGTH_DISAGREES = auto()
    END_OR_LENGTH = auto()
    NAME_BETWEEN = auto()
    NEEDS_NAME = auto()
    WHICH_SHIP = auto()
    NO_SHIP_THERE = auto()
    ENDS_OR_SINGLES = auto()
    NO_ROOM = auto()
    DRAWING_SIZE = auto()
    DRAWING_COUNT = auto()
    DRAWING_AMBIGUOUS = auto()
    DRAWING_WATER = auto()
    NOT_AS_DRAWN = auto()
    NOT_A_FLEET = auto()


@dataclass(frozen=True, slots=True)
class Fault:
    """One mistake in a fleet. `at` holds the squares concerned as typed, even off the grid."""

    flaw: Flaw
    ship: ShipKind | None = None
    other: ShipKind | None = None
    at: tuple[str, ...] = ()
    count: int = 0
    # The player's own text, which is not safe to show as it is.
    word: str = ""


@dataclass
class FaultyFleet(Refusal):
    faults: tuple[Fault, ...]
