"""The database as a file: who may read it, who holds it, and copies of it."""

import glob
import os
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

if sys.platform == "darwin":
    import fcntl

# A folder beside the database.
BACKUPS = "backups"
# How the folder of a copy that is being written starts.
SCRATCH = "partial-"
_OWNER_ONLY = 0o600
# The first with STRICT tables.
_OLDEST_SQLITE = (3, 37)


class UnusableDatabase(Exception):
    """Holds one sentence for the host: what is wrong with the file, and what to do."""


def check_sqlite() -> None:
    """An old SQLite takes newer syntax for a mistake or for damage, so ask before using it."""
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and battleship needs "
            f"{'.'.join(map(str, _OLDEST_SQLITE))} or later; use a newer Python or system, "
            "or run the bot in its container."
        )


def explain(error: BaseException, path: Path) -> UnusableDatabase:
    # The low byte is the general result, without the detail that extends it.
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if isinstance(error, Timeout):
        return UnusableDatabase(
            f"Another battleship process is using the database at {path}; stop that one first."
        )
    if code == sqlite3.SQLITE_BUSY:
        return UnusableDatabase(f"Another program has locked the database at {path}; close it.")
    if code == sqlite3.SQLITE_FULL:
        return UnusableDatabase(f"The disk that holds {path} is full; free some space.")
    # SQLITE_ERROR counts as operational, but means that a table or a column is not as it should be.
    if isinstance(error, OSError | sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR:
        cause = getattr(error, "strerror", None) or error
        return UnusableDatabase(
            f"Cannot write the database at {path} ({cause}); "
            "fix that, or set DATABASE_PATH to a file that you can write."
        )
    return UnusableDatabase(
        f"The file at {path} is not a sound database ({error}); "
        f"{how_to_restore(path)}, or set DATABASE_PATH to another file."
    )


def backups_of(path: Path) -> list[Path]:
    """The daily ones, oldest first."""
    dated = f"{glob.escape(path.stem)}-????-??-??-??????.db"
    return sorted((path.parent / BACKUPS).glob(dated))


def how_to_restore(path: Path) -> str:
    if daily := backups_of(path):
        return f'restore a backup, such as the newest, with: battleship restore "{daily[-1]}"'
    return "restore a backup with: battleship restore FILE"


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        raise explain(error, path) from None


@contextmanager
def exclusive_use(path: Path) -> Iterator[None]:
    """Create the file if need be, and hold a lock that dies with this process."""
    check_sqlite()
    with explained(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, _OWNER_ONLY))
        # SQLite gives its side files the same mode.
        path.chmod(_OWNER_ONLY)
        lock = FileLock(f"{path.resolve()}.lock", blocking=False, mode=_OWNER_ONLY)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only connection, safe beside a running bot."""
    check_sqlite()
    if not path.is_file():
        raise UnusableDatabase(
            f"There is no database at {path}; start the bot once, or check DATABASE_PATH."
        )
    with (
        explained(path),
        closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        yield db


def write_copy(
    connection: sqlite3.Connection, target: Path, check: Callable[[Path], None] = lambda _: None
) -> None:
    """Write a consistent copy, which appears under its name only once it is whole and checked."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=SCRATCH) as scratch:
        partial = Path(scratch) / "copy"
        connection.execute("VACUUM INTO ?", (str(partial),))
        check(partial)
        settle(partial)
        partial.replace(target)


def settle(path: Path) -> None:
    """Keep a new file to its owner, and get it onto the drive."""
    path.chmod(_OWNER_ONLY)
    with path.open("rb+") as written:
        os.fsync(written.fileno())
        if sys.platform == "darwin":
            # There fsync stops at the drive's cache.
            fcntl.fcntl(written, fcntl.F_FULLFSYNC)
