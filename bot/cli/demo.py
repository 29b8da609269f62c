"""`battleship demo`: the real bot in SimCord's look-alike of Discord, on a throwaway database."""

import asyncio
import tempfile
import time
import webbrowser
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import discord

from bot.chat.client import now
from bot.cli.assembly import assemble
from bot.cli.exits import Stop
from bot.cli.logs import start_logging
from bot.cli.run import until_stopped
from bot.core.database import open_database
from bot.core.workers import Workers

_WELCOME = (
    "**Welcome!** To play the computer, tap **Place fleet** above, then **Ready**. "
    "Scroll down for each reply.\n"
    "- For two players, set “Viewing as” to Bob, and accept Alice's challenge.\n"
    "- Pick each command from the list that `/` opens, or it is posted as chat. "
    "To type a fleet, tap **Type**.\n"
    "- `/help` lists the rest. You are a moderator.\n"
    "- This demo has no DMs, and no deadline passes. It cannot show a thread, where a "
    "tournament's games and your second game go: open those from `/games`."
)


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
        # SimCord's clock stands still, and a rate limit would then never lift.
        started = time.time()
        bot = await assemble(database, workers, clock=lambda: now() + time.time() - started)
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
            # A whole game with no change of viewer. It comes late, since a phone shows the bottom.
            await guest.slash(channel, "challenge", rules="quick", level="normal")
            await bot.get_partial_messageable(channel.id).send(_WELCOME)
            async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
                print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
