"""Delivery and workers under faults that need real sockets or real processes."""

import time

import psutil

from bot.features.duel.model import Pace, Terms
from bot.game.rules import Rules
from tests.support.loopback import Fault
from tests.support.office import Office
from tests.support.payloads import CHANNEL_ID, DM_OFFSET, GUILD_ID


def seeded(host, channel_ids):
    host.database.parent.mkdir()
    office = Office(host.database)
    office.now = time.time()
    for number, channel_id in enumerate(channel_ids):
        actors = (office.actor(1_000 + 2 * number + n, channel_id, GUILD_ID) for n in (0, 1))
        office.started(*actors, Terms(Rules(), Pace.LIVE))
    office.db.close()


async def test_a_rate_limited_channel_holds_up_no_other(host, discord):
    discord.faults.append(Fault(f"/channels/{CHANNEL_ID}/", 429, times=10**6, retry_after=50))
    seeded(host, [CHANNEL_ID] * 24 + [701])
    await host.start()
    await discord.sees("coin toss", 701)
    assert sum(f"/channels/{CHANNEL_ID}/" in line for line in discord.requests) == 1


async def test_doctor_names_a_damaged_game(host):
    seeded(host, [CHANNEL_ID, CHANNEL_ID])
    host.sql("INSERT INTO moves SELECT id, 1, 'K11', NULL FROM matches WHERE number = 2")
    code, report = await host.command("doctor")
    assert code == 1
    assert "Game 2 is damaged" in report
    assert "/server end game:2" in report
    assert "Game 1" not in report
    assert "is sound" not in report


async def test_a_worker_that_hangs_is_replaced_and_the_move_is_made(host, discord):
    await host.start(TEST_PATIENCE="4")
    await discord.ask(discord.slash(1, "challenge", level="easy"))
    await discord.ask(discord.press(1, await discord.sees("Your fleet", 1 + DM_OFFSET), "ready"))
    await discord.sees("coin toss")
    await discord.ask(host.shot(1, "A1"))
    await discord.sees("fires at A1")

    for child in psutil.Process(host.process.pid).children():
        if "spawn_main" in " ".join(child.cmdline()):
            child.suspend()
    await discord.ask(host.shot(1, "A2"))
    assert "Computer fires at" in (await discord.sees("Player1 fires at A2"))["content"]
    assert "being replaced" in host.log.read_text()


async def test_health_fails_while_nothing_can_be_delivered_and_says_why(host, discord):
    fault = Fault("POST /channels/", 403, code=50013, times=10**6)
    discord.faults.append(fault)
    seeded(host, [CHANNEL_ID])
    await host.start(TEST_PATIENCE="1")
    await discord.until(lambda: host.sql("SELECT 1 FROM heartbeat WHERE trouble NOTNULL"))
    code, report = await host.command("health")
    assert code == 1
    assert "status 403, code 50013" in report

    fault.times = 0
    await discord.sees("coin toss")
    await discord.until(lambda: host.sql("SELECT 1 FROM heartbeat WHERE trouble IS NULL"))
    assert (await host.command("health"))[0] == 0
