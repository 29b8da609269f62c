"""Kinds of ship, the fleets made of them, and ships lying on the grid."""

from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cache
from typing import NamedTuple

from bot.game.squares import AROUND, SIZE, SQUARES, Square, mask_of, squares_of


class Hull(IntEnum):
    CARRIER = auto()
    AIRCRAFT_CARRIER = auto()
    BATTLESHIP = auto()
    CRUISER = auto()
    SUBMARINE = auto()
    DESTROYER = auto()
    # It goes by its length.
    UNNAMED = auto()


class ShipKind(NamedTuple):
    hull: Hull
    length: int


def unnamed(length: int) -> ShipKind:
    return ShipKind(Hull.UNNAMED, length)


_BATTLESHIP = ShipKind(Hull.BATTLESHIP, 4)
_CRUISER = ShipKind(Hull.CRUISER, 3)
_DESTROYER = ShipKind(Hull.DESTROYER, 2)
_PRINTED_LARGE = (ShipKind(Hull.AIRCRAFT_CARRIER, 5), _BATTLESHIP, _CRUISER)
_PRINTED_SMALL = (_DESTROYER,) * 2 + (ShipKind(Hull.SUBMARINE, 1),) * 3

# Stored games name their fleet by key: add entries, but never change one.
FLEETS: dict[str, tuple[ShipKind, ...]] = {
    "classic": (
        ShipKind(Hull.CARRIER, 5),
        _BATTLESHIP,
        _CRUISER,
        ShipKind(Hull.SUBMARINE, 3),
        _DESTROYER,
    ),
    "polish": tuple(map(unnamed, (4, 3, 3, 2, 2, 2, 1, 1, 1, 1))),
    "printable": (*_PRINTED_LARGE, *_PRINTED_SMALL),
    "printable-large": (*_PRINTED_LARGE, _CRUISER, *_PRINTED_SMALL),
    "quick": (_BATTLESHIP, _CRUISER, _DESTROYER),
}
PARTY_FLEET = (_CRUISER, _DESTROYER)
# The ocean's size comes with the fleet, so that every mix of rules can be dealt.
SMALL_OCEANS = {"quick": 7}


@dataclass(frozen=True, slots=True)
class Ship:
    kind: ShipKind
    # Kept out of repr, so that no traceback or log line can show a fleet.
    squares: tuple[Square, ...] = field(repr=False)
    mask: int = field(repr=False, compare=False)
    # The ring may reach past a small ocean, where no ship lies and no shot lands.
    mask_with_ring: int = field(repr=False, compare=False)

    @property
    def across(self) -> bool:
        return self.squares[0].row == self.squares[-1].row

    @property
    def ends(self) -> str:
        first, last = self.squares[0], self.squares[-1]
        return str(first) if first == last else f"{first}-{last}"

    def claims(self, touching: bool) -> int:
        """The squares that no other ship may use."""
        return self.mask if touching else self.mask_with_ring


# One ship for each kind in the rules' fleet, in the same order.
Fleet = tuple[Ship, ...]


@cache
def ship_between(kind: ShipKind, first: Square, last: Square) -> Ship:
    squares = SQUARES[first : last + 1 : 1 if first.row == last.row else SIZE]
    ring = (near for square in squares for near in AROUND[square])
    return Ship(kind, squares, mask_of(squares), mask_of((*squares, *ring)))


@cache
def placements(kind: ShipKind, size: int) -> tuple[Ship, ...]:
    """Every way to lay one ship on an empty ocean."""
    reach, squares = kind.length - 1, squares_of(size)
    ends = {(first, first + reach) for first in squares if first.column + reach < size}
    ends |= {(first, first + reach * SIZE) for first in squares if first.row + reach < size}
    return tuple(ship_between(kind, first, SQUARES[last]) for first, last in sorted(ends))
