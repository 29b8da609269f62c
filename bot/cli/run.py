"""`battleship run`: stay connected until told to stop."""

import asyncio
import gc
import logging
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from discord.backoff import ExponentialBackoff

from bot.chat.client import BattleshipBot
from bot.cli.assembly import assemble
from bot.cli.diagnosis import diagnose, is_wrong_token
from bot.cli.exits import Stop
from bot.cli.logs import start_logging
from bot.cli.settings import WRONG_TOKEN, checked_token
from bot.config import Settings
from bot.core.backups import check_not_lost, keep_daily
from bot.core.database import Database, StorageFailure, open_database
from bot.core.files import explain
from bot.core.restores import catch_up_if_restored
from bot.core.workers import Workers

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 60
_CLOSING_SECONDS = 2


async def run(settings: Settings) -> int:
    token = checked_token(settings)
    start_logging(settings.log_level, token)
    path = settings.database_path.absolute()
    check_not_lost(path)
    async with open_database(path) as database:
        log.info("Using the database at %s", path)
        collect_less()
        backing_up = [asyncio.create_task(keep_daily(path))] if settings.daily_backups else []
        try:
            with closing(Workers()) as workers:
                await until_stopped(
                    asyncio.create_task(_stay_connected(database, path, workers, token))
                )
        finally:
            for task in backing_up:
                task.cancel()
            await asyncio.gather(*backing_up, return_exceptions=True)
    return 0


def collect_less() -> None:
    # What the imports made lives for good. Scanning it again would only pause games.
    gc.freeze()
    # A shot makes thousands of objects that are soon gone. Rarer collections would be too long.
    gc.set_threshold(8_000)


async def until_stopped(work: asyncio.Task[None]) -> None:
    """Wait for a task, cancelling it on SIGTERM, on Ctrl-C, or when the terminal closes."""

    def stop(why: signal.Signals) -> None:
        log.info("Stopping on %s", why.name)
        work.cancel()

    # Windows has no such handlers; there, asyncio cancels on Ctrl-C by itself.
    if sys.platform != "win32":
        outlives_terminal = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        for each in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)[: 3 - outlives_terminal]:
            asyncio.get_running_loop().add_signal_handler(each, stop, each)
    with suppress(asyncio.CancelledError):
        await work


async def _stay_connected(database: Database, path: Path, workers: Workers, token: str) -> None:
    """discord.py resumes a dropped gateway itself. This covers the failures that it gives up on."""
    backoff = ExponentialBackoff()
    while True:
        try:
            await _connect(database, path, workers, token)
        except (StorageFailure, sqlite3.DatabaseError) as error:
            raise explain(error.__cause__ or error, path) from None
        except Exception as error:
            if is_wrong_token(error):
                raise Stop(WRONG_TOKEN) from None
            log.warning("%s The bot will try again.", diagnose(error))
            log.debug("The connection failed here", exc_info=error)
        await asyncio.sleep(min(1 + backoff.delay(), _LONGEST_BACKOFF))


async def _connect(database: Database, path: Path, workers: Workers, token: str) -> None:
    bot = await assemble(database, workers)
    try:
        await bot.login(token)
        await catch_up_if_restored(bot.runner, path)
        await bot.wait_to_log_in()
        await bot.connect()
    finally:
        await hang_up(bot)


async def hang_up(bot: BattleshipBot) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(bot.close(), _CLOSING_SECONDS)
