"""Proven wrecks against brute force, with a small fleet known to lie in one corner."""

from dataclasses import replace
from functools import reduce
from operator import and_
from random import Random

import pytest

from bot.game.engine import Ocean
from bot.game.squares import SQUARES, mask_of
from bot.game.wrecks import proven_wrecks
from tests.computer.test_odds import KINDS_OF_RULE, every_layout, small_fleet  # noqa: F401
from tests.support.paper import spoken


@pytest.mark.parametrize("rules", [r for r in KINDS_OF_RULE if not r.fire_again], ids=str)
def test_a_wreck_is_what_lies_under_a_sunk_ship_in_every_layout_left(rules):
    rules, rng = replace(rules, fleet="small"), Random(21)
    rows, columns = (3, 4) if rules.touching else (4, 5)
    corner = [at for at in SQUARES if at.row < rows and at.column < columns]
    everything, size = every_layout(rules, corner), 3 if rules.salvo else 1
    for _ in range(4):
        truth, layouts, volleys = rng.choice(everything), everything, []
        ocean, order = Ocean(rules, truth), rng.sample(corner, len(corner))
        answers = [ocean.answer(0, (at,)) for at in SQUARES if at not in corner]
        for start in range(0, len(order), size):
            volleys.append(tuple(order[start : start + size]))
            answers.append(ocean.answer(0, volleys[-1]))
            said, fired = spoken(rules, truth, volleys), mask_of(order[: start + size])
            layouts = [fleet for fleet in layouts if spoken(rules, fleet, volleys) == said]
            sunk = (sum(ship.mask for ship in fleet if not ship.mask & ~fired) for fleet in layouts)
            assert proven_wrecks(rules, answers) == reduce(and_, sunk)
