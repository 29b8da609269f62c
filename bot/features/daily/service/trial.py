"""One hunt by the computer. A worker imports this, so it stays clear of the database."""

from random import Random

from bot.computer.levels import Level
from bot.core.thinking import choose
from bot.game import engine
from bot.game.answers import Answer
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.view import View

# Hands the turn back to the hunter.
_NO_REPLY = Answer(1, ())


def shots_needed(rules: Rules, fleet: Fleet, seed: int) -> int:
    ocean, view, rng = engine.Ocean(rules, fleet), View(rules, 0), Random(seed)
    while view.chart(1).afloat_count:
        answer = ocean.answer(0, tuple(choose(Level.HARD, view, (), rng.getrandbits(64))))
        view = View(rules, 0, (*view.answers, answer, _NO_REPLY))
    return view.tally(0)[0]
