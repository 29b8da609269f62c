"""`battleship demo`: the real bot in SimCord's look-alike of Discord, on a throwaway database."""

import asyncio
import tempfile
import time
import webbrowser
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from bot.chat.client import now
from bot.cli.assembly import assemble
from bot.cli.exits import Stop
from bot.cli.logs import start_logging
from bot.cli.run import until_stopped
from bot.core.database import open_database
from bot.core.workers import Workers

_WELCOME = (
    "Welcome! Use “Viewing as” above to be Alice, Bob or me. "
    "As Alice, type /challenge and pick Bob, or Battleship to play the computer. "
    "Or start with /help. "
    "This demo has no DMs, so place your ships with the Place fleet button."
)


async def demo(port: int | None, *, browser: bool) -> int:
    if not find_spec("simcord"):
        raise Stop("The demo needs an extra: use ./run demo, or pip install '.[demo]' in a clone.")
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
        # SimCord would count the bot's refusals as errors.
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=30) as env:
            assert bot.user
            await bot.user.edit(username="Battleship")
            guild = env.create_guild("Harbour")
            channel = guild.create_text_channel("battleship")
            people = [guild.add_member(env.create_user(n)) for n in ("Alice", "Bob", "Spectator")]
            await people[-1].send(channel, _WELCOME)
            async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
                print(f"The demo is at {preview.url}\nPress Ctrl-C to stop.", flush=True)
                if browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await preview.wait_closed()
