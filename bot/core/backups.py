"""Checked copies of the database: one a day, one on request, and putting one back."""

import asyncio
import logging
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.core import files
from bot.core.files import UnusableDatabase, backups_of, how_to_restore, reading, write_copy
from bot.core.restores import marker_of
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
        if not os.access(copy, os.R_OK):
            raise UnusableDatabase(f"Cannot read {copy}; check who owns it.") from None
    raise UnusableDatabase(f"{copy} is damaged, or is not a battleship database.")


def check_not_lost(path: Path) -> None:
    """Or the bot would start with no games, and in a week its backups would hold none either."""
    if backups_of(path) and not (path.exists() and path.stat().st_size):
        raise UnusableDatabase(
            f"The database at {path} is missing or empty; {how_to_restore(path)}, "
            f"or to start afresh, move {path.parent / files.BACKUPS} away."
        )


def dated_name(path: Path, kind: str = "") -> str:
    """Only those of no kind count as daily ones."""
    return f"{path.stem}-{kind}{_stamp()}.db"


async def keep_daily(path: Path) -> None:
    """Runs for as long as the bot does."""
    while True:
        try:
            if _is_due(path):
                await _back_up(path)
        except (OSError, sqlite3.Error, UnusableDatabase) as error:
            log.error("No daily backup was made (%s); run `battleship doctor`", error)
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
        raise UnusableDatabase(f"the disk under {folder} is nearly full")
    write_copy(db, newest := folder / dated_name(path), check)
    # By its name, the new one is not the last if the system's clock has been put back.
    for old in [each for each in backups_of(path) if each != newest][: 1 - _KEPT]:
        old.unlink()
    return newest


def restore(copy: Path, path: Path) -> Path | None:
    """Returns where what it replaces is kept. At any moment the database is the old or the new."""
    check(copy)
    path = path.resolve()
    with (
        files.exclusive_use(path),
        files.explained(path),
        tempfile.TemporaryDirectory(dir=path.parent, prefix=files.SCRATCH) as scratch,
    ):
        with reading(copy) as db:
            write_copy(db, incoming := Path(scratch) / "incoming.db", check)
        kept = _keep_aside(path, Path(scratch)) if path.stat().st_size else None
        # Its log must not be applied to the new file, nor be lost to the old one.
        _fold_in_log(path)
        for ending in _SIDE_FILES:
            Path(f"{path}{ending}").unlink(missing_ok=True)
        incoming.replace(path)
        marker_of(path).touch()
    return kept


def _keep_aside(path: Path, scratch: Path) -> Path:
    """It may be damaged, so it is copied as a file. A log that cannot be folded in goes too."""
    kept, partial = path.with_name(f"{path.name}.replaced-{_stamp()}"), scratch / "outgoing"
    while kept.exists():
        kept = kept.with_name(f"{kept.name}x")
    shutil.copyfile(path, partial)
    if (log_file := Path(f"{path}-wal")).exists():
        shutil.copyfile(log_file, f"{partial}-wal")
        _fold_in_log(partial)
    for ending in ("-wal", ""):
        if (each := Path(f"{partial}{ending}")).exists():
            files.settle(each)
            each.replace(f"{kept}{ending}")
    return kept


def _fold_in_log(path: Path) -> None:
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
