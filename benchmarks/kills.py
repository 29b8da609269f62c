"""Kills the real process during play, again and again, and audits what it kept."""

import argparse
import asyncio
from random import Random

from benchmarks.driving import hosting, report
from tests.support.kills import play_through_kills


async def main(kills):
    async with hosting(checking=True) as host:
        report(f"{kills} kills", await play_through_kills(host, kills, Random(9)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1_000)
    asyncio.run(main(parser.parse_args().kills))
