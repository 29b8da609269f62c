"""The hard level: fire where the odds are best."""

import numpy as np

from bot.computer.catalogue import Floats, totals
from bot.computer.endgame import Endgame
from bot.computer.habits import Past, learned_prior
from bot.computer.mixture import MixedOdds
from bot.computer.odds import Effort, Odds
from bot.computer.styles import likely_styles
from bot.game.rules import Shots
from bot.game.ships import Fleet
from bot.game.squares import SQUARES, Square, mask_of
from bot.game.view import Chart, Mark

_EFFORT = Effort(samples=8_000, most_ways=120_000)
_FEW_LAYOUTS = 3_000
_SEARCHABLE_LAYOUTS = 1_500
# The search spends a bit on each unit of weight, so finer weights would slow it.
_TOTAL_WEIGHT = 400
_LEAST_MEAN_WEIGHT = 3
_PARITY_BONUS = 1.3
# What a second shot in one volley is worth on a ship that has not been found yet.
_SECOND_SHOT = 0.2
# In a count-only volley, what a sure hit is worth beside a bit of information.
_BITS_A_HIT = 4.0
_DIAGONAL = np.array([[s.row + s.column for s in SQUARES], [s.row - s.column for s in SQUARES]])


def expert_shots(
    chart: Chart, count: int, rng: np.random.Generator, past: Past = ()
) -> list[Square]:
    rules = chart.rules
    # Where ships may touch they seldom clash, and sampling would add more noise than it removes.
    rough = rules.touching and rules.shots is not Shots.SALVO_COUNT
    habit = learned_prior(rules, past)
    # One sample cannot serve priors as unlike as the styles, so only the rough odds mix them.
    if rough and habit is None:
        odds: Odds = MixedOdds(chart, _EFFORT, rng, likely_styles(rules, past))
    else:
        odds = Odds(chart, _EFFORT, rng, habit)
    few = odds.most_layouts <= _FEW_LAYOUTS
    placements = odds.rough_placements() if rough and not few else odds.placements()
    bonus = parity_bonus(chart, odds, placements) + rng.random(len(SQUARES)) * 1e-6
    if rules.shots is Shots.SALVO_COUNT and odds.layouts:
        return _telling_volley(chart, odds, bonus, count)
    if rules.salvo:
        return _volley(chart, odds, placements, bonus, count)
    if few and (fleets := _searchable_fleets(odds)):
        return [Endgame(rules, fleets, mask_of(chart.marks), bonus.tolist()).best()]
    # Not with one-square ships: no pattern of shots finds those any sooner.
    if isinstance(odds, MixedOdds) and odds.ships.length.min() > 1:
        # Seeking the short ships does part of the diagonals' work, so half the bonus is enough.
        placements, bonus = placements * _worth_of_finding(chart, odds), np.sqrt(bonus)
    return [_best(odds.by_square(placements) * bonus, chart.unfired)]


def _worth_of_finding(chart: Chart, odds: Odds) -> Floats:
    """A short ship is worth more, since the long ones turn up in the search for it anyway."""
    wounded = odds.ships.covers[:, list(chart.marks)].any(axis=1)
    # Finishing a ship ranks with finding a middling one.
    length = np.where(wounded, 3, odds.ships.length)
    return np.asarray((2 / length) ** 2)


def _searchable_fleets(odds: Odds) -> dict[Fleet, int]:
    """The layouts left, with weights rounded to small whole numbers. Empty if too many."""
    if odds.layouts is None:
        return {}
    layouts, which = np.unique(np.sort(odds.layouts.placements), axis=0, return_inverse=True)
    if len(layouts) > _SEARCHABLE_LAYOUTS:
        return {}
    mean = max(_LEAST_MEAN_WEIGHT, _TOTAL_WEIGHT // len(layouts))
    chances = totals(which.ravel(), odds.layouts.weights)
    weights = np.rint(chances * len(layouts) * mean).astype(int)
    weights //= np.gcd.reduce(weights)
    return {
        tuple(odds.ships.ships[row] for row in layout): weight
        for layout, weight in zip(layouts.tolist(), weights.tolist(), strict=True)
        if weight
    }


def _best(scores: Floats, among: list[Square]) -> Square:
    return among[scores[among].argmax()]


def _volley(
    chart: Chart, odds: Odds, placements: Floats, bonus: Floats, count: int
) -> list[Square]:
    """One hit is enough to find a ship, so each shot chosen makes its neighbours worth less."""
    covers, unfired, volley = odds.ships.covers, chart.unfired, []
    touched = [at for at, mark in chart.marks.items() if mark in (Mark.HIT, Mark.UNKNOWN)]
    worth = np.where(covers[:, touched].any(axis=1), 1, _SECOND_SHOT)
    for _ in range(count):
        volley.append(_best(odds.by_square(placements) * bonus, unfired))
        unfired.remove(volley[-1])
        placements = np.where(covers[:, volley[-1]], placements * worth, placements)
    return volley


def _telling_volley(chart: Chart, odds: Odds, bonus: Floats, count: int) -> list[Square]:
    """Only a count comes back, so choose squares whose count is hard to foresee, and that hit."""
    assert odds.layouts
    rows, weights, _ = odds.layouts
    occupied = odds.ships.covers[rows].sum(axis=1)
    unfired, volley, hits = chart.unfired, [], np.zeros(len(rows))
    for _ in range(count):
        # Count so far, by layout; then the count with one more shot, by square.
        so_far = (hits == np.arange(count + 1)[:, None]) * weights.astype(np.float32)
        with_hit = so_far @ occupied
        outcomes = (so_far.sum(axis=1)[:, None] - with_hit + np.roll(with_hit, 1, axis=0)).clip(
            1e-9
        )
        bits = -(outcomes * np.log2(outcomes)).sum(axis=0)
        volley.append(_best(bits + _BITS_A_HIT * with_hit.sum(axis=0) * bonus, unfired))
        unfired.remove(volley[-1])
        hits += occupied[:, volley[-1]]
    return volley


def parity_bonus(chart: Chart, odds: Odds, placements: Floats) -> Floats:
    """While hunting, favour the sparsest set of diagonals that the shortest ship must cross."""
    ships = odds.ships
    fired_on = ships.covers[:, list(chart.marks)].sum(axis=1)
    wounded = placements @ ((fired_on > 0) & (fired_on < ships.length))
    hiding = (placements > 0) & (fired_on == 0)
    if wounded > 0.5 or not hiding.any():
        return np.ones(len(SQUARES))
    period = ships.length[hiding].min()
    live = ships.covers[hiding].any(axis=0)
    colours = [diagonal % period == colour for diagonal in _DIAGONAL for colour in range(period)]
    sparsest = min(colours, key=lambda colour: (colour & live).sum())
    return np.where(sparsest, _PARITY_BONUS, 1.0)
