"""Puts the parts together."""

from random import Random, SystemRandom

from bot.client import TICK_SECONDS, BattleshipBot, now
from bot.referee.desk import Clock, Referee
from bot.referee.workers import Workers
from bot.storage.database import Database
from cogs import COGS


async def assemble(
    database: Database,
    workers: Workers,
    *,
    clock: Clock = now,
    entropy: Random | None = None,
    tick_seconds: float = TICK_SECONDS,
) -> BattleshipBot:
    bot = BattleshipBot(Referee(database, clock, entropy or SystemRandom(), workers), tick_seconds)
    for cog in COGS:
        await bot.add_cog(cog(bot))
    return bot
