"""The odds against brute force, with a small fleet known to lie in one corner."""

from dataclasses import replace
from itertools import combinations, product
from random import Random

import numpy as np
import pytest

from bot.computer.odds import Effort, Odds
from bot.game.dealing import deal
from bot.game.draft import clashes
from bot.game.engine import Ocean
from bot.game.rules import Repeats, Rules
from bot.game.ships import FLEETS, placements, unnamed
from bot.game.squares import SQUARES
from bot.game.view import Chart
from tests.support.fleets import ALL_RULES
from tests.support.paper import spoken

LONG, TWIN, SINGLE = map(unnamed, (3, 2, 1))
KINDS_OF_RULE = [r for r in ALL_RULES if r.fleet == "classic" and r.repeats is Repeats.MISS]


@pytest.fixture(autouse=True)
def small_fleet(monkeypatch):
    monkeypatch.setitem(FLEETS, "small", (LONG, TWIN, TWIN, SINGLE))


def every_layout(rules, corner):
    long, twin, single = (
        [ship for ship in placements(kind, rules.size) if set(ship.squares) <= set(corner)]
        for kind in (LONG, TWIN, SINGLE)
    )
    trios = [(a, *b) for a, b in product(long, combinations(twin, 2))]
    trios = [trio for trio in trios if not any(clashes(rules, trio))]
    return [(*trio, s) for trio, s in product(trios, single) if not any(clashes(rules, (*trio, s)))]


@pytest.mark.parametrize("rules", [r for r in KINDS_OF_RULE if not r.fire_again], ids=str)
def test_the_odds_are_those_of_exact_enumeration(rules):
    rules, rng = replace(rules, fleet="small"), Random(10)
    rows, columns = (3, 4) if rules.touching else (4, 5)
    corner = [at for at in SQUARES if at.row < rows and at.column < columns]
    everything = every_layout(rules, corner)
    for _ in range(2):
        truth, layouts, volleys = rng.choice(everything), everything, []
        ocean = Ocean(rules, truth)
        answers = [ocean.answer(0, (at,)) for at in SQUARES if at not in corner]
        while len(layouts) > 1:
            unfired = Chart(rules, answers).unfired
            volleys.append(tuple(rng.sample(unfired, min(len(unfired), 3 if rules.salvo else 1))))
            answers.append(ocean.answer(0, volleys[-1]))
            said = spoken(rules, truth, volleys)
            layouts = [fleet for fleet in layouts if spoken(rules, fleet, volleys) == said]
            chart = Chart(rules, answers)
            under = [at for fleet in layouts for ship in fleet for at in ship.squares]
            exact = np.bincount(under, minlength=100) / len(layouts)
            exact[list(chart.marks)] = 0

            full = Odds(chart, Effort(10**6, 10**6), np.random.default_rng(0))
            assert full.layouts.complete
            assert full.by_square(full.placements()) == pytest.approx(exact, abs=1e-5)
            if len(unfired) <= 3:
                break


@pytest.mark.parametrize("rules", [r for r in KINDS_OF_RULE if not r.fire_again], ids=str)
def test_a_sample_is_close_to_the_full_enumeration_with_a_real_fleet(rules):
    rng, compared = Random(11), 0
    while not compared:
        fleet = deal(rules, rng)
        ocean, answers = Ocean(rules, fleet), []
        while (chart := Chart(rules, answers)).afloat_count and len(chart.unfired) > 5:
            odds = Odds(chart, Effort(8_000, 10**6), np.random.default_rng(0))
            if odds.most_layouts < 400_000 and not odds.layouts.complete:
                full = Odds(chart, Effort(10**6, 10**6), np.random.default_rng(0))
                assert full.layouts.complete
                exact = full.by_square(full.placements())
                assert odds.by_square(odds.placements()) == pytest.approx(exact, abs=0.06)
                compared += 1
            answers.append(
                ocean.answer(0, tuple(rng.sample(chart.unfired, 5 if rules.salvo else 1)))
            )


def test_the_opening_odds_match_the_known_count():
    odds = Odds(Chart(Rules(), ()), Effort(200_000, 10**6), np.random.default_rng(0))
    assert odds.by_square(odds.placements())[[44, 45, 54, 55]] == pytest.approx(0.2136, abs=0.005)
