"""Keeps the whole bot within Discord's limits, whatever is owed."""

import asyncio
import time
from collections import deque
from http import HTTPStatus

import discord

from bot.core.time import MINUTE

# Discord allows 50. The rest is for threads, and for answers to DMs.
_CALLS_A_SECOND = 45
# A wait of this many seconds for a turn means that calls are queueing.
_A_QUEUE = 0.5
# Discord bans an address for 10,000 refused calls in this time.
_BAN_WINDOW = 10 * MINUTE
_REFUSALS_BEFORE_RETRIES_STOP = 500
_REFUSALS_BEFORE_ALL_STOP = 2_000
# What a call that failed with each status added to that count. discord.py tries a 429 five times.
_COUNTED: dict[int, int] = {
    HTTPStatus.UNAUTHORIZED: 1,
    HTTPStatus.FORBIDDEN: 1,
    HTTPStatus.TOO_MANY_REQUESTS: 5,
}


class Throttle:
    def __init__(self) -> None:
        self._turns: deque[float] = deque(maxlen=_CALLS_A_SECOND)
        self._refusals: deque[float] = deque()
        self._crowded_until = 0.0

    async def take_turn(self, calls: int) -> bool:
        """Wait for a place within the rate. Returns False if nothing may be sent for now."""
        if self._is_stopped():
            return False
        now = turn = time.monotonic()
        for _ in range(calls):
            turn = max(now, self._turns[0] + 1) if len(self._turns) == _CALLS_A_SECOND else now
            self._turns.append(turn)
        if turn > now + _A_QUEUE:
            self._crowded_until = turn + 1
        if turn > now:
            await asyncio.sleep(turn - now)
        return not self._is_stopped()

    async def take_spare_turn(self) -> bool:
        """For an edit, which waits for as long as other calls are queueing."""
        while (wait := self._crowded_until - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)
        return await self.take_turn(1)

    def count(self, error: Exception) -> None:
        if isinstance(error, discord.HTTPException):
            self._refusals.extend([time.monotonic()] * _COUNTED.get(error.status, 0))

    @property
    def allows_retries(self) -> bool:
        """Destinations known to be failing are the first to wait."""
        return self._recent_refusals() < _REFUSALS_BEFORE_RETRIES_STOP

    def _is_stopped(self) -> bool:
        return self._recent_refusals() >= _REFUSALS_BEFORE_ALL_STOP

    def _recent_refusals(self) -> int:
        while self._refusals and self._refusals[0] < time.monotonic() - _BAN_WINDOW:
            self._refusals.popleft()
        return len(self._refusals)
