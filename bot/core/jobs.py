"""Slow work that is owed, such as the computer's move. A job may run twice, so it checks first."""

import logging
from collections.abc import Awaitable, Callable

from bot.core.hooks import ByKind
from bot.core.outbox import wait_after
from bot.core.owed import Job, Owner
from bot.core.queues import Queues
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.game.refusals import Refusal

log = logging.getLogger(__name__)

# Each is called with the id of the job's owner.
JOBS: ByKind[Callable[[Runner, int], Awaitable[None]]] = ByKind()

_DUE = "fault IS NULL AND retry_at <= ?"


def owe_job(tx: Transaction, kind: str, owner: Owner) -> None:
    tx.execute("INSERT INTO jobs (kind, owner_kind, owner) VALUES (?, ?, ?)", kind, *owner)
    tx.jobs.append(Job(kind, owner))


class Jobs(Queues[Job]):
    def __init__(self, runner: Runner) -> None:
        super().__init__(self._run)
        self._runner = runner
        runner.after_commit.append(lambda tx: self.wake_all(tx.jobs))

    async def wake_due(self) -> None:
        self.wake_all(await self._runner.read(_due))

    async def _run(self, job: Job) -> None:
        runner = self._runner
        if not (ids := await runner.read(_rows_due, job)):
            return
        try:
            await runner.hooks.table(JOBS)[job.kind](runner, job.owner.id)
        except (Refusal, LookupError) as error:
            log.exception("Set aside %s of %s; run `battleship doctor`", *job)
            await runner.write(_set_aside, ids, type(error).__name__)
        except Exception:
            log.exception("Could not do %s of %s, and will try again", *job)
            await runner.write(_put_off, ids)
        else:
            await runner.write(_done, ids)


def _due(tx: Transaction) -> list[Job]:
    rows = tx.execute(f"SELECT kind, owner_kind, owner FROM jobs WHERE {_DUE} ORDER BY id", tx.now)
    return [Job(kind, Owner(*owner)) for kind, *owner in rows]


def _rows_due(tx: Transaction, job: Job) -> list[int]:
    sql = f"SELECT id FROM jobs WHERE kind = ? AND owner_kind = ? AND owner = ? AND {_DUE}"
    return tx.column(sql, job.kind, *job.owner, tx.now)


def _done(tx: Transaction, ids: list[int]) -> None:
    tx.db.executemany("DELETE FROM jobs WHERE id = ?", zip(ids))


def _set_aside(tx: Transaction, ids: list[int], fault: str) -> None:
    tx.db.executemany("UPDATE jobs SET fault = ? WHERE id = ?", [(fault, id_) for id_ in ids])


def _put_off(tx: Transaction, ids: list[int]) -> None:
    retry_at = tx.now + wait_after(
        tx.value("SELECT failures FROM jobs WHERE id = ?", min(ids)) or 0
    )
    sql = "UPDATE jobs SET failures = failures + 1, retry_at = ? WHERE id = ?"
    tx.db.executemany(sql, [(retry_at, id_) for id_ in ids])
