"""Slow work that is owed, such as the computer's move. A job may run twice, so it checks first."""

import logging
from collections.abc import Awaitable, Callable

from bot.core.hooks import ByKind
from bot.core.outbox import wait_after
from bot.core.owed import Job
from bot.core.referee import Referee
from bot.core.transaction import Transaction
from bot.game.refusals import Refusal

log = logging.getLogger(__name__)

# Each is called with the job's owner.
JOBS: ByKind[Callable[[Referee, int], Awaitable[None]]] = ByKind()

_ITS = "kind = ? AND owner = ?"
_DUE = "fault IS NULL AND retry_at <= ?"


def owe_job(tx: Transaction, kind: str, owner: int) -> None:
    tx.execute("INSERT INTO jobs (kind, owner) VALUES (?, ?)", kind, owner)
    tx.jobs.append(Job(kind, owner))


def jobs_due(tx: Transaction) -> list[Job]:
    sql = f"SELECT kind, owner FROM jobs WHERE {_DUE} ORDER BY id"
    return list(map(Job._make, tx.execute(sql, tx.now)))


async def run(referee: Referee, job: Job) -> None:
    if (last := await referee.read(_last_owed, job)) is None:
        return
    try:
        await referee.hooks.table(JOBS)[job.kind](referee, job.owner)
    except (Refusal, LookupError) as error:
        log.exception("Set aside %s of %s; run `battleship doctor`", *job)
        await referee.write_lazily(_set_aside, job, type(error).__name__)
    except Exception:
        log.exception("Could not do %s of %s, and will try again", *job)
        await referee.write_lazily(_put_off, job)
    else:
        await referee.write_lazily(_done, job, last)


def _last_owed(tx: Transaction, job: Job) -> int | None:
    last: int | None = tx.value(f"SELECT max(id) FROM jobs WHERE {_ITS} AND {_DUE}", *job, tx.now)
    return last


def _done(tx: Transaction, job: Job, last: int) -> None:
    tx.execute(f"DELETE FROM jobs WHERE {_ITS} AND id <= ?", *job, last)


def _set_aside(tx: Transaction, job: Job, fault: str) -> None:
    tx.execute(f"UPDATE jobs SET fault = ? WHERE {_ITS}", fault, *job)


def _put_off(tx: Transaction, job: Job) -> None:
    wait = wait_after(tx.value(f"SELECT max(failures) FROM jobs WHERE {_ITS}", *job) or 0)
    sql = f"UPDATE jobs SET failures = failures + 1, retry_at = ? WHERE {_ITS}"
    tx.execute(sql, tx.now + wait, *job)
