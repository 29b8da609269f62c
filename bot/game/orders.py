"""A player's instruction for one ship, and whether it describes a ship at all."""

from dataclasses import dataclass, replace
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from bot.game.refusals import Fault, Flaw
from bot.game.ships import Ship, ShipKind, ship_between
from bot.game.squares import ROWS, SIZE, Square, on_grid


class Spot(NamedTuple):
    """A square as typed, which may be off the grid."""

    row: int
    column: int

    @staticmethod
    def of(square: Square) -> "Spot":
        return Spot(square.row, square.column)

    @property
    def square(self) -> Square | None:
        return ROWS[self.row][self.column] if on_grid(*self, SIZE) else None

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.row)}{self.column + 1}"


class Heading(Enum):
    RIGHT = (0, 1)
    DOWN = (1, 0)
    LEFT = (0, -1)
    UP = (-1, 0)

    @property
    def across(self) -> bool:
        return self in (Heading.RIGHT, Heading.LEFT)


@dataclass(frozen=True, slots=True)
class Order:
    """Where a ship should lie: its two ends, all its squares, or one end and a heading."""

    spots: tuple[Spot, ...]
    heading: Heading | None = None
    kind: ShipKind | None = None
    # Picks the ship that now covers this square.
    covering: Spot | None = None
    stated_length: int | None = None
    # What the player called the ship, if not by its name.
    alias: str = ""
    # It comes from a drawing with letters along the top.
    transposed: bool = False
    # What was wrong with its words. It is told along with the other ships' faults.
    misread: Fault | None = None

    @property
    def only_names(self) -> bool:
        """It names a ship and says nothing about it."""
        return bool(self.kind) and self == Order((), kind=self.kind, alias=self.alias)

    @property
    def length(self) -> int | None:
        """How many squares it spans, or None if that depends on the ship or it is misshapen."""
        if len(self.spots) == 1 and (self.heading or self.stated_length):
            return self.stated_length
        return self._span()

    def _span(self) -> int | None:
        if not self.spots or self._bend():
            return None
        first, last = min(self.spots), max(self.spots)
        return last.row - first.row + last.column - first.column + 1

    @property
    def typed(self) -> tuple[str, ...]:
        return tuple(map(str, self.spots))

    def _bend(self) -> Flaw | None:
        spots = sorted(set(self.spots))
        steps = {(b.row - a.row, b.column - a.column) for a, b in pairwise(spots)}
        if steps and all(down and across for down, across in steps):
            return Flaw.DIAGONAL
        if len(spots) > 2 and steps not in ({(0, 1)}, {(1, 0)}):
            return Flaw.NOT_STRAIGHT
        return None

    def lay(self, kind: ShipKind | None, size: int) -> Ship | Fault:
        """The ship that this order makes, or the first thing wrong with its shape."""
        if self.misread:
            return replace(self.misread, ship=kind, at=self.typed)
        if not self.spots:
            return Fault(Flaw.NO_SQUARES, kind, word=self.alias)
        if kind and self.stated_length not in (None, kind.length):
            return Fault(Flaw.LENGTH_DISAGREES, kind, at=self.typed, count=self.stated_length or 0)
        if self.heading and kind and len(self.spots) == 1:
            (row, column), (down, across) = self.spots[0], self.heading.value
            reach = kind.length - 1
            ends = (self.spots[0], Spot(row + down * reach, column + across * reach))
            laid = Order(ends).lay(kind, size)
            return laid if isinstance(laid, Ship) else Fault(laid.flaw, kind, at=self.typed)
        first, last = min(self.spots).square, max(self.spots).square
        if first is None or last is None or not all(on_grid(*spot, size) for spot in self.spots):
            return Fault(Flaw.OFF_GRID, kind, at=self.typed)
        if bend := self._bend():
            return Fault(bend, kind, at=self.typed)
        if self.length is None:
            return Fault(Flaw.NEEDS_NAME, at=self.typed)
        if kind is None:
            return Fault(Flaw.NO_SUCH_LENGTH, at=self.typed, count=self.length)
        if self._span() != kind.length:
            return Fault(Flaw.WRONG_LENGTH, kind, at=self.typed, count=self._span() or 0)
        # Only the axis counts: `across` is as true of B6-B2 as of B2-B6.
        if self.heading and self.heading.across != (first.row == last.row):
            return Fault(Flaw.DIRECTION_DISAGREES, kind, at=self.typed)
        return ship_between(kind, first, last)
