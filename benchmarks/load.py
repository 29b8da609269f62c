"""The time to answer at a steady rate of shots, and the memory that workers add."""

import argparse
import asyncio
import gc
import statistics
import time
from itertools import count

from benchmarks.driving import cpu_ms, hosting, memory, report, warmed_up
from bot.game.rules import RULE_SETS
from tests.support.controls import has
from tests.support.loopback import EPHEMERAL
from tests.support.payloads import DM_OFFSET

TARGET_MS = 100
RATE_STEP = 100
# Has no stored game.
SOLO_PLAYER = 1


async def offer(host, shots, rate, seconds):
    """Send shots on a fixed schedule, answered or not. Time counts from when each was due."""
    waits = []

    def answered(due):
        def note(answer):
            assert not answer.result()["flags"] & EPHEMERAL, answer.result()["content"]
            waits.append(time.perf_counter() - due)

        return note

    # A collection in this process would be counted as the bot's delay.
    gc.collect()
    gc.disable()
    cpu, start, total = cpu_ms(host), time.perf_counter(), int(rate * seconds)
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
        "CPU ms a shot": (cpu_ms(host) - cpu) / total,
        **memory(host),
    }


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


async def most_held(host, shots):
    for rate in count(RATE_STEP, RATE_STEP):
        figures = await offer(host, shots, rate, 10)
        report(f"{rate} shots a second", figures)
        if figures["p99 ms"] > TARGET_MS:
            break
    print(f"Most held for 10 s with p99 within {TARGET_MS} ms: {rate - RATE_STEP} shots a second")


async def main(options):
    async with hosting() as host:
        print("On an empty database")
        await host.start(LOG_LEVEL="INFO")
        await host.discord.until(lambda: host.discord.commands)
        await with_workers(host)
    for share in options.shares:
        async with hosting() as host:
            shots = await warmed_up(host, share)
            report(f"{share} of the games", await offer(host, shots, options.rate, options.seconds))
            if share == 1:
                await most_held(host, shots)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200, help="shots a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--shares", type=float, nargs="*", default=[0.1, 1], help="of the games")
    asyncio.run(main(parser.parse_args()))
