"""Known fleets, so that tests know where to fire."""

from functools import cache
from itertools import product
from random import Random

from bot.computer.hiding import along_an_edge
from bot.game.dealing import deal
from bot.game.draft import Draft
from bot.game.notation.fleets import read_orders
from bot.game.rules import ContradictoryRules, Naming, Repeats, Rules, Shots
from bot.game.ships import FLEETS, placements
from bot.game.squares import BY_NAME

# Legal with or without touching. The last two rows and the last column are water in all of them.
TYPED = {
    "classic": "A1-A5, C1-C4, E1-E3, G1-G3, A7-A8",
    "polish": "A1-A4, C1-C3, C5-C7, E1-E2, E4-E5, E7-E8, G1, G3, G5, G7",
    "printable": "A1-A5, C1-C4, E1-E3, A7-A8, C6-C7, G1, G3, G5",
    "printable-large": "A1-A5, C1-C4, E1-E3, E5-E7, A7-A8, C6-C7, G1, G3, G5",
    "quick": "A1-A4, C1-C3, E1-E2",
}


def _every_combination():
    both = (True, False)
    for parts in product(FLEETS, both, both, Naming, Shots, Repeats):
        try:
            yield Rules(*parts)
        except ContradictoryRules:
            continue


ALL_RULES = list(_every_combination())


def drafted(rules, seed=0):
    return Draft(rules, deal(rules, Random(seed)))


def place(draft, typed):
    return draft.following(read_orders(typed, draft), Random(0))


@cache
def fleet(rules, typed=None):
    return place(drafted(rules), typed or TYPED[rules.fleet]).fleet


def at(names):
    return tuple(BY_NAME[name] for name in names.split())


def ship_squares(rules):
    return [square for ship in fleet(rules) for square in ship.squares]


def water_squares(rules):
    """Water, furthest from the ships first."""
    ships = set(ship_squares(rules))
    return [square for square in reversed(rules.squares) if square not in ships]


def edge_placements(rules):
    """For each ship, the ways to lay it along an edge."""
    return [
        [ship for ship in placements(kind, rules.size) if along_an_edge(ship, rules.size)]
        for kind in rules.ships
    ]


def random_shots(view, rng):
    unfired = view.chart(1 - view.turn).unfired
    return rng.sample(unfired, view.shots_due)
