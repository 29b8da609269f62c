"""Numbered migrations. The format version is `PRAGMA user_version`."""

import sqlite3
from contextlib import closing
from functools import cache
from importlib.resources import files
from pathlib import Path

from bot.core.files import UnusableDatabase, write_copy
from bot.core.time import DAY

# The copy made before an upgrade holds players who are later forgotten, so it cannot stay.
_COPY_KEPT_FOR = 7 * DAY


@cache
def migrations() -> list[str]:
    scripts = (f for f in files("bot.core").joinpath("migrations").iterdir() if f.is_file())
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda f: f.name)]


def checked_version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations()):
        raise UnusableDatabase(
            f"The database at {path} is from a newer release (format {version}); "
            "upgrade battleship, or restore an older backup."
        )
    if version == 0 and connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise UnusableDatabase(
            f"The database at {path} belongs to another program; set DATABASE_PATH to a new file."
        )
    return version


def has_its_tables(connection: sqlite3.Connection, version: int) -> bool:
    """SQLite's own check passes a file from which a table has been dropped."""
    tables = "SELECT name FROM sqlite_schema WHERE type = 'table'"
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(migrations()[:version]))
        return set(model.execute(tables)) <= set(connection.execute(tables))


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    version = checked_version(connection, path)
    pending = migrations()[version:]
    if pending and version:
        write_copy(connection, _copy_path(path, version))
    for number, script in enumerate(pending, start=version + 1):
        connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")


def remove_old_copies(path: Path, now: float) -> None:
    for version in range(1, len(migrations())):
        copy = _copy_path(path, version)
        if copy.exists() and now - copy.stat().st_mtime > _COPY_KEPT_FOR:
            copy.unlink()


def _copy_path(path: Path, version: int) -> Path:
    return path.with_name(f"{path.name}.format-{version}")
