"""Many parties of eight at once, over loopback: the time to answer a pick."""

import argparse
import asyncio
import gc
import statistics
import time
from random import Random

from benchmarks.driving import cpu_ms, hosting, memory, report
from tests.support.partying import pick, start_party

_FIRST_CHANNEL, _FIRST_PLAYER, _SEATS = 50_000, 100_000, 8


async def play(discord, user, panel, options, waits):
    """They think for a while over each round, once their panel shows it."""
    rng, until = Random(user), time.monotonic() + options.seconds
    while time.monotonic() < until and panel["components"]:
        await asyncio.sleep(rng.uniform(2, options.thinking))
        if answer := await pick(discord, user, panel, rng, waits.append):
            while panel["embeds"] == answer["embeds"] and time.monotonic() < until:  # noqa: ASYNC110
                await asyncio.sleep(0.5)


async def main(options):
    async with hosting() as host:
        await host.start(LOG_LEVEL="INFO")
        discord, panels, waits = host.discord, {}, []
        for number in range(options.parties):
            users = range(first := _FIRST_PLAYER + number * _SEATS, first + _SEATS)
            panels |= await start_party(discord, users, _FIRST_CHANNEL + number)
        await discord.until(lambda: all(panel["components"] for panel in panels.values()))
        # A collection in this process would be counted as the bot's delay.
        gc.collect()
        gc.disable()
        cpu, start = cpu_ms(host), time.monotonic()
        await asyncio.gather(*(play(discord, *each, options, waits) for each in panels.items()))
        seconds = time.monotonic() - start
        figures = {
            "picks a second": len(waits) / seconds,
            "median ms": statistics.median(waits) * 1000,
            "p99 ms": statistics.quantiles(waits, n=100)[98] * 1000,
            "share of a core": (cpu_ms(host) - cpu) / 1000 / seconds,
        }
        report(f"{options.parties} parties", figures | memory(host))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parties", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--thinking", type=float, default=20, help="the most seconds over a pick")
    asyncio.run(main(parser.parse_args()))
