"""Measures the table in `bot/computer/lengths.py`, and prints it as source."""

import argparse
from functools import partial
from itertools import groupby
from random import Random
from statistics import fmean

from bot.computer.lengths import WAYS_TO_FIRE
from bot.computer.levels import Level
from bot.computer.opponent import choose
from bot.core.workers import process_pool
from bot.game.dealing import deal
from bot.game.engine import Game
from bot.game.rules import Rules
from bot.game.ships import FLEETS


def winners_turns(rules, rng):
    """The loser has as many, or one fewer."""
    game = Game.start(rules, (deal(rules, rng), deal(rules, rng)), first=0)
    while (victor := game.public.victor) is None:
        game = game.fire(choose(Level.NORMAL, game.public, (), rng.getrandbits(64)))
    turns = groupby(answer.shooter for answer in game.public.answers)
    return sum(shooter == victor for shooter, _ in turns)


def mean_turns(rules, games, seed):
    rng = Random(seed)
    return fmean(winners_turns(rules, rng) for _ in range(games))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    measure = partial(mean_turns, games=options.games, seed=options.seed)
    with process_pool(workers=None) as pool:
        for fleet in FLEETS:
            for touching in (True, False):
                row = [Rules(fleet, touching, *way) for way in WAYS_TO_FIRE]
                turns = tuple(map(round, pool.map(measure, row)))
                print(f'    ("{fleet}", {touching}): {turns},', flush=True)
