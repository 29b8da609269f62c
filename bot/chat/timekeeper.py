"""The one loop that keeps time. Clocks run only while the bot can hear its players."""

import asyncio
import logging
from collections import defaultdict
from itertools import count

import discord
from discord.ext import tasks

from bot.chat.delivery.courier import Courier
from bot.chat.members import still_in
from bot.core import outbox, timers, uptime
from bot.core.jobs import Jobs
from bot.core.runner import Runner
from bot.core.time import MINUTE

log = logging.getLogger(__name__)

TICK_SECONDS = 5.0
# discord.py takes a minute to notice a silent gateway. That matters only to a clock this short.
_SHORT_CLOCK = 15 * MINUTE
_ANSWER_SECONDS = 2
# With no server to ask about, nobody loses on time until discord.py would have noticed.
_SURELY_NOTICED = MINUTE + 2 * TICK_SECONDS


class Timekeeper:
    def __init__(
        self, client: discord.Client, runner: Runner, courier: Courier, jobs: Jobs, interval: float
    ) -> None:
        self._client = client
        self._runner = runner
        self._courier = courier
        self._jobs = jobs
        self._interval = interval
        self._shards_up: set[int] = set()
        # Whether time has been lost since the last heartbeat.
        self._interrupted = True
        self._questions = count()

    def start(self) -> None:
        self._keep_time.change_interval(seconds=self._interval)
        self._keep_time.start()

    def stop(self) -> None:
        self._keep_time.cancel()

    @tasks.loop()
    async def _keep_time(self) -> None:
        await self._tick()
        self._runner.workers.stop_idle()
        try:
            await self._runner.database.finish_erasures(self._runner.clock())
        except Exception:
            log.exception("Could not finish an erasure, and will try again")

    async def connected(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        await self._tick()

    def disconnected(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self._interrupted = True

    async def _tick(self) -> None:
        if not self._shards_up or len(self._shards_up) != self._client.shard_count:
            return
        try:
            reconnected = False
            if await self._can_hear():
                reconnected, self._interrupted = self._interrupted, False
                await self._move_clocks(interrupted=reconnected)
            elif not self._interrupted:
                log.warning("Discord's gateway has gone quiet, so every clock has stopped")
                self._interrupted = True
            await self._jobs.wake_due()
            await self._courier.wake_due(reconnected=reconnected)
        except Exception:
            log.exception("Could not keep time")
            self._interrupted = True

    async def _can_hear(self) -> bool:
        """An open socket proves nothing, so each shard is asked a question that it must answer."""
        if not await self._runner.read(timers.any_due_within, _SHORT_CLOCK):
            return True
        servers = defaultdict(list)
        for guild in self._client.guilds:
            if not guild.unavailable:
                servers[guild.shard_id].append(guild)
        assert self._client.user
        me, turn = [self._client.user.id], next(self._questions)
        # In turns, so that one server's outage cannot hold every clock.
        asked = (still_in(its[turn % len(its)], me, _ANSWER_SECONDS) for its in servers.values())
        return None not in await asyncio.gather(*asked)

    async def _move_clocks(self, *, interrupted: bool) -> None:
        write, trouble = self._runner.write, self._courier.trouble
        if trouble.reason() and not await self._runner.read(outbox.has_messages):
            trouble.clear()
        await write(uptime.beat, self._interval, interrupted=interrupted, trouble=trouble.reason())
        can_ask = any(not guild.unavailable for guild in self._client.guilds)
        while await write(timers.ring_due, 0 if can_ask else _SURELY_NOTICED):
            pass
