"""Every way that each ship of a fleet can lie, as arrays with a row for each placement."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.game.rules import Rules
from bot.game.ships import placements
from bot.game.squares import SQUARES

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]


class Catalogue:
    def __init__(self, rules: Rules) -> None:
        self.kinds = list(dict.fromkeys(rules.ships))
        self.counts = [rules.ships.count(kind) for kind in self.kinds]
        self.ships = [ship for kind in self.kinds for ship in placements(kind, rules.size)]
        self.row_of = {ship: row for row, ship in enumerate(self.ships)}
        self.kind = np.array([self.kinds.index(ship.kind) for ship in self.ships])
        self.length = np.array([ship.kind.length for ship in self.ships])
        longest = self.length.max()
        # Each ship's squares, padded with its last.
        self.squares = np.array(
            [ship.squares + ship.squares[-1:] * (longest - ship.kind.length) for ship in self.ships]
        )
        masks = [ship.mask for ship in self.ships]
        claims = [ship.claims(rules.touching) for ship in self.ships]
        # Placement by square: the squares under it, and those around it that must be water.
        self.covers = _by_square(masks)
        self.rings = _by_square(claims) - self.covers
        # The masks in two halves, since 100 bits do not fit one machine word.
        self.mask_halves = _halves(masks)
        self.claim_halves = _halves(claims)


@cache
def _catalogue(fleet: str, touching: bool) -> Catalogue:
    return Catalogue(Rules(fleet, touching))


def catalogue(rules: Rules) -> Catalogue:
    return _catalogue(rules.fleet, rules.touching)


def totals(bins: Ints, amounts: Floats, size: int = 0) -> Floats:
    """The sum of the amounts in each bin."""
    return np.bincount(bins, amounts, size).astype(float, copy=False)


def _by_square(masks: list[int]) -> Floats:
    return np.array([[mask >> square & 1 for square in SQUARES] for mask in masks], np.float32)


def _halves(masks: list[int]) -> tuple[Ints, Ints]:
    high, low = zip(*(divmod(mask, 1 << 50) for mask in masks), strict=True)
    return np.array(high), np.array(low)
