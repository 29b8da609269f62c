"""The one connection, and the one way to use it: a whole transaction at a time."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import aiosqlite

from bot.core.files import exclusive_use, explained
from bot.core.schema import migrate, remove_old_copies
from bot.core.scrubbing import scrub_step

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# Short, because a player must hear within Discord's three seconds that the move failed.
_BUSY_SECONDS = 0.3
# Few enough that the event loop is never held for long.
_BATCH = 32
# Ids live on in Discord's messages, and a restored backup would count through them again.
# So each run counts from the millisecond when it started.
_FRESH_IDS = """
    INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
    WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence);
    UPDATE sqlite_sequence
    SET seq = max(seq, {now});
"""


class Access(Enum):
    READ = auto()
    # On disk before the call returns.
    WRITE = auto()
    # Survives a crash but perhaps not a power cut. For what is harmless to lose.
    LAZY_WRITE = auto()


class StorageFailure(Exception):
    """The disk or the database refused a transaction, and it was rolled back."""


class _Job(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    access: Access
    done: asyncio.Future[Any]


class Database(aiosqlite.Connection):
    """Runs each piece of work whole, so none interleaves with another or is cancelled halfway.

    The work runs on the event loop: a thread would trade the interpreter's lock with the loop at
    every statement, which costs more than the statement. Only the wait for the disk is on
    aiosqlite's thread, and all the work that arrives meanwhile shares the next commit.
    """

    def __init__(self, path: Path) -> None:
        connect = partial(
            sqlite3.connect,
            path,
            timeout=_BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        super().__init__(connect, 64)
        self._path = path
        self._synchronous = "FULL"
        self._waiting: deque[_Job] = deque()
        self._serving: asyncio.Task[None] | None = None
        self._in_use = asyncio.Lock()
        self._closed = False

    async def prepare(self) -> None:
        await self
        # A migration deletes things too.
        await self.execute_fetchall("PRAGMA secure_delete = ON")
        await self.execute_fetchall("PRAGMA foreign_keys = ON")
        await self._on_thread(lambda: migrate(self._conn, self._path))
        await self.execute_fetchall("PRAGMA journal_mode = WAL")
        await self.execute_fetchall("PRAGMA synchronous = FULL")
        # Savepoints keep their journal there, and it holds whole pages of people's data.
        await self.execute_fetchall("PRAGMA temp_store = MEMORY")
        await self.executescript(_FRESH_IDS.format(now=int(time.time() * 1000)))

    async def transaction(self, work: Callable[[sqlite3.Connection], T], access: Access) -> T:
        """Returns or raises only once the work has been committed or undone."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, access, done))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await done

    async def close(self) -> None:
        """Closing it on aiosqlite's thread while the loop is using it would crash the process."""
        self._closed = True
        async with self._in_use:
            await super().close()

    async def finish_erasures(self, now: float) -> None:
        """Do what is due of them, letting other transactions in between the steps."""
        remove_old_copies(self._path, now)
        more = True
        while more:
            async with self._in_use:
                more = not self._closed and await self._on_thread(
                    lambda: scrub_step(self._conn, now)
                )

    async def _on_thread(self, job: Callable[[], T]) -> T:
        """The connection is in use until the job ends, so that is waited for even if cancelled."""
        running = asyncio.ensure_future(self._execute(job))  # type: ignore[no-untyped-call]
        try:
            result: T = await asyncio.shield(running)
        except asyncio.CancelledError:
            await asyncio.wait([running])
            raise
        return result

    async def _serve(self) -> None:
        while self._waiting:
            async with self._in_use:
                if self._closed:
                    while self._waiting:
                        self._waiting.pop().done.cancel()
                    return
                batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _BATCH))]
                try:
                    outcomes = await self._transact(batch)
                except sqlite3.OperationalError as error:
                    failure = StorageFailure(str(error))
                    failure.__cause__ = error
                    outcomes = [(None, failure)] * len(batch)
                except Exception as error:
                    outcomes = [(None, error)] * len(batch)
            for job, (result, raised) in zip(batch, outcomes, strict=True):
                if not job.done.cancelled():
                    job.done.set_exception(raised) if raised else job.done.set_result(result)
            # Let those who were waiting go on, before more work is taken.
            await asyncio.sleep(0)

    async def _transact(self, batch: list[_Job]) -> list[tuple[Any, Exception | None]]:
        connection, accesses = self._conn, {job.access for job in batch}
        synchronous = "FULL" if Access.WRITE in accesses else "NORMAL"
        if synchronous != self._synchronous:
            connection.execute(f"PRAGMA synchronous = {synchronous}")
            self._synchronous = synchronous
        try:
            connection.execute("BEGIN" if accesses == {Access.READ} else "BEGIN IMMEDIATE")
            changes = connection.total_changes
            outcomes = [attempt(connection, job.work, connection) for job in batch]
            if connection.total_changes != changes:
                await self._on_thread(connection.commit)
            return outcomes
        finally:
            connection.rollback()


def is_everyones_trouble(error: Exception) -> bool:
    """A full disk or a lock, as opposed to one bad row or statement."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
    return isinstance(error, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR


def attempt(
    db: sqlite3.Connection, work: Callable[[*Ts], T], *arguments: *Ts
) -> tuple[T | None, Exception | None]:
    """Do work whose failure must undo only itself. Returns its result, or what it raised."""
    result, failure = None, None
    db.execute("SAVEPOINT attempt")
    try:
        result = work(*arguments)
    except Exception as error:
        if is_everyones_trouble(error):
            raise
        db.execute("ROLLBACK TO attempt")
        failure = error
    db.execute("RELEASE attempt")
    return result, failure


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Create or upgrade the database and hold it. Raises `UnusableDatabase` with the reason."""
    with exclusive_use(path):
        database = Database(path)
        try:
            with explained(path):
                await database.prepare()
            yield database
        finally:
            await database.close()
