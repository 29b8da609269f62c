"""Drives the real process over loopback, beside a bare discord.py bot."""

import argparse
import asyncio
import gc
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random

import psutil

from benchmarks.seed import BUSY_GUILD, BUSY_PLAYER, seed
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
RATE_STEP = 100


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
    gc.freeze()
    cpu, start, total = sum(process.cpu_times()[:2]), time.perf_counter(), int(rate * seconds)
    for number in range(total):
        due = start + number / rate
        await asyncio.sleep(due - time.perf_counter())
        (await host.discord.send(next(shots))).add_done_callback(answered(due))
    await host.discord.until(lambda: len(waits) == total, 120)
    host.discord.messages.clear()
    return {
        "median ms": statistics.median(waits) * 1000,
        "p99 ms": statistics.quantiles(waits, n=100)[98] * 1000,
        "CPU ms a shot": (sum(process.cpu_times()[:2]) - cpu) / total * 1000,
        "memory MB": memory(host),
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
    """Memory once the computer has moved and a review has been drawn."""
    discord, player = host.discord, BUSY_PLAYER
    await discord.ask(discord.slash(player, "challenge", level="hard"))
    panel = await discord.sees("Your fleet", player + DM_OFFSET)
    await discord.ask(discord.press(player, panel, "ready"))
    await discord.sees("coin toss")
    await discord.ask(discord.slash(player, "fire", square="A1"))
    await discord.sees("Computer fires")
    for command, text in (
        ("review", "Review of"),
        ("replay", ", game "),
    ):
        started = time.perf_counter()
        await discord.ask(discord.slash(player, command, guild_id=BUSY_GUILD))
        await discord.sees(text)
        report(f"First /{command} with a worker", {"s": time.perf_counter() - started})
    report("With both workers", {"memory MB": memory(host)})


def memory(host):
    process = psutil.Process(host.process.pid)
    return sum(each.memory_info().rss for each in [process, *process.children()]) / 2**20


async def most_held(host, shots, rate):
    while True:
        figures = await offer(host, shots, rate + RATE_STEP, 10)
        report(f"{rate + RATE_STEP} shots a second", figures)
        if figures["p99 ms"] > TARGET_MS:
            break
        rate += RATE_STEP
    print(f"Most held for 10 s with p99 within {TARGET_MS} ms: {rate} shots a second")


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
            await most_held(host, shots, options.rate)
            await with_workers(host)
    finally:
        await host.stop()


async def main(options):
    with tempfile.TemporaryDirectory(dir=options.folder) as scratch:
        folder = Path(scratch)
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
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--folder", help="for the databases: a real disk, not a RAM disk")
    asyncio.run(main(parser.parse_args()))
