"""Driving the real process over loopback, and measuring it."""

import asyncio
import math
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.seed import FOLDER, copy_of_seeded
from tests.support.host import Host
from tests.support.loopback import EPHEMERAL, Loopback

# The games being played. Each has a board for its next shot to replace.
LIVE_GAMES = 4_000
AT_ONCE = 50


@asynccontextmanager
async def hosting(*, checking=False, **options):
    """In a folder on the same disk as the checkout, since a RAM disk would flatter it."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
        async with Loopback(checking=checking) as discord:
            host = Host(discord, Path(folder), **options)
            try:
                yield host
            finally:
                await host.stop()


async def warmed_up(host, share):
    """Starts it on a seeded database, and has each live player fire once. Returns more shots."""
    games = copy_of_seeded(host.database, share)[:LIVE_GAMES]
    shots = (_next_shot(host.discord, game) for game in cycle(games))
    await host.start(LOG_LEVEL="INFO")
    await flat_out(host, shots, 2 * len(games))
    return shots


def _next_shot(discord, game):
    user_id, square = game.script.popleft()
    return discord.slash(user_id, "fire", game.channel_id, game.guild_id, square=square)


async def flat_out(host, shots, total):
    """Send each shot as soon as one is answered. Returns the CPU ms a shot, and shots a second."""
    remaining = islice(shots, total)

    async def keep_firing():
        for shot in remaining:
            answer = await (await host.discord.send(shot))
            assert not answer["flags"] & EPHEMERAL, answer["content"]

    cpu, start = cpu_ms(host), time.perf_counter()
    await asyncio.gather(*(keep_firing() for _ in range(AT_ONCE)))
    rate = total / (time.perf_counter() - start)
    # Edits that are still owed count too.
    used = 0
    while used + 20 < (used := cpu_ms(host)):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return (used - cpu) / total, rate


def cpu_ms(host):
    return sum(psutil.Process(host.process.pid).cpu_times()[:2]) * 1000


def memory(host):
    """RSS counts a shared page in every process. PSS, which only Linux has, counts it once."""
    process, total = psutil.Process(host.process.pid), {"RSS MB": 0, "PSS MB": 0}
    for each in [process, *process.children()]:
        with suppress(psutil.NoSuchProcess):
            used = each.memory_full_info()
            total["RSS MB"] += used.rss / 2**20
            total["PSS MB"] += getattr(used, "pss", math.nan) / 2**20
    return total | {"the bot's own RSS MB": process.memory_info().rss / 2**20}


def report(label, figures):
    cells = (f"{name} {round(value, 2)}" for name, value in figures.items())
    print(f"{label}: {', '.join(cells)}", flush=True)
