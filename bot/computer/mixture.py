"""The odds when the hider follows one of several priors, and only the answers can tell which."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from bot.computer.catalogue import Floats, Ints, totals
from bot.computer.odds import Effort, Layouts, Odds
from bot.game.view import Chart


class Mixture(NamedTuple):
    # Placement by prior. Each averages one over each kind of ship, so that they compare fairly.
    priors: Floats
    # The belief in each prior before any answer.
    shares: Floats


class MixedOdds(Odds):
    """Layouts are counted once and then weighed under every prior.

    A prior that favours the layouts still possible carries more of the total: that is Bayes' rule.
    """

    def __init__(
        self, chart: Chart, effort: Effort, rng: np.random.Generator, mixture: Mixture
    ) -> None:
        super().__init__(chart, effort, rng)
        self._mixture = mixture

    def rough_placements(self) -> Floats:
        if self._steps is None:
            return super().rough_placements()
        priors, shares = self._mixture
        weights = [step.chance[:, None] * priors[step.placement] for step in self._steps]
        # For each way and prior, the weight of all the ways to finish the layout after it.
        ahead: list[Floats] = []
        finishes: Floats = np.ones((self._steps[-1].target.max() + 1, len(shares)))
        for step, weight in zip(self._steps[::-1], weights[::-1], strict=True):
            ahead.insert(0, finishes[step.target])
            finishes = _totals_by_prior(step.source, weight * ahead[0])
        chances = np.zeros(len(priors))
        reach: Floats = shares[None] / (finishes[0] @ shares)
        for step, weight, rest in zip(self._steps, weights, ahead, strict=True):
            flow = reach[step.source] * weight
            chances += totals(step.placement, np.einsum("wp,wp->w", flow, rest), len(chances))
            reach = _totals_by_prior(step.target, flow)
        return chances

    @cached_property
    def layouts(self) -> Layouts | None:
        if (plain := super().layouts) is None:
            return None
        priors, shares = self._mixture
        weights = plain.weights * (priors[plain.placements].prod(axis=1) @ shares)
        return plain._replace(weights=weights / weights.sum())


def _totals_by_prior(bins: Ints, amounts: Floats) -> Floats:
    width = amounts.shape[1]
    cells = bins[:, None] * width + np.arange(width)
    return totals(cells.ravel(), amounts.ravel()).reshape(-1, width)
