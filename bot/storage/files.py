"""The database as a file: who may read it, who holds it, and copies of it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

_OWNER_ONLY = 0o600


class UnusableDatabase(Exception):
    """Holds one sentence for the host: what is wrong with the file, and what to do."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise UnusableDatabase(
            f"Another battleship process is using the database at {path}; stop that one first."
        ) from None
    except (OSError, sqlite3.OperationalError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnusableDatabase(
            f"Cannot write the database at {path} ({cause}); "
            "fix that, or set DATABASE_PATH to a file that you can write."
        ) from None
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(
            f"The file at {path} is not a sound database ({error}); "
            "restore a backup, or set DATABASE_PATH to another file."
        ) from None


@contextmanager
def exclusive_use(path: Path) -> Iterator[None]:
    """Create the file if need be, and hold a lock that dies with this process."""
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
    if not path.is_file():
        raise UnusableDatabase(
            f"There is no database at {path}; start the bot once, or check DATABASE_PATH."
        )
    with (
        explained(path),
        closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db,
    ):
        yield db


def write_copy(connection: sqlite3.Connection, target: Path) -> None:
    """Write a consistent copy, which appears under its name only when it is whole."""
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        partial = Path(scratch) / "copy"
        connection.execute("VACUUM INTO ?", (str(partial),))
        partial.chmod(_OWNER_ONLY)
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(target)
