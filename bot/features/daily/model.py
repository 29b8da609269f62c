"""A day's ocean and the hunts of it, without the fleet."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from bot.core.owed import Destination, Owner
from bot.core.venues import in_server
from bot.features.duel.model import Player
from bot.game.rules import Naming, Rules
from bot.game.view import Hunt

# From Monday. Small oceans on most days keep a hunt to a couple of minutes.
WEEK = (
    Rules("quick"),
    Rules("quick", touching=False),
    Rules("quick", naming=Naming.NEVER),
    Rules(touching=False),
    Rules("quick", naming=Naming.EVERY_HIT),
    Rules(naming=Naming.EVERY_HIT),
    Rules(),
)


class DailyOcean(NamedTuple):
    id: int
    # One of these is 0: a server's ocean has no user, and a private one has no server.
    guild_id: int
    user_id: int
    day: date
    rules: Rules
    closes_at: float
    par: int | None

    @property
    def as_owner(self) -> Owner:
        return Owner("ocean", self.id)


class Attempt(NamedTuple):
    """One player's hunt of that ocean."""

    ocean: DailyOcean
    hunt: Hunt
    finished_at: float | None = None

    @property
    def shots(self) -> int:
        return len(self.hunt.answers)

    @property
    def late(self) -> bool:
        return self.finished_at is not None and self.finished_at >= self.ocean.closes_at


class Rank(NamedTuple):
    # Equal scores share one.
    place: int
    player: Player
    shots: int


class WeekRank(NamedTuple):
    place: int
    player: Player
    hunts: int
    over_par: int


class Card(NamedTuple):
    """One channel's message of a day's results."""

    id: int
    ocean_id: int
    guild_id: int
    channel_id: int

    @property
    def as_owner(self) -> Owner:
        return Owner("daily-card", self.id)

    @property
    def channel(self) -> Destination:
        return in_server(self.guild_id, self.channel_id).channel


def streak(days: Collection[date], excused: Collection[tuple[date, date]], until: date) -> int:
    """Days in a row, ending on that one. Those in an excused span break no streak."""
    length, day = 0, until
    while day in days or any(first <= day <= last for first, last in excused):
        length += day in days
        day -= timedelta(1)
    return length
