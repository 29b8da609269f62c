"""Par is the mean number of shots that the `hard` computer needs for that very fleet."""

from statistics import fmean

from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.features.daily.service.sharing import note_par
from bot.features.daily.service.trial import shots_needed
from bot.features.daily.store import oceans
from bot.game.rules import Rules
from bot.game.ships import Fleet

# Each is a job of its own, so that a review never waits behind more than one.
HUNTS_FOR_PAR = 20


async def work_out(runner: Runner, ocean_id: int) -> None:
    if hidden := await runner.read(_hidden, ocean_id):
        run = runner.workers.reports.run
        counts = [await run(shots_needed, *hidden, seed) for seed in range(HUNTS_FOR_PAR)]
        await runner.write(note_par, ocean_id, fmean(counts))


def _hidden(tx: Transaction, ocean_id: int) -> tuple[Rules, Fleet] | None:
    ocean = oceans.ocean(tx, ocean_id)
    return ocean and (ocean.rules, oceans.fleet(tx, ocean))
