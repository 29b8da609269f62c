"""Checked copies of the database: one a day, one on request, and putting one back."""

import asyncio
import logging
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.core import files
from bot.core.files import UnusableDatabase, backups_of, reading, write_copy
from bot.core.schema import checked_version, has_its_tables
from bot.core.time import DAY, MINUTE

log = logging.getLogger(__name__)

_KEPT = 7
_LOOKS_EVERY = 30 * MINUTE
# A backup leaves this much free, besides room for the database to double.
_SPARE_BYTES = 100 * 2**20
_SIDE_FILES = ("-wal", "-shm")


def check(copy: Path) -> None:
    """Raises `UnusableDatabase` unless it is a whole database of this program's."""
    try:
        with closing(sqlite3.connect(f"{copy.resolve().as_uri()}?mode=ro", uri=True)) as db:
            version = checked_version(db, copy)
            is_whole = db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            if version and is_whole and has_its_tables(db, version):
                return
    except sqlite3.DatabaseError:
        pass
    raise UnusableDatabase(f"{copy} is damaged, or is not a battleship database.")


def dated_name(path: Path) -> str:
    return f"{path.stem}-{_stamp()}.db"


async def keep_daily(path: Path) -> None:
    """Runs for as long as the bot does."""
    while True:
        try:
            if _is_due(path):
                await _back_up(path)
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            log.error("Could not make the daily backup, so the older ones stay: %s", error)
        await asyncio.sleep(_LOOKS_EVERY)


def _is_due(path: Path) -> bool:
    return all(abs(time.time() - each.stat().st_mtime) >= DAY for each in backups_of(path))


async def _back_up(path: Path) -> None:
    """On a thread and a connection of its own, so that play goes on."""
    uri = f"{path.resolve().as_uri()}?mode=ro"  # noqa: ASYNC240
    with closing(sqlite3.connect(uri, uri=True, check_same_thread=False)) as db:
        copying = asyncio.ensure_future(asyncio.to_thread(_add_daily, db, path))
        try:
            log.info("Backed up to %s", await asyncio.shield(copying))
        except asyncio.CancelledError:
            db.interrupt()
            await asyncio.gather(copying, return_exceptions=True)
            raise


def _add_daily(db: sqlite3.Connection, path: Path) -> Path:
    folder = path.parent / files.BACKUPS
    folder.mkdir(mode=0o700, exist_ok=True)
    for cut_off in folder.glob(f"{files.SCRATCH}*"):
        shutil.rmtree(cut_off)
    if shutil.disk_usage(folder).free < 2 * path.stat().st_size + _SPARE_BYTES:
        raise UnusableDatabase(f"the disk under {folder} is nearly full; free some space.")
    write_copy(db, newest := folder / dated_name(path), check)
    # By its name, the new one is not the last if the system's clock has been put back.
    for old in [each for each in backups_of(path) if each != newest][: 1 - _KEPT]:
        old.unlink()
    return newest


def restore(copy: Path, path: Path) -> Path | None:
    """Returns where what it replaces is kept. At any moment the database is the old or the new."""
    check(copy)
    with (
        files.exclusive_use(path),
        files.explained(path),
        tempfile.TemporaryDirectory(dir=path.parent, prefix=files.SCRATCH) as scratch,
    ):
        with reading(copy) as db:
            write_copy(db, incoming := Path(scratch) / "incoming.db", check)
        kept = _keep_aside(path, Path(scratch)) if path.stat().st_size else None
        # Its log must not be applied to the new file, nor be lost to the old one.
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path)) as old:
            old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for ending in _SIDE_FILES:
            Path(f"{path}{ending}").unlink(missing_ok=True)
        incoming.replace(path)
    return kept


def _keep_aside(path: Path, scratch: Path) -> Path:
    """Byte for byte, since it may be damaged."""
    kept = path.with_name(f"{path.name}.replaced-{_stamp()}")
    while kept.exists():
        kept = kept.with_name(f"{kept.name}x")
    for ending in ("-wal", ""):
        if (source := Path(f"{path}{ending}")).exists():
            files.settle(partial := Path(shutil.copyfile(source, scratch / "outgoing")))
            partial.replace(f"{kept}{ending}")
    return kept


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
