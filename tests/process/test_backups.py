"""Backups, by the bot and by its host, and putting one back."""

import asyncio
import os
import shutil
import signal
import sqlite3
import stat
import time
from contextlib import closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.core import backups
from bot.core.files import backups_of
from bot.core.time import DAY
from tests.process.test_hosting import logs, one_sentence
from tests.support.office import Office


async def test_a_backup_taken_during_play_restores_and_what_it_replaces_is_kept(host):
    await host.start()
    first, second = await host.game()
    copy = host.folder / "copy.db"
    await asyncio.gather(host.command("backup", copy), host.fire(first, "A7"))
    await host.fire(second, "J1")
    assert (await host.command("backup", copy))[0] == 0
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    await host.fire(first, "J2")
    one_sentence(await host.command("backup", host.log), "is no backup")
    one_sentence(await host.command("restore", copy), "Another battleship process")

    await host.stop()
    one_sentence(await host.command("restore", host.log), "not a battleship database")
    code, told = await host.command("restore", copy)
    assert (code, host.moves()) == (0, ["A7", "J1"])
    with closing(sqlite3.connect(told.split(" is at ")[1].split(". Delete")[0])) as replaced:
        assert replaced.execute("SELECT count(*) FROM moves").fetchone() == (3,)
    assert len(list(host.database.parent.glob("*.replaced-*"))) == 1
    await host.start()
    assert "Hit and sunk, Destroyer!" in await host.fire(first, "A8")


async def test_a_damaged_database_names_the_daily_backup_and_the_command_that_mends_it(host):
    await host.start()
    await logs(host, "Backed up")
    await host.stop(signal.SIGTERM)
    [daily] = backups_of(host.database)
    host.database.write_bytes(damage := b"\xff" * 5_000)
    one_sentence(await host.command("run"), f'battleship restore "{daily}"')
    one_sentence(await host.command("backup", daily), "The database is damaged")
    one_sentence(await host.command("restore", daily.parent), "is a folder")
    assert (await host.command("restore", daily))[0] == 0
    assert [each.read_bytes() for each in host.database.parent.glob("*.replaced-*")] == [damage]

    assert (await host.command("backup", daily.parent))[0] == 0
    assert backups_of(host.database) == [daily]
    host.database.write_bytes(b"")
    one_sentence(await host.command("run"), "missing or empty")
    shutil.rmtree(daily.parent)
    await host.start(DAILY_BACKUPS="off")
    await host.game()
    assert not daily.parent.exists()


@pytest.fixture
def path(tmp_path):
    """A database with seven daily backups, of which the newest is a day old."""
    Office(path := tmp_path / "games.db").db.close()
    (tmp_path / "backups").mkdir()
    for day in range(1, 8):
        old = shutil.copy(path, tmp_path / "backups" / f"games-2020-01-0{day}-120000.db")
        os.utime(old, (time.time() - (8 - day) * DAY,) * 2)
    return path


async def after_a_look(path, caplog):
    caplog.set_level("INFO")
    caplog.clear()
    keeping = asyncio.create_task(backups.keep_daily(path))
    with suppress(TimeoutError):
        async with asyncio.timeout(60 if backups._is_due(path) else 0.1):
            while not caplog.records:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    keeping.cancel()
    return [each.name for each in backups_of(path)]


async def test_one_a_day_and_seven_are_kept(path, caplog):
    before = [each.name for each in backups_of(path)]
    (path.parent / "backups" / "mine.db").touch()
    after = await after_a_look(path, caplog)
    assert (len(after), after[:6]) == (7, before[1:])
    assert await after_a_look(path, caplog) == after
    assert (path.parent / "backups" / "mine.db").exists()


@pytest.mark.parametrize("trouble", ["damaged", "nearly full"])
async def test_no_old_one_goes_for_one_that_fails(path, caplog, monkeypatch, trouble):
    before = sorted(each.name for each in (path.parent / "backups").iterdir())
    if trouble == "damaged":
        with closing(sqlite3.connect(path)) as db:
            db.execute("DROP TABLE moves")
    else:
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**7))
    await after_a_look(path, caplog)
    assert trouble in caplog.text
    assert sorted(each.name for each in (path.parent / "backups").iterdir()) == before


@pytest.mark.parametrize("step", range(7))
def test_a_kill_at_any_step_of_a_restore_leaves_the_old_or_the_new_whole(path, step):
    def killed_after(work):
        if not (child := os.fork()):
            work()
            os._exit(0)
        os.waitpid(child, 0)

    def leave_a_row_in_the_log():
        db = sqlite3.connect(path, isolation_level=None)
        db.executescript("PRAGMA journal_mode = WAL; INSERT INTO names VALUES (1, 0, 'Old')")
        os._exit(0)

    def restore():
        steps = iter(range(step))
        for name in ("replace", "unlink"):
            real = getattr(Path, name)
            dying = lambda *it, real=real, **how: (  # noqa: E731
                os._exit(0) if next(steps, None) is None else real(*it, **how)
            )
            setattr(Path, name, dying)
        backups.restore(backups_of(path)[-1], path)

    def names_in(file):
        backups.check(file)
        with closing(sqlite3.connect(file)) as db:
            return db.execute("SELECT name FROM names").fetchall()

    killed_after(leave_a_row_in_the_log)
    killed_after(restore)
    kept = [each for each in path.parent.glob("*.replaced-*") if each.name[-1].isdigit()]
    assert names_in(path) == [("Old",)] or names_in(*kept) == [("Old",)]
    assert names_in(backups_of(path)[-1]) == []
