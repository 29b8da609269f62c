"""The one connection, and the one way to use it: a whole transaction at a time."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.core.files import exclusive_use, explained
from bot.core.schema import migrate, remove_old_copies
from bot.core.scrubbing import scrub_step

T = TypeVar("T")

# Short, because a player must hear within Discord's three seconds that the move failed.
_BUSY_SECONDS = 0.3
# Ids live on in Discord's messages, and a restored backup would count through them again.
# So each run counts from the millisecond when it started.
_FRESH_IDS = """
    INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
    WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence);
    UPDATE sqlite_sequence
    SET seq = max(seq, CAST((julianday() - julianday('1970-01-01')) * 86400000 AS INTEGER));
"""


class Access(Enum):
    READ = auto()
    # On disk before the call returns.
    WRITE = auto()
    # Survives a crash but perhaps not a power cut. For what is harmless to lose.
    LAZY_WRITE = auto()


class StorageFailure(Exception):
    """The disk or the database refused a transaction, and it was rolled back."""


class Database(aiosqlite.Connection):
    """Runs each transaction as one job on aiosqlite's thread.

    Transactions therefore never interleave, cannot be cancelled halfway, and cost one thread
    switch however many statements they hold.
    """

    def __init__(self, path: Path) -> None:
        connect = partial(sqlite3.connect, path, timeout=_BUSY_SECONDS, isolation_level=None)
        super().__init__(connect, iter_chunk_size=64)
        self._path = path
        self._synchronous = "FULL"

    async def prepare(self) -> None:
        await self
        # A migration deletes things too.
        await self.execute_fetchall("PRAGMA secure_delete = ON")
        await self.execute_fetchall("PRAGMA foreign_keys = ON")
        await self._on_thread(lambda: migrate(self._conn, self._path))
        await self.execute_fetchall("PRAGMA journal_mode = WAL")
        await self.execute_fetchall("PRAGMA synchronous = FULL")
        await self.executescript(_FRESH_IDS)

    async def transaction(self, work: Callable[[sqlite3.Connection], T], access: Access) -> T:
        return await self._on_thread(partial(self._transact, work, access))

    async def finish_erasures(self, now: float) -> None:
        """Do what is due of them, letting other transactions in between the steps."""
        remove_old_copies(self._path, now)
        while await self._on_thread(lambda: scrub_step(self._conn, now)):
            pass

    async def _on_thread(self, job: Callable[[], T]) -> T:
        result: T = await self._execute(job)  # type: ignore[no-untyped-call]
        return result

    def _transact(self, work: Callable[[sqlite3.Connection], T], access: Access) -> T:
        connection = self._conn
        try:
            synchronous = "NORMAL" if access is Access.LAZY_WRITE else "FULL"
            if synchronous != self._synchronous:
                connection.execute(f"PRAGMA synchronous = {synchronous}")
                self._synchronous = synchronous
            with connection:
                connection.execute("BEGIN" if access is Access.READ else "BEGIN IMMEDIATE")
                return work(connection)
        except sqlite3.OperationalError as error:
            raise StorageFailure(str(error)) from error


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
