"""Puts the parts together."""

from random import Random, SystemRandom

from bot.chat.client import BattleshipBot, now
from bot.chat.timekeeper import TICK_SECONDS
from bot.cli.features import FEATURES, hooks
from bot.core.database import Database
from bot.core.runner import Runner
from bot.core.time import Clock
from bot.core.workers import Workers


async def assemble(
    database: Database,
    workers: Workers,
    *,
    clock: Clock = now,
    entropy: Random | None = None,
    tick_seconds: float = TICK_SECONDS,
) -> BattleshipBot:
    runner = Runner(database, hooks(), clock, entropy or SystemRandom(), workers)
    bot = BattleshipBot(runner, tick_seconds)
    for feature in FEATURES:
        await bot.add_cog(feature(bot))
    return bot
