"""What `battleship arena` cannot measure: how hard adapts and hides, and its slowest move."""

import argparse
from functools import partial
from random import Random

import numpy as np

from bot.cli.arena import computer, hunt, play_all, summary
from bot.computer.catalogue import catalogue
from bot.computer.expert import parity_bonus
from bot.computer.hiding import along_an_edge, hide
from bot.computer.levels import Level
from bot.computer.odds import Effort, Odds
from bot.game.dealing import deal
from bot.game.rules import RULE_SETS
from tests.support.fleets import ALL_RULES, edge_placements

CLASSIC = RULE_SETS["classic"]
ON_EDGES = edge_placements(CLASSIC)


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


def adapting(choices, games_before, seed):
    rng = Random(seed)
    *past, fleet = (deal(CLASSIC, rng, choices) for _ in range(games_before + 1))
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
    "edge hider, first game": (partial(adapting, ON_EDGES, 0), 0.1),
    "edge hider, after five games": (partial(adapting, ON_EDGES, 5), 0.25),
    "uniform hider, after five games": (partial(adapting, (), 5), 1),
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
