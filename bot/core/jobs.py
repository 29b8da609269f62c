"""Slow work that is owed, such as the computer's move. A job may run twice, so it checks first."""

import logging
from collections.abc import Awaitable, Callable

from bot.core import outbox
from bot.core.hooks import ByKind
from bot.core.owed import Destination, Parcel, Via
from bot.core.referee import Referee
from bot.core.transaction import Transaction
from bot.game.refusals import Refusal

log = logging.getLogger(__name__)

# Each is called with the job's owner.
JOBS: ByKind[Callable[[Referee, int], Awaitable[None]]] = ByKind()


def owe_job(tx: Transaction, kind: str, owner: int) -> None:
    outbox.owe(tx, kind, owner, Destination(Via.JOB, owner))


async def run_next(referee: Referee, queue: Destination) -> bool:
    """Returns whether the queue holds more."""
    if (job := await referee.read(_next, queue)) is None:
        return False
    try:
        await referee.hooks.table(JOBS)[job.kind](referee, job.owner)
    except (Refusal, LookupError) as error:
        await referee.write_lazily(outbox.set_aside, job, error)
        return True
    except Exception:
        log.exception("Could not do %s of %s, and will try again", job.kind, job.owner)
        await referee.write_lazily(outbox.back_off, queue, refused=False)
        return False
    return await referee.write_lazily(_done, job)


def _next(tx: Transaction, queue: Destination) -> Parcel | None:
    backoff = outbox.backoff(tx, queue)
    return None if backoff and backoff.waiting else outbox.next_parcel(tx, queue)


def _done(tx: Transaction, job: Parcel) -> bool:
    outbox.remove(tx, job)
    outbox.recovered(tx, job.destination)
    return outbox.has_any(tx, job.destination)
