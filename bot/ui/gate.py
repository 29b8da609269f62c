"""Drops requests that Discord delivers twice, and counts each player's rate."""

from collections import deque
from enum import Enum, auto
from itertools import count

from cachetools import TTLCache

from bot.game.match import MINUTE
from bot.referee.desk import Clock

_REMEMBERED = 20_000


class Cost(Enum):
    """Which of a player's rate limits a request counts against."""

    MOVE = auto()
    COMMAND = auto()
    FILE = auto()


class Repeats:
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
    def __init__(self, per_minute: int, clock: Clock) -> None:
        self._per_minute = per_minute
        self._counts: TTLCache[int, count[int]] = TTLCache(_REMEMBERED, MINUTE, timer=clock)

    def excess(self, user_id: int) -> int:
        """Count a request, and return how far over the limit it puts this minute."""
        return max(0, next(self._counts.setdefault(user_id, count(1))) - self._per_minute)
