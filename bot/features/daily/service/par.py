"""Par is the mean number of shots that the `hard` computer needs for that very fleet."""

from random import Random
from statistics import fmean

from bot.computer.levels import Level
from bot.computer.opponent import choose
from bot.core.referee import Referee
from bot.core.transaction import Transaction
from bot.features.daily import store
from bot.game import engine
from bot.game.answers import Answer
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.view import View

# Each is a job of its own, so that a review never waits behind more than one.
HUNTS_FOR_PAR = 20
# Hands the turn back to the hunter.
_NO_REPLY = Answer(1, ())


async def work_out(referee: Referee, ocean_id: int) -> None:
    if hidden := await referee.read(_hidden, ocean_id):
        run = referee.workers.reports.run
        counts = [await run(shots_needed, *hidden, seed) for seed in range(HUNTS_FOR_PAR)]
        await referee.write_lazily(store.set_par, ocean_id, fmean(counts))


def shots_needed(rules: Rules, fleet: Fleet, seed: int) -> int:
    ocean, view, rng = engine.Ocean(rules, fleet), View(rules, 0), Random(seed)
    while view.chart(1).afloat_count:
        answer = ocean.answer(0, tuple(choose(Level.HARD, view, (), rng.getrandbits(64))))
        view = View(rules, 0, (*view.answers, answer, _NO_REPLY))
    return view.tally(0)[0]


def _hidden(tx: Transaction, ocean_id: int) -> tuple[Rules, Fleet] | None:
    ocean = store.ocean(tx, ocean_id)
    return ocean and (ocean.rules, store.fleet(tx, ocean))
