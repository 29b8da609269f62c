"""Counts the solutions of a puzzle, as if ships on squares not known to be hit could not clash.

Ships are placed one a step, always towards the first need not yet met. Partial layouts that leave
the same needs are one state, which keeps the count small enough to make.
"""

from typing import NamedTuple

import numpy as np

from bot.computer.catalogue import Floats, Ints, totals
from bot.computer.evidence import Puzzle


class Step(NamedTuple):
    """The ways to place one more ship, sorted by the state that they start from."""

    source: Ints
    target: Ints
    # A row of the catalogue.
    placement: Ints
    # The chance of taking each way from its source.
    chance: Floats


class _Packing:
    """Holds all that is still needed in one integer, a bit field for each need."""

    def __init__(self, needs: Ints) -> None:
        # A need above one gets a spare top bit, which a subtraction borrows if it goes too far.
        self.widths = np.array([1 if need == 1 else int(need).bit_length() + 1 for need in needs])
        self.starts = np.cumsum(self.widths) - self.widths
        assert self.widths.sum() < 63
        self._units = 1 << self.starts
        self._singles = int(self._units[needs == 1].sum())
        self._spares = int((self._units << self.widths - 1)[needs > 1].sum())

    def pack(self, amounts: Ints) -> Ints:
        return np.asarray(amounts @ self._units)

    def first_need(self, packed: Ints) -> Ints:
        return np.searchsorted(self._units, packed & -packed, side="right") - 1

    def amount(self, packed: Ints, need: Ints) -> Ints:
        return np.asarray(packed >> self.starts[need] & (1 << self.widths[need]) - 1)

    def allows(self, left: Ints, supply: Ints) -> Ints:
        singles_free = supply & ~left & self._singles == 0
        difference = (left | self._spares | self._singles) - supply
        return np.flatnonzero(singles_free & (difference & self._spares == self._spares))


def count(
    puzzle: Puzzle, ships: int, prior: Floats, most_ways: int, rng: np.random.Generator
) -> list[Step] | None:
    """A step for each ship. Beyond `most_ways` a step, states are thinned and may miss them all."""
    # The needs with the fewest ways to be met go first, so that dead ends show early.
    order = np.argsort((puzzle.supply > 0).sum(axis=0) + _kinds_last(puzzle, ships), kind="stable")
    packing = _Packing(puzzle.needs[order])
    supplies = packing.pack(puzzle.supply[:, order])
    by_need = np.argsort(first_needs := packing.first_need(supplies), kind="stable")
    supplies, placements = supplies[by_need], puzzle.placements[by_need]
    bounds = np.searchsorted(first_needs[by_need], np.arange(len(order) + 1))

    states, steps = packing.pack(puzzle.needs[order][None]), []
    reach: Floats = np.ones(1)
    for _ in range(ships):
        need = packing.first_need(states)
        ways = bounds[need + 1] - bounds[need]
        boost = _thinned(reach, ways, most_ways, rng)
        source, option = fan_out(bounds[need], ways * (boost > 0))
        allowed = packing.allows(states[source], supplies[option])
        source, option = source[allowed], option[allowed]
        # Ships that share a need can come in any order. These shares add up to one over all orders.
        share = (
            packing.amount(supplies[option], need[source]) / packing.amount(states, need)[source]
        )
        weight = share * prior[placements[option]] * boost[source]
        states, target = np.unique(states[source] - supplies[option], return_inverse=True)
        reach = totals(target, reach[source] * weight)
        steps.append(Step(source, target, placements[option], weight))
        if not len(states):
            return None
    return _normalised(steps, (states == 0).astype(float))


def fan_out(starts: Ints, sizes: Ints) -> tuple[Ints, Ints]:
    """Every index in each range, with the number of its range."""
    owner = np.repeat(np.arange(len(sizes)), sizes)
    return owner, np.arange(len(owner)) + (starts - np.cumsum(sizes) + sizes)[owner]


def _kinds_last(puzzle: Puzzle, ships: int) -> Ints:
    """The kinds of ship are the last needs, and must stay so: any placement can meet those."""
    is_kind = np.cumsum(puzzle.needs[::-1])[::-1] <= ships
    return is_kind * len(puzzle.placements)


def _thinned(reach: Floats, ways: Ints, most_ways: int, rng: np.random.Generator) -> Floats:
    """Zero for a state that is dropped, and for the others a weight that makes up for those."""
    if ways.sum() <= most_ways:
        return np.ones(len(ways))
    keep = np.minimum(1, np.sqrt(reach) * most_ways / (np.sqrt(reach) @ ways))
    return np.where(rng.random(len(ways)) < keep, 1 / keep, 0)


def _normalised(steps: list[Step], solutions: Floats) -> list[Step] | None:
    """Work back from the end, turning weights into chances and dropping the dead ends."""
    for index in reversed(range(len(steps))):
        source, target, placement, weight = steps[index]
        through = weight * solutions[target]
        states = steps[index - 1].target.max() + 1 if index else 1
        solutions = totals(source, through, states)
        if not len(live := np.flatnonzero(through)):
            return None
        chance = through[live] / solutions[source[live]]
        steps[index] = Step(source[live], target[live], placement[live], chance)
    return steps
