"""`battleship demo`: the real bot in SimCord's look-alike of Discord, on a throwaway database."""

import asyncio
import tempfile
import time
import webbrowser
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import discord

from bot.cli.assembly import assemble
from bot.cli.exits import Stop
from bot.cli.logs import start_logging
from bot.cli.run import until_stopped
from bot.core.database import open_database
from bot.core.workers import Workers

_WELCOME = (
    "**Welcome!** Tap **Start** for a party against three computers.\n"
    "-# For a duel, view as Bob and accept Alice's challenge. Pick commands from the list that `/` "
    "opens, such as `/help`. There are no DMs or threads here, so open other games from `/games`."
)
_COMPUTERS = 3
# A longer gap is the machine sleeping.
_TICK, _LONGEST_TICK = 1, 5


async def demo(port: int | None, *, browser: bool) -> int:
    if not find_spec("simcord"):
        raise Stop('The demo needs an extra: use ./run demo, or pip install ".[demo]" in a clone.')
    start_logging("ERROR")
    with tempfile.TemporaryDirectory() as folder, closing(Workers()) as workers:
        await until_stopped(
            asyncio.create_task(_serve(Path(folder) / "demo.db", workers, port, browser))
        )
    return 0


async def _serve(path: Path, workers: Workers, port: int | None, browser: bool) -> None:
    import simcord

    async with open_database(path) as database:
        bot = await assemble(database, workers)
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=30) as env:
            # SimCord wraps this handler, and would show each refusal as a failed command.
            del bot.tree.on_error
            assert bot.user
            await bot.user.edit(username="Battleship")
            guild = env.create_guild("Harbour")
            channel = guild.create_text_channel("battleship")
            crew = guild.create_role("Crew", permissions=discord.Permissions(manage_guild=True))
            guest, alice, bob = people = [
                guild.add_member(env.create_user(name), roles=[crew])
                for name in ("Guest", "Alice", "Bob")
            ]
            await alice.slash(channel, "challenge", opponent=bob)
            await bot.get_partial_messageable(channel.id).send(_WELCOME)
            # A whole game with no change of viewer. It comes last, since a phone shows the bottom.
            card = (await guest.slash(channel, "party")).response
            assert card
            for _ in range(_COMPUTERS):
                await guest.click(card, label="Add computer")
            async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
                print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await _let_time_pass(env, preview)


async def _let_time_pass(env: Any, preview: Any) -> None:
    """SimCord's clock stands still unless it is moved, which must not overlap a visitor's tap."""
    turns, serve = asyncio.Lock(), preview._action

    async def serve_in_turn(*request: object) -> object:
        async with turns:
            # What a countdown is drawn against.
            preview.capture_time = env.now()
            return await serve(*request)

    preview._action = serve_in_turn
    closed, last = asyncio.ensure_future(preview.wait_closed()), env.now()
    wall = time.time()
    while not (await asyncio.wait([closed], timeout=_TICK))[0]:
        async with turns:
            sent, passed = len(env.http_requests), min(time.time() - wall, _LONGEST_TICK)
            # A bot that sleeps moves SimCord's clock too.
            await env.advance_time(max(0, passed - (env.now() - last).total_seconds()))
            wall, last = time.time(), env.now()
            if len(env.http_requests) > sent:
                await preview.refresh()
