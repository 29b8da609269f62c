"""The easy and normal levels, which play as people do."""

from collections import Counter
from random import Random

from bot.game.squares import BESIDE, Square
from bot.game.view import Chart

_EASY_ATTENTION = 0.25


def easy_shots(chart: Chart, count: int, rng: Random) -> list[Square]:
    """Mostly at random, and now and then beside a hit."""
    leads = _leads(chart) if rng.random() < _EASY_ATTENTION else Counter()
    return sorted(chart.unfired, key=lambda at: (not leads[at], rng.random()))[:count]


def normal_shots(chart: Chart, count: int, rng: Random) -> list[Square]:
    """Hunt on a checkerboard, then finish what is hit."""
    leads = _leads(chart)
    ranked = sorted(chart.unfired, key=lambda s: (-leads[s], (s.row + s.column) % 2, rng.random()))
    return ranked[:count]


def _leads(chart: Chart) -> Counter[Square]:
    """Scores the squares beside hits that no sinking explains, highest in line with two."""
    suspects: set[Square] = set()
    unexplained, sunk = 0, iter(chart.sunk)
    for answer in chart.answers:
        suspects.update(answer.fresh if answer.hits is None else answer.hits)
        unexplained += answer.hit_count
        for _ in answer.sunk:
            kind = next(sunk)
            unexplained -= kind.length if kind else unexplained
        if unexplained <= 0:
            suspects, unexplained = set(), 0
    leads: Counter[Square] = Counter()
    for hit in suspects:
        for near in BESIDE[hit]:
            behind = 2 * hit - near
            leads[near] += 3 if behind in suspects and behind in BESIDE[hit] else 1
    return leads
