"""One connection that writes, a whole transaction at a time, and one that reads."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import aiosqlite

from bot.core.files import exclusive_use, explained
from bot.core.schema import migrate, remove_old_copies
from bot.core.scrubbing import scrub_step

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# Short, because a player must hear within Discord's three seconds that the move failed.
_BUSY_SECONDS, _BUSY_TRIES = 0.3, 10
# For how long one commit gathers work, which is how long it holds the event loop.
_BATCH_SECONDS = 0.02
# Ids live on in Discord's messages, and a restored backup would count through them again.
# So each run counts from the millisecond when it started.
_FRESH_IDS = """
    INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
    WHERE sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence);
    UPDATE sqlite_sequence
    SET seq = max(seq, {now});
"""


class StorageFailure(Exception):
    """The disk or the database refused a transaction, and it was rolled back."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(str(cause))
        self.__cause__ = cause


class _Write(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    done: asyncio.Future[Any]

    def settle(self, result: object, error: Exception | None) -> None:
        if not self.done.cancelled():
            self.done.set_exception(error) if error else self.done.set_result(result)


class Database:
    """Runs each piece of work whole, so none interleaves with another or is cancelled halfway.

    The work runs on the event loop: a thread would trade the interpreter's lock with the loop at
    every statement, which costs more than the statement. Only the wait for the disk is on
    aiosqlite's thread, and all the work that arrives meanwhile shares the next commit.
    """

    def __init__(self, path: Path, writer: sqlite3.Connection, reader: sqlite3.Connection) -> None:
        self._path = path
        self._writer = writer
        self._reader = reader
        self._thread = aiosqlite.Connection(lambda: writer, 64)
        self._waiting: deque[_Write] = deque()
        self._serving: asyncio.Task[None] | None = None
        self._in_use = asyncio.Lock()
        self._closed = False

    async def __aenter__(self) -> "Database":
        await self._thread
        return self

    async def __aexit__(self, *_: object) -> None:
        """Closing it on aiosqlite's thread while the loop is using it would crash the process."""
        self._closed = True
        async with self._in_use:
            await self._thread.close()

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        if self._closed:
            raise asyncio.CancelledError
        self._reader.execute("BEGIN")
        try:
            yield self._reader
        finally:
            self._reader.rollback()

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Returns or raises only once the work has been committed or undone."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(work, done))
        if self._serving is None or self._serving.done():
            self._serving = asyncio.create_task(self._serve())
        return await done

    async def finish_erasures(self, now: float) -> None:
        """Do what is due of them, letting other transactions in between the steps."""
        remove_old_copies(self._path, now)
        # The connection is in use until a step ends, even if its caller is cancelled.
        while await asyncio.shield(self._scrub_step(now)):
            pass

    async def _scrub_step(self, now: float) -> bool:
        async with self._in_use:
            return not self._closed and await scrub_step(self._thread, now)

    async def _serve(self) -> None:
        while self._waiting:
            async with self._in_use:
                if self._closed:
                    self._waiting.pop().done.cancel()
                else:
                    await self._commit_batch()
            # Let those who were waiting go on, before more work is taken.
            await asyncio.sleep(0)

    async def _commit_batch(self) -> None:
        db, batch, outcomes = self._writer, list[_Write](), []
        try:
            await self._begin()
            changes, until = db.total_changes, time.monotonic() + _BATCH_SECONDS
            # Work that is alone needs no savepoint, since its failure undoes nothing else.
            alone = len(self._waiting) == 1
            while self._waiting and (not batch or time.monotonic() < until):
                batch.append(write := self._waiting.popleft())
                outcomes.append((write.work(db), None) if alone else attempt(db, write.work, db))
            if db.total_changes != changes:
                await self._thread.commit()
        except Exception as error:
            if not batch:
                batch, self._waiting = list(self._waiting), deque()
            failure = StorageFailure(error) if is_everyones_trouble(error) else error
            outcomes = [(None, failure)] * len(batch)
        db.rollback()
        for write, outcome in zip(batch, outcomes, strict=True):
            write.settle(*outcome)

    async def _begin(self) -> None:
        """SQLite's own wait for another process's lock would hold the event loop."""
        for tries_left in reversed(range(_BUSY_TRIES)):
            try:
                self._writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if not (tries_left and error.sqlite_errorcode == sqlite3.SQLITE_BUSY):
                    raise
                await asyncio.sleep(_BUSY_SECONDS / _BUSY_TRIES)
            else:
                return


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
    async with AsyncExitStack() as stack:
        stack.enter_context(exclusive_use(path))
        with explained(path):
            writer = stack.enter_context(closing(_connect(path)))
            _prepare(writer, path)
            reader = stack.enter_context(closing(_connect(path)))
            reader.execute("PRAGMA query_only = ON")
        yield await stack.enter_async_context(Database(path, writer, reader))


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    # Savepoints and sorts keep whole pages of people's data there.
    db.execute("PRAGMA temp_store = MEMORY")
    return db


def _prepare(writer: sqlite3.Connection, path: Path) -> None:
    # A migration deletes things too.
    writer.executescript("PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON")
    # Without this, a commit on macOS stops at the drive's cache.
    writer.executescript("PRAGMA fullfsync = ON")
    migrate(writer, path)
    writer.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    writer.executescript(_FRESH_IDS.format(now=int(time.time() * 1000)))
    writer.executescript("PRAGMA busy_timeout = 0; PRAGMA cache_size = -8000")
