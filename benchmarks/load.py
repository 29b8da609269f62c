"""Drives the real process over loopback, beside a bare discord.py bot."""

import argparse
import asyncio
import gc
import math
import statistics
import tempfile
import time
from contextlib import suppress
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

import psutil

from benchmarks.seed import BUSY_GUILD, BUSY_PLAYER, seed
from bot.game.rules import RULE_SETS
from tests.support.controls import has
from tests.support.host import Host
from tests.support.kills import play_through_kills
from tests.support.loopback import EPHEMERAL, Loopback
from tests.support.payloads import DM_OFFSET

BARE_BOT = Path(__file__).with_name("bare_bot.py")
OPEN_GAMES, FINISHED_GAMES = 10_000, 100_000
# The games being played. Each has a board for its next shot to replace.
LIVE_GAMES = 4_000
AT_ONCE, FULL_LOAD_SHOTS = 50, 8_000
TARGET_MS = 100
RATE_STEP = 50
# Has no stored game.
SOLO_PLAYER = 1


def next_shot(discord, game):
    user_id, square = game.script.popleft()
    return discord.slash(user_id, "fire", game.channel_id, game.guild_id, square=square)


async def offer(host, shots, rate, seconds):
    """Send shots on a fixed schedule, answered or not. Time counts from when each was due."""
    process, waits = psutil.Process(host.process.pid), []

    def answered(due):
        def note(answer):
            assert not answer.result()["flags"] & EPHEMERAL, answer.result()["content"]
            waits.append(time.perf_counter() - due)

        return note

    # A collection in this process would be counted as the bot's delay.
    gc.collect()
    gc.disable()
    cpu, start, total = sum(process.cpu_times()[:2]), time.perf_counter(), int(rate * seconds)
    for number in range(total):
        due = start + number / rate
        await asyncio.sleep(due - time.perf_counter())
        (await host.discord.send(next(shots))).add_done_callback(answered(due))
    await host.discord.until(lambda: len(waits) == total, 120)
    gc.enable()
    host.discord.messages.clear()
    return {
        "median ms": statistics.median(waits) * 1000,
        "p99 ms": statistics.quantiles(waits, n=100)[98] * 1000,
        "CPU ms a shot": (sum(process.cpu_times()[:2]) - cpu) / total * 1000,
        **memory(host),
    }


async def flat_out(host, shots, total):
    """Send each shot as soon as one is answered. Returns the CPU ms a shot, and shots a second."""
    process, remaining = psutil.Process(host.process.pid), islice(shots, total)

    async def keep_firing():
        for shot in remaining:
            answer = await (await host.discord.send(shot))
            assert not answer["flags"] & EPHEMERAL, answer["content"]

    cpu, start = sum(process.cpu_times()[:2]), time.perf_counter()
    await asyncio.gather(*(keep_firing() for _ in range(AT_ONCE)))
    rate = total / (time.perf_counter() - start)
    await asyncio.sleep(1)
    return (sum(process.cpu_times()[:2]) - cpu) / total * 1000, rate


async def measure(label, host, shots, players, options):
    """Returns the CPU a shot, at the steady rate and at full load."""
    launched = time.perf_counter()
    await host.start(LOG_LEVEL="INFO")
    await host.discord.ask(next(shots))
    first_answer = time.perf_counter() - launched
    await flat_out(host, shots, players)
    figures = await offer(host, shots, options.rate, options.seconds)
    report(label, figures | {"first answer s": first_answer})
    cpu, rate = await flat_out(host, shots, FULL_LOAD_SHOTS)
    report(f"{label}, at full load", {"CPU ms a shot": cpu, "shots a second": rate})
    return figures["CPU ms a shot"], cpu


def report(label, figures):
    cells = (f"{name} {round(value, 2)}" for name, value in figures.items())
    print(f"{label}: {', '.join(cells)}", flush=True)


async def look_ups(discord):
    for command in ("stats", "history", "leaderboard"):
        waits = []
        for _ in range(15):
            started = time.perf_counter()
            await discord.ask(discord.slash(BUSY_PLAYER, command, guild_id=BUSY_GUILD))
            waits.append((time.perf_counter() - started) * 1000)
        report(f"/{command}", {"median ms": statistics.median(waits), "slowest ms": max(waits)})


