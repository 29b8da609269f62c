"""A shot's CPU at full load, over a bare discord.py bot's, in paired runs."""

import argparse
import asyncio
import statistics
from pathlib import Path

from benchmarks.driving import flat_out, hosting, report, warmed_up

BARE_BOT = Path(__file__).with_name("bare_bot.py")
# The two take turns, since a shared core's speed changes from one second to the next.
ROUNDS, SHOTS_A_ROUND = 5, 1_000


async def paired_run(share, **options):
    """The CPU ms a shot, for the bare bot and then for this one."""
    async with hosting(launcher=BARE_BOT) as bare, hosting(**options) as ours:
        shots = {host: await warmed_up(host, share) for host in (bare, ours)}
        rounds = [
            [(await flat_out(host, shots[host], SHOTS_A_ROUND))[0] for host in shots]
            for _ in range(ROUNDS)
        ]
    return [statistics.mean(each) for each in zip(*rounds, strict=True)]


async def main(options):
    for share in options.shares:
        ratios = []
        for _ in range(options.pairs):
            bare, ours = await paired_run(share)
            ratios.append(ours / bare)
            report(f"{share} of the games", {"bare ms": bare, "ms": ours, "times": ratios[-1]})
        report(f"{share} of the games", {"median times": statistics.median(ratios)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shares", type=float, nargs="*", default=[0.1, 1], help="of the games")
    parser.add_argument("--pairs", type=int, default=5)
    asyncio.run(main(parser.parse_args()))
