import resource
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from tests.support.controls import on_turn
from tests.support.kills import play_through_kills
from tests.support.loopback import HANG, Fault
from tests.support.payloads import CHANNEL_ID


async def test_kills_during_play_lose_and_double_nothing(host):
    report = await play_through_kills(host, kills=3, rng=Random(6))
    assert report["answered"] > 0
    assert report["lost"] == report["doubled"] == report["unannounced"] == 0
    assert report["party picks"] > report["lost picks"] == report["unasked picks"] == 0
    assert report["shots among friends"] > report["lost among friends"] == 0
    assert report["doubled among friends"] == 0


async def test_a_start_a_shot_and_an_ending_cut_off_by_a_kill_reach_the_channel(host, discord):
    async def killed_while_announcing(event, route):
        fault = Fault(route, HANG)
        discord.faults.append(fault)
        await discord.send(event)
        await discord.until(lambda: not fault.times)
        await host.stop()
        await host.start()

    await host.start()
    one, another = await host.placed(1, 2)
    await discord.ask(one)
    await killed_while_announcing(another, f"POST /channels/{CHANNEL_ID}")
    first = on_turn(await discord.sees("coin toss"))

    await killed_while_announcing(host.shot(first, "A1"), "callback")
    assert "your turn" in (await discord.sees("fires at A1: Hit!"))["content"]

    question = await discord.ask(discord.slash(first, "resign"))
    await killed_while_announcing(discord.press(first, question, "resign"), "callback")
    await discord.until(lambda: discord.seen("🚢") and discord.seen(", game 1"))
    assert len(discord.seen("resigns. 🏆")) >= 1


async def test_429_5xx_expired_and_hung_replies_still_announce_each_shot_once(host, discord):
    await host.start()
    players = await host.game()
    faults = [Fault("callback", 429), Fault("callback", 502), Fault("callback", 404, code=10062)]
    faults.append(Fault("callback", HANG))
    for turn, fault in enumerate(faults):
        discord.faults.append(fault)
        await discord.send(host.shot(players[turn % 2], f"J{turn + 1}"))
        await discord.sees(f"fires at J{turn + 1}")
    assert len(discord.seen("fires at")) == len(host.moves()) == 4


async def test_unreachable_at_start_then_a_dropped_gateway(host, discord):
    discord.faults.append(Fault("GET /users/@me", 503))
    await host.start()
    first, _ = await host.game()
    assert (await host.command("health"))[0] == 0

    discord.gateway_open = False
    await discord.socket.close(code=4000)
    await discord.until(lambda: "Attempting a reconnect" in host.log.read_text())
    host.sql("UPDATE heartbeat SET seen_at = seen_at - 600")
    [(deadline,)] = host.sql("SELECT deadline FROM matches")
    assert (await host.command("health"))[0] == 1

    discord.gateway_open = True
    await discord.until(lambda: discord.resumes + discord.identifies > 1, 60)
    await discord.until(lambda: host.sql("SELECT deadline FROM matches")[0][0] > deadline + 600)
    assert "fires at A1" in await host.fire(first, "A1")


async def test_a_crash_loop_waits_before_logging_in_again(host, discord):
    await host.start()
    await host.stop()
    with closing(sqlite3.connect(host.database)) as db, db:
        db.executemany("INSERT INTO logins VALUES (?)", [(time.time(),)] * 600)
    await host.start(wait=False)
    await discord.until(lambda: "to protect the token" in host.log.read_text())
    assert discord.identifies == 1


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to limit file size")
async def test_with_a_locked_database_or_a_full_disk_the_shot_does_not_count(host):
    await host.start()
    first, _ = await host.game()
    with closing(sqlite3.connect(host.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "did not count" in await host.fire(first, "A1")

    unlimited = resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))
    assert "did not count" in await host.fire(first, "A2")
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, unlimited)

    assert "fires at A3" in await host.fire(first, "A3")
    assert host.moves() == ["A3"]


async def test_posts_resume_after_a_long_global_rate_limit(host, discord):
    await host.start()
    presses = await host.placed(1, 2)
    discord.faults.append(
        Fault(f"POST /channels/{CHANNEL_ID}", 429, retry_after=31, is_global=True)
    )
    await discord.ask(*presses)
    assert await discord.until(lambda: discord.seen("coin toss"), 60)


async def test_after_a_restore_an_old_button_does_not_act_on_a_new_game(host, discord):
    await host.start()
    await host.command("backup", host.folder / "copy.db")
    lost = await discord.ask(discord.slash(1, "challenge"))
    await host.stop()
    await host.command("restore", host.folder / "copy.db")

    await host.start()
    await discord.ask(discord.slash(2, "challenge"))
    assert "can't find" in (await discord.ask(discord.press(3, lost, "accept")))["content"]
    assert host.sql("SELECT stage FROM matches") == [("offered",)]
