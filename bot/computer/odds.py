"""Where the ships may be, given the answers so far."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from bot.computer.catalogue import Floats, Ints, catalogue, totals
from bot.computer.counting import Step, count, fan_out
from bot.computer.evidence import puzzle
from bot.game.view import Chart

# How much likelier the last resort thinks a placement is for each hit that it explains.
_PULL_OF_A_HIT = 10.0


class Effort(NamedTuple):
    """Bounds on the work. Time is never measured, so a seed always gives the same result."""

    samples: int
    most_ways: int


class Layouts(NamedTuple):
    # A row of the catalogue for each ship of each layout.
    placements: Ints
    weights: Floats
    # Whether these are all the layouts and not a sample.
    complete: bool


class Odds:
    """`prior` weighs each placement in the catalogue. Without it all layouts are equally likely."""

    def __init__(
        self, chart: Chart, effort: Effort, rng: np.random.Generator, prior: Floats | None = None
    ) -> None:
        self.ships = catalogue(chart.rules)
        self._chart, self._samples, self._rng = chart, effort.samples, rng
        self._puzzle = puzzle(chart)
        self._prior = np.ones(len(self.ships.ships)) if prior is None else prior
        fleet_size = len(chart.rules.ships)
        self._steps = count(self._puzzle, fleet_size, self._prior, effort.most_ways, rng)

    def by_square(self, by_placement: Floats) -> Floats:
        """The chance of a hit on each square, which is zero where a shot would be a repeat."""
        chances = (by_placement.astype(np.float32) @ self.ships.covers).astype(float)
        chances[list(self._chart.marks)] = 0
        return chances.clip(0, 1)

    def placements(self) -> Floats:
        """The chance of each placement, over whole legal layouts."""
        if self.layouts is None:
            return self.rough_placements()
        rows, weights, _ = self.layouts
        return totals(rows.ravel(), np.repeat(weights, rows.shape[1]), len(self._prior))

    def rough_placements(self) -> Floats:
        """The same, quickly and with no sampling noise, but blind to clashes on open water."""
        if self._steps is None:
            return self._each_ship_alone()
        chances = np.zeros(len(self._prior))
        reach: Floats = np.ones(1)
        for step in self._steps:
            flow = reach[step.source] * step.chance
            chances += totals(step.placement, flow, len(chances))
            reach = totals(step.target, flow)
        return chances

    @property
    def most_layouts(self) -> float:
        """An upper bound on how many layouts fit the answers."""
        paths: Floats = np.ones(1)
        for step in self._steps or ():
            paths = totals(step.target, paths[step.source])
        return float(paths.sum()) if self._steps else np.inf

    @cached_property
    def layouts(self) -> Layouts | None:
        """Grows layouts a ship at a time: all of them while they are few, else a fair sample."""
        if self._steps is None:
            return None
        state, complete = np.zeros(1, np.intp), True
        weights: Floats = np.ones(1)
        placed, claimed = np.empty((1, 0), np.intp), [state, state]
        for step in self._steps:
            parent, way, weights, all_ways = self._extend(step, state, weights)
            ship, claimed = step.placement[way], [half[parent] for half in claimed]
            high, low = self.ships.mask_halves
            clear = np.flatnonzero(claimed[0] & high[ship] | claimed[1] & low[ship] == 0)
            if not len(clear):
                return None
            ship, weights, state = ship[clear], weights[clear], step.target[way[clear]]
            claimed = [
                half[clear] | claims[ship]
                for half, claims in zip(claimed, self.ships.claim_halves, strict=True)
            ]
            placed = np.column_stack([placed[parent[clear]], ship])
            complete &= all_ways
        return Layouts(placed, weights / weights.sum(), complete)

    def _extend(self, step: Step, state: Ints, weights: Floats) -> tuple[Ints, Ints, Floats, bool]:
        bounds = np.searchsorted(step.source, np.arange(step.source[-1] + 2))
        first, ways = bounds[state], np.diff(bounds)[state]
        if ways.sum() <= self._samples:
            parent, way = fan_out(first, ways)
            return parent, way, weights[parent] * step.chance[way], True
        # Evenly spread draws: the whole part of each picks a layout, and the rest picks its way on.
        draws = (np.arange(self._samples) + self._rng.random(self._samples)) / self._samples
        position = np.interp(draws, _running(weights / weights.sum()), np.arange(len(weights) + 1))
        parent = np.minimum(position.astype(np.intp), len(weights) - 1)
        running, first = _running(step.chance), first[parent]
        way = np.searchsorted(running, running[first] + position - parent, side="right") - 1
        return parent, np.clip(way, first, first + ways[parent] - 1), np.ones(self._samples), False

    def _each_ship_alone(self) -> Floats:
        """The last resort, for a position too tangled to count within the effort allowed."""
        rows, supply, _ = self._puzzle
        weights = np.zeros(len(self._prior))
        weights[rows] = self._prior[rows] * _PULL_OF_A_HIT ** (supply.sum(axis=1) - 1)
        per_kind = totals(self.ships.kind, weights) / self.ships.counts
        return np.asarray(weights / per_kind[self.ships.kind])


def _running(values: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(values)])
