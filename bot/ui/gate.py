"""Drops requests that Discord delivers twice, counts each player's rate, and takes turns."""

import asyncio
from collections import deque
from enum import Enum, auto
from itertools import count
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.game.match import MINUTE
from bot.referee.desk import Clock

_REMEMBERED = 20_000


class Cost(Enum):
    """Which of a player's rate limits a request counts against."""

    # Whatever plays or ends a game is never limited.
    FREE = auto()
    COMMAND = auto()
    FILE = auto()
    ERASURE = auto()


class Duplicates:
    """Covers any request within one run. Moves and challenges are also checked on disk."""

    def __init__(self) -> None:
        self._order: deque[int] = deque()
        self._seen: set[int] = set()

    def seen_before(self, request_id: int) -> bool:
        if request_id in self._seen:
            return True
        self._seen.add(request_id)
        self._order.append(request_id)
        if len(self._order) > _REMEMBERED:
            self._seen.remove(self._order.popleft())
        return False


class Rate:
    def __init__(self, most: int, clock: Clock, seconds: int = MINUTE) -> None:
        self._most = most
        self._counts: TTLCache[int, count[int]] = TTLCache(_REMEMBERED, seconds, timer=clock)

    def excess(self, user_id: int) -> int:
        """Count a request, and return how far over the limit it is."""
        return max(0, next(self._counts.setdefault(user_id, count(1))) - self._most)


class Locks:
    """A lock for each match, which exists only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, match_id: int) -> asyncio.Lock:
        return self._locks.setdefault(match_id, asyncio.Lock())
