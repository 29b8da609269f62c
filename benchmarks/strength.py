"""What `battleship arena` cannot measure: hard against habits, its hiding, its slowest move."""

import argparse
from functools import partial
from itertools import accumulate, combinations
from random import Random

import numpy as np

from bot.cli.arena import computer, hunt, play_all, summary
from bot.computer.catalogue import catalogue
from bot.computer.expert import parity_bonus
from bot.computer.hiding import along_an_edge, hide
from bot.computer.levels import Level
from bot.computer.odds import Effort, Odds
from bot.computer.people import like_people
from bot.game.dealing import deal
from bot.game.draft import clashes
from bot.game.rules import RULE_SETS
from bot.game.ships import placements
from tests.support.fleets import ALL_RULES, edge_placements

CLASSIC = RULE_SETS["classic"]
ANYWHERE = [placements(kind, CLASSIC.size) for kind in CLASSIC.ships]
ON_EDGES = edge_placements(CLASSIC)
PEOPLE = dict(zip(catalogue(CLASSIC).ships, like_people(CLASSIC), strict=True))


def only(allowed):
    return [[ship for ship in ships if allowed(ship)] for ships in ANYWHERE]


def within(top, left, side):
    return only(
        lambda ship: all(
            0 <= at.row - top < side and 0 <= at.column - left < side for at in ship.squares
        )
    )


def weighted(weight):
    """A hider that lays each fleet in proportion to the product of its ships' weights."""
    running = [list(accumulate(map(weight, ships))) for ships in ANYWHERE]

    def hider(rng):
        while True:
            fleet = tuple(
                rng.choices(ships, cum_weights=sums)[0]
                for ships, sums in zip(ANYWHERE, running, strict=True)
            )
            if not any(clashes(CLASSIC, fleet)):
                return fleet

    return hider


def in_a_box(rng):
    return deal(CLASSIC, rng, within(rng.randrange(6), rng.randrange(6), 5))


def each_touching(rng):
    fleet, taken = [], 0
    for ships in ANYWHERE:
        beside = [s for s in ships if s.mask_with_ring & taken and not s.mask & taken]
        fleet.append(rng.choice(beside or ships))
        taken |= fleet[-1].mask
    return tuple(fleet)


def one_way(rng):
    across = rng.random() < 0.5
    return deal(CLASSIC, rng, only(lambda ship: ship.across == across))


def far_apart(rng):
    """At least two squares of water between any two ships."""
    while True:
        fleet = deal(CLASSIC, rng)
        if not any(a.mask_with_ring & b.mask_with_ring for a, b in combinations(fleet, 2)):
            return fleet


HABITS = {
    "two smallest on edges": partial(deal, CLASSIC, choices=ANYWHERE[:-2] + ON_EDGES[-2:]),
    "most on edges": weighted(lambda ship: 10 if along_an_edge(ship, CLASSIC.size) else 1),
    "all on edges": partial(deal, CLASSIC, choices=ON_EDGES),
    "all in the centre": partial(deal, CLASSIC, choices=within(2, 2, 6)),
    "clump in a box": in_a_box,
    "clump of touching ships": each_touching,
    "all one way": one_way,
    "far apart": far_apart,
}
HIDERS = {"uniform": partial(deal, CLASSIC), "like people": weighted(PEOPLE.get), **HABITS}


def density_hunter(edge_weight):
    """Each ship's placements counted on their own, with the parity bonus."""
    ships = catalogue(CLASSIC).ships
    prior = np.array([edge_weight if along_an_edge(s, CLASSIC.size) else 1.0 for s in ships])

    def shots(view, seed):
        chart, rng = view.chart(1), np.random.default_rng(seed)
        odds = Odds(chart, Effort(1, 10**5), rng, prior)
        chances = odds.rough_placements()
        scores = odds.by_square(chances) * (
            parity_bonus(chart, odds, chances) + rng.random(100) / 1e6
        )
        return [max(chart.unfired, key=scores.__getitem__)]

    return shots


def adapting(hider, games_before, seed):
    rng = Random(seed)
    *past, fleet = (HIDERS[hider](rng) for _ in range(games_before + 1))
    return hunt(computer(Level.HARD, [(CLASSIC, each) for each in past]), CLASSIC, fleet, rng)


def hiding(edge_weight, seed):
    rng = Random(seed)
    return hunt(density_hunter(edge_weight), CLASSIC, hide(Level.HARD, CLASSIC, rng), rng)


def any_rules(seed):
    rng = Random(seed)
    rules = ALL_RULES[int(seed.rpartition("/")[2]) % len(ALL_RULES)]
    past = [(rules, hide(Level.HARD, rules, rng)) for _ in range(rng.choice((0, 10)))]
    return hunt(computer(Level.HARD, past), rules, deal(rules, rng), rng)


TRIALS = {
    "first game: uniform": (partial(adapting, "uniform", 0), 0.6),
    "first game: like people": (partial(adapting, "like people", 0), 0.6),
    **{f"first game, habit: {name}": (partial(adapting, name, 0), 0.05) for name in HABITS},
    "after five games: uniform": (partial(adapting, "uniform", 5), 0.2),
    "after five games: all on edges": (partial(adapting, "all on edges", 5), 0.05),
    "own fleets against density": (partial(hiding, 1.0), 1),
    "own fleets against edge-weighted density": (partial(hiding, 2.0), 1),
    "every rule combination": (any_rules, 0.128),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--only", default="", help="run the trials whose name contains this")
    options = parser.parse_args()
    for label, (trial, share) in TRIALS.items():
        if options.only in label:
            seeds = [f"{options.seed}/{n}" for n in range(int(options.games * share))]
            print(label, summary(play_all(trial, seeds, label)), flush=True)
