"""`battleship backup`, `restore` and `health`."""

import os
import sqlite3
import time
from pathlib import Path

from bot.cli.exits import Stop
from bot.cli.settings import load_settings
from bot.core import backups
from bot.core.files import BACKUPS, UnusableDatabase, reading, write_copy
from bot.core.schema import checked_version, migrations
from bot.core.uptime import last_heartbeat

_MISSED_BEATS_ALLOWED = 2


def backup(named: str) -> int:
    path, target = load_settings().database_path, Path(named)
    if target.is_dir() or named.endswith(("/", os.sep)):
        target /= backups.dated_name(path, "copy-")
    with reading(path) as database:
        if target.exists() and (target.samefile(path) or not _is_a_database(target)):
            raise Stop(f"{target} already exists, and is no backup; choose another name.")
        try:
            write_copy(database, target, backups.check)
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Stop(f"Cannot write the backup to {target} ({cause}).") from None
        except (UnusableDatabase, sqlite3.DatabaseError):
            raise Stop("The database is damaged, so no backup was made; run doctor.") from None
    print(f"Backed up to {target}.")
    return 0


def _is_a_database(file: Path) -> bool:
    try:
        backups.check(file)
    except UnusableDatabase:
        return False
    return True


def restore(copy: Path) -> int:
    path = load_settings().database_path.absolute()
    if copy.is_dir():
        raise Stop(f"{copy} is a folder; name one of the backups in it.")
    if not copy.is_file():
        raise Stop(f"There is no file at {copy}; the daily backups are in {path.parent / BACKUPS}.")
    if path.exists() and copy.samefile(path):
        raise Stop(f"{copy} is the database itself; name a backup.")
    kept = backups.restore(copy, path)
    print(f"Restored {copy} to {path}.")
    if kept:
        print(
            f"What it replaced is at {kept}. Delete what starts with that name once you are sure."
        )
    return 0


def health() -> int:
    path = load_settings().database_path
    with reading(path) as database:
        # A running bot has brought it up to date.
        upgraded = checked_version(database, path) == len(migrations())
        beat = last_heartbeat(database) if upgraded else None
    if beat is None or time.time() > beat.seen_at + (1 + _MISSED_BEATS_ALLOWED) * beat.interval:
        raise Stop("The bot is not connected to Discord.")
    seen = f"The bot was connected to Discord {time.time() - beat.seen_at:.0f} s ago"
    if beat.trouble:
        raise Stop(f"{seen}, but {beat.trouble}.")
    print(f"{seen}.")
    return 0
