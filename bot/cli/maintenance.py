"""`battleship backup` and `battleship health`. Both only read, so both are safe beside the bot."""

import sqlite3
import time
from pathlib import Path

from bot.cli.exits import Stop
from bot.cli.settings import load_settings
from bot.storage.files import reading, write_copy
from bot.storage.store import Store

_MISSED_BEATS_ALLOWED = 2


def backup(target: Path) -> int:
    if target.exists():
        raise Stop(f"{target} already exists; choose a new name for the backup.")
    with reading(load_settings().database_path) as database:
        try:
            write_copy(database, target)
        except (OSError, sqlite3.OperationalError) as error:
            cause = getattr(error, "strerror", None) or error
            raise Stop(f"Cannot write the backup to {target} ({cause}).") from None
    print(f"Backed up to {target}.")
    return 0


def health() -> int:
    with reading(load_settings().database_path) as database:
        beat = Store(database).uptime.heartbeat()
    if beat is None or time.time() > beat.expected_at + _MISSED_BEATS_ALLOWED * beat.interval:
        raise Stop("The bot is not connected to Discord.")
    print("The bot is connected to Discord.")
    return 0
