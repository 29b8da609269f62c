"""How often one person may ask for a kind of thing. Whatever plays or ends a game has no limit."""

from itertools import count
from typing import NamedTuple

from cachetools import FIFOCache, TTLCache

from bot.core.refusals import Refused
from bot.core.time import MINUTE, Clock
from bot.language import Phrase, phrase

_REMEMBERED = 20_000
_TOO_FAST = phrase("That's a lot at once. Try again in a minute. Shots and fleets still work.")


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int = MINUTE
    reason: Phrase = _TOO_FAST

    def refusal(self) -> Refused:
        return Refused(self.reason, count=self.most)


COMMANDS = Limit("commands", 60)
# Reviews, replays, sheets and exports.
FILES = Limit("files", 12)

# For a command's `extras`. Without one, it counts against COMMANDS.
UNLIMITED = {"limit": None}
MAKES_A_FILE = {"limit": FILES}


class Rates:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._counts: dict[Limit, TTLCache[int, count[int]]] = {}
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)

    def seen_before(self, request_id: int) -> bool:
        """Discord can deliver a request twice. Moves and challenges are also checked on disk."""
        seen = request_id in self._seen
        self._seen[request_id] = None
        return seen

    def excess(self, limit: Limit, user_id: int) -> int:
        """Count a request, and return how far over the limit it is."""
        if limit not in self._counts:
            self._counts[limit] = TTLCache(_REMEMBERED, limit.seconds, timer=self._clock)
        return max(0, next(self._counts[limit].setdefault(user_id, count(1))) - limit.most)
