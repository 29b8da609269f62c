import asyncio
import shutil
import signal
import sqlite3
import stat
from contextlib import closing

import discord as discord_py
import psutil
import pytest

from tests.support.loopback import HANG, TOKEN, Fault
from tests.support.payloads import DM_OFFSET


def one_sentence(result, says):
    code, output = result
    [sentence] = [line for line in output.splitlines() if " INFO " not in line]
    assert code != 0
    assert says in sentence
    assert "sekrit" not in output


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "sekrit"}, "does not accept DISCORD_TOKEN"),
        ({"LOG_LEVEL": "loud", "DISCORD_TOKEN": "sekrit"}, "LOG_LEVEL is not valid"),
        ({"DATABASE_PATH": "."}, "Cannot write the database"),
    ],
)
async def test_a_bad_start_is_one_sentence(host, settings, says):
    one_sentence(await host.command("run", **settings), says)


async def test_first_start_then_a_second_process_then_sigterm(host, discord):
    (host.folder / ".env").write_text(f'\ufeffDISCORD_TOKEN = "Bot {TOKEN}"\r\n')
    await host.start(DISCORD_TOKEN="")
    assert "fire" in [command["name"] for command in await discord.until(lambda: discord.commands)]
    assert "oauth2/authorize?client_id=900" in host.log.read_text()
    assert {stat.S_IMODE(file.stat().st_mode) for file in host.database.parent.iterdir()} == {0o600}
    one_sentence(await host.command("run"), "Another battleship process")

    first, _ = await host.game()
    discord.faults.append(Fault("callback", HANG))
    await discord.send(host.shot(first, "A1"))
    await discord.until(host.moves)
    assert await host.stop(signal.SIGTERM) == 0
    assert "Traceback" not in host.log.read_text()


async def test_with_nothing_listening_it_keeps_trying_and_still_stops_cleanly(host, discord):
    await discord.close()
    await host.start(wait=False)
    await discord.until(lambda: host.log.read_text().count("will try again") >= 2)
    assert await host.stop(signal.SIGTERM) == 0


async def test_a_killed_bot_leaves_no_worker_and_the_computer_moves_afterwards(host, discord):
    await host.start()
    await discord.ask(discord.slash(1, "challenge", level="hard"))
    await discord.ask(discord.press(1, await discord.sees("Your fleet", 1 + DM_OFFSET), "Ready"))
    await discord.sees("coin toss")
    await discord.ask(host.shot(1, "A1"))
    workers = await discord.until(psutil.Process(host.process.pid).children)
    await host.stop()
    await discord.until(lambda: not any(map(is_alive, workers)))

    await host.start()
    assert "Computer fires at" in (await discord.sees("Player1 fires at A1"))["content"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_a_newer_database_is_left_alone(host):
    host.database.parent.mkdir()
    with closing(sqlite3.connect(host.database)) as db:
        db.executescript("CREATE TABLE later (x); PRAGMA user_version = 999")
    before = host.database.read_bytes()
    one_sentence(await host.command("run"), "newer release")
    assert host.database.read_bytes() == before


async def test_a_backup_taken_during_play_restores(host):
    await host.start()
    first, second = await host.game()
    await host.fire(first, "A7")
    copy = host.folder / "copy.db"
    (code, _), _ = await asyncio.gather(host.command("backup", copy), host.fire(second, "J1"))
    assert code == 0
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    one_sentence(await host.command("backup", copy), "already exists")

    await host.stop()
    shutil.rmtree(host.database.parent)
    host.database.parent.mkdir()
    shutil.copy(copy, host.database)
    await host.start()
    assert "Hit and sunk, Destroyer!" in await host.fire(first, "A8")


async def test_doctor_says_how_to_fix_each_finding(host, discord):
    code, report = await host.command("doctor")
    assert code == 0, report
    assert "Harbour: has every permission" in report

    discord.permissions = discord_py.Permissions(view_channel=True)
    host.database.parent.mkdir()
    host.database.write_text("not a database " * 100)
    code, report = await host.command("doctor")
    assert code == 1
    assert "lacks Send Messages" in report
    assert "restore a backup" in report
    assert "Reset Token" in (await host.command("doctor", DISCORD_TOKEN="sekrit"))[1]
    assert discord.identifies == 0
