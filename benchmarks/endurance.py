"""Whole games, one after another, for hours. The outbox and the memory must not grow."""

import argparse
import asyncio
import time
from itertools import count

from benchmarks.driving import hosting, memory, report
from bot.game.rules import RULE_SETS
from tests.support.controls import on_turn
from tests.support.fleets import TYPED, ship_squares, water_squares

_RULES = RULE_SETS["classic"]
_CHANNELS, _PAIRS = 20, 2_000
_FIRST_CHANNEL, _FIRST_PLAYER = 50_000, 100_000


async def whole_game(host, number, between_shots):
    discord, channel = host.discord, _FIRST_CHANNEL + number % _CHANNELS
    one = _FIRST_PLAYER + number % _PAIRS * 2
    pair = (one, one + 1)

    def ask(user, command, **options):
        return discord.ask(discord.slash(user, command, channel, **options))

    card = await ask(one, "challenge", opponent=pair[1])
    await discord.ask(discord.press(pair[1], card, "accept"))
    for player in pair:
        await asyncio.sleep(between_shots)
        panel = await ask(player, "place", fleet=TYPED["classic"])
        await discord.ask(discord.press(player, panel, "ready"))
    first = on_turn(await ask(one, "board"))
    turns = zip(ship_squares(_RULES), water_squares(_RULES), strict=False)
    for shot, square in enumerate([square for turn in turns for square in turn][:-1]):
        await asyncio.sleep(between_shots)
        answer = await ask(sum(pair) - first if shot % 2 else first, "fire", square=str(square))
    assert "wins!" in answer["content"], answer["content"]


async def main(options):
    async with hosting() as host, asyncio.TaskGroup() as games:
        await host.start(LOG_LEVEL="INFO")
        start, reports = time.monotonic(), count(1)
        report_at = start + options.every * next(reports)
        for number in range(int(options.minutes * 60 * options.rate)):
            await asyncio.sleep(start + number / options.rate - time.monotonic())
            games.create_task(whole_game(host, number, options.between_shots))
            if time.monotonic() >= report_at:
                report_at = start + options.every * next(reports)
                [(owed,)] = host.sql("SELECT count(*) FROM outbox")
                minutes = (time.monotonic() - start) / 60
                report(f"{minutes:.1f} min", {"games": number, "rows owed": owed, **memory(host)})
                host.discord.forget_oldest()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=float, default=6, help="new games a second")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--between-shots", type=float, default=1, help="seconds")
    parser.add_argument("--every", type=float, default=60, help="seconds between reports")
    asyncio.run(main(parser.parse_args()))
