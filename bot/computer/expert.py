"""The hard level: fire where the odds are best."""

import numpy as np

from bot.computer.catalogue import Floats
from bot.computer.endgame import Endgame
from bot.computer.odds import Effort, Odds
from bot.game.rules import Shots
from bot.game.squares import SQUARES, Square, mask_of
from bot.game.view import Chart, Mark

_EFFORT = Effort(samples=8_000, most_ways=120_000)
_FEW_LAYOUTS = 3_000
_SEARCHABLE_LAYOUTS = 1_500
_PARITY_BONUS = 1.3
# What a second shot in one volley is worth on a ship that has not been found yet.
_SECOND_SHOT = 0.2
# In a count-only volley, what a sure hit is worth beside a bit of information.
_BITS_A_HIT = 4.0
_DIAGONAL = np.array([[s.row + s.column for s in SQUARES], [s.row - s.column for s in SQUARES]])


def expert_shots(
    chart: Chart, count: int, rng: np.random.Generator, prior: Floats | None = None
) -> list[Square]:
    rules = chart.rules
    odds = Odds(chart, _EFFORT, rng, prior)
    few = odds.most_layouts <= _FEW_LAYOUTS
    # Where ships may touch they seldom clash, and sampling would add more noise than it removes.
    rough = rules.touching and rules.shots is not Shots.SALVO_COUNT and not few
    placements = odds.rough_placements() if rough else odds.placements()
    bonus = parity_bonus(chart, odds, placements) + rng.random(len(SQUARES)) * 1e-6
    if rules.shots is Shots.SALVO_COUNT and odds.layouts:
        return _telling_volley(chart, odds, bonus, count)
    if rules.salvo:
        return _volley(chart, odds, placements, bonus, count)
    if few and prior is None and odds.layouts:
        layouts = np.unique(np.sort(odds.layouts.placements), axis=0)
        if len(layouts) <= _SEARCHABLE_LAYOUTS:
            fleets = [[odds.ships.ships[row] for row in layout] for layout in layouts]
            return [Endgame(rules, fleets, mask_of(chart.marks), bonus.tolist()).best()]
    return [_best(odds.by_square(placements) * bonus, chart.unfired)]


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
