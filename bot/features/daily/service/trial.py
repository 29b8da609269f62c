"""One hunt by the computer. A worker imports this, so it stays clear of the database."""

from random import Random

from bot.computer.levels import Level
from bot.computer.thinking import aim
from bot.game import engine
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.view import Hunt


def shots_needed(rules: Rules, fleet: Fleet, seed: int) -> int:
    hunt, rng = Hunt(rules), Random(seed)
    while hunt.chart.afloat_count:
        shot = aim(Level.HARD, hunt, 1, (), rng.getrandbits(64))
        hunt = engine.hunt(rules, fleet, [*hunt.squares, *shot])
    return len(hunt.answers)
