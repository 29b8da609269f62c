"""The one connection, and the one way to use it: a whole transaction at a time."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.storage.files import exclusive_use, explained
from bot.storage.schema import migrate
from bot.storage.store import Store

T = TypeVar("T")

# Short, because a player must hear within Discord's three seconds that the move failed.
_BUSY_SECONDS = 0.3
_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


class Access(Enum):
    READ = auto()
    # On disk before the call returns.
    WRITE = auto()
    # Survives a crash but perhaps not a power cut. For what is harmless to lose.
    JOT = auto()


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
        await self._on_thread(lambda: migrate(self._conn, self._path))
        for pragma in _PRAGMAS:
            await self.execute_fetchall(f"PRAGMA {pragma}")

    async def transaction(self, work: Callable[[Store], T], access: Access) -> T:
        return await self._on_thread(partial(self._transact, work, access))

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds old copies of what was deleted."""
        with suppress(sqlite3.OperationalError):
            await self.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _on_thread(self, job: Callable[[], T]) -> T:
        result: T = await self._execute(job)  # type: ignore[no-untyped-call]
        return result

    def _transact(self, work: Callable[[Store], T], access: Access) -> T:
        connection = self._conn
        try:
            synchronous = "NORMAL" if access is Access.JOT else "FULL"
            if synchronous != self._synchronous:
                connection.execute(f"PRAGMA synchronous = {synchronous}")
                self._synchronous = synchronous
            with connection:
                connection.execute("BEGIN" if access is Access.READ else "BEGIN IMMEDIATE")
                return work(Store(connection))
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