async def with_workers(host):
    """Memory after each step of a whole game against the computer, and at its highest."""
    discord, player, readings = host.discord, SOLO_PLAYER, []

    async def watch():
        while True:
            readings.append(memory(host))
            await asyncio.sleep(0.05)

    report("With no worker", memory(host))
    watching = asyncio.create_task(watch())
    await discord.ask(discord.slash(player, "challenge", level="hard"))
    panel = await discord.sees("Your fleet", player + DM_OFFSET)
    await discord.ask(discord.press(player, panel, "ready"))
    await discord.sees("coin toss")
    for square in RULE_SETS["classic"].squares:
        await discord.ask(host.shot(player, square))
        if not has(await discord.sees(f"Player{player} fires at {square}:"), "row"):
            break
    await discord.until(lambda: any(has(each, "replay") for each in discord.messages))
    report("With the computer's worker", memory(host))
    for command in ("review", "replay"):
        discord.messages.clear()
        started = time.perf_counter()
        await discord.ask(discord.slash(player, command))
        await discord.until(lambda: discord.messages)
        report(f"First /{command} with a worker", {"s": time.perf_counter() - started})
    watching.cancel()
    report("With both workers", memory(host))
    report("At the peak", {name: max(each[name] for each in readings) for name in readings[0]})


def memory(host):
    """RSS counts a shared page in every process. PSS, which only Linux has, counts it once."""
    process, total = psutil.Process(host.process.pid), {"RSS MB": 0, "PSS MB": 0}
    for each in [process, *process.children()]:
        with suppress(psutil.NoSuchProcess):
            used = each.memory_full_info()
            total["RSS MB"] += used.rss / 2**20
            total["PSS MB"] += getattr(used, "pss", math.nan) / 2**20
    return total


async def empty(discord, folder):
    folder.mkdir()
    host = Host(discord, folder)
    try:
        await host.start(LOG_LEVEL="INFO")
        await discord.until(lambda: discord.commands)
        await with_workers(host)
    finally:
        await host.stop()


async def most_held(host, shots):
    for rate in count(RATE_STEP, RATE_STEP):
        figures = await offer(host, shots, rate, 10)
        report(f"{rate} shots a second", figures)
        if figures["p99 ms"] > TARGET_MS:
            break
    print(f"Most held for 10 s with p99 within {TARGET_MS} ms: {rate - RATE_STEP} shots a second")


async def stored(discord, folder, share, options, bare_cpu):
    folder.mkdir()
    host = Host(discord, folder)
    games = seed(host.database, int(OPEN_GAMES * share), int(FINISHED_GAMES * share))
    shots = (next_shot(discord, game) for game in cycle(games[:LIVE_GAMES]))
    label = f"{len(games):,} open and {int(FINISHED_GAMES * share):,} finished games"
    try:
        cpu = await measure(label, host, shots, len(games[:LIVE_GAMES]), options)
        steady, full = (ours / bare for ours, bare in zip(cpu, bare_cpu, strict=True))
        megabytes = host.database.stat().st_size / 2**20
        report(
            label,
            {"times the bare bot's CPU": steady, "at full load": full, "database MB": megabytes},
        )
        if share == 1:
            await look_ups(discord)
            await most_held(host, shots)
            await with_workers(host)
    finally:
        await host.stop()


async def main(options):
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        folder = Path(scratch)
        async with Loopback() as discord:
            print("On an empty database")
            await empty(discord, folder / "empty")
        if options.memory:
            return
        async with Loopback(checking=False) as discord:
            bare = Host(discord, folder, launcher=BARE_BOT)
            try:
                shots = (bare.shot(1_000 + n, "D5") for n in cycle(range(LIVE_GAMES)))
                bare_cpu = await measure("bare bot", bare, shots, LIVE_GAMES, options)
            finally:
                await bare.stop()
            for share in options.shares:
                await stored(discord, folder / str(share), share, options, bare_cpu)
        if options.kills:
            async with Loopback() as discord:
                host = Host(discord, folder)
                try:
                    audit = await play_through_kills(host, options.kills, Random(9))
                    report(f"{options.kills} kills", audit)
                finally:
                    await host.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200, help="shots a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--shares", type=float, nargs="*", default=[0.1, 1], help="of the games")
    parser.add_argument("--kills", type=int, default=1_000)
    parser.add_argument("--memory", action="store_true", help="only that, on an empty database")
    parser.add_argument("--folder", help="for the databases: a real disk, not a RAM disk")
    asyncio.run(main(parser.parse_args()))
