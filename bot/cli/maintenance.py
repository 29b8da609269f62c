"""`battleship backup` and `battleship health`. Both only read, so both are safe beside the bot."""

import sqlite3
import time
from pathlib import Path

from bot.cli.exits import Stop
from bot.cli.settings import load_settings
from bot.core.files import reading, write_copy
from bot.core.schema import checked_version, migrations
from bot.core.uptime import last_heartbeat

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
    path = load_settings().database_path
    with reading(path) as database:
        # A running bot has brought it up to date.
        upgraded = checked_version(database, path) == len(migrations())
        beat = last_heartbeat(database) if upgraded else None
    if beat is None or time.time() > beat.seen_at + (1 + _MISSED_BEATS_ALLOWED) * beat.interval:
        raise Stop("The bot is not connected to Discord.")
    if beat.trouble:
        raise Stop(f"The bot is connected, but has delivered nothing for minutes: {beat.trouble}.")
    print("The bot is connected to Discord.")
    return 0
