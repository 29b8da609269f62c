"""Dealing each day's ocean, and closing it the next morning."""

from calendar import SUNDAY
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bot.core import outbox, timers
from bot.core.actor import Actor
from bot.core.jobs import owe_job
from bot.core.scrubbing import ask_for_scrub
from bot.core.transaction import Transaction
from bot.core.venues import in_server
from bot.features.daily.model import WEEK, DailyOcean, Rank, WeekRank
from bot.features.daily.service import streaks
from bot.features.daily.store import oceans
from bot.features.duel.model import Player
from bot.features.server import store as settings
from bot.features.server.service import managed_server, zone_of
from bot.game.dealing import deal
from bot.game.ships import Fleet

# Stored: the kinds of a timer, a message and a job, and the name of a server's setting.
CLOSE, POST, PAR, CHANNEL = "daily-close", "daily-post", "daily-par", "daily_channel"
# On the next day, so that a hunt begun before midnight can end before its fleet is shown.
CLOSING_TIME = time(8)


class ClosedDay(NamedTuple):
    ocean: DailyOcean
    fleet: Fleet
    table: list[Rank]
    unplaced: list[Player]
    # Only after a Sunday.
    week: list[WeekRank]
    server_streak: int


def whose(actor: Actor) -> tuple[int, int]:
    return (actor.guild_id, 0) if actor.guild_id else (0, actor.id)


def today(tx: Transaction, actor: Actor) -> date:
    return datetime.fromtimestamp(tx.now, zone_of(tx, actor.guild_id)).date()


def todays_ocean(tx: Transaction, actor: Actor) -> DailyOcean:
    """It is dealt when first asked for, from the system's randomness and nothing else."""
    day = today(tx, actor)
    # A change of time zone can bring back a day that has closed.
    while (ocean := oceans.ocean_on(tx, whose(actor), day)) and ocean.closes_at <= tx.now:
        day += timedelta(1)
    return ocean or _dealt(tx, actor, day)


def _dealt(tx: Transaction, actor: Actor, day: date) -> DailyOcean:
    rules = WEEK[day.weekday()]
    closes_at = datetime.combine(day + timedelta(1), CLOSING_TIME, zone_of(tx, actor.guild_id))
    oceans.add_ocean(tx, whose(actor), day, rules, deal(rules, tx.dice()), closes_at.timestamp())
    ocean = oceans.ocean_on(tx, whose(actor), day)
    assert ocean
    owe_job(tx, PAR, ocean.as_owner)
    if ocean.guild_id:
        timers.set_timer(tx, CLOSE, ocean.as_owner, ocean.closes_at)
    return ocean


def close(tx: Transaction, ocean_id: int) -> None:
    if oceans.drop_forgotten_hunters(tx, ocean_id):
        ask_for_scrub(tx.db, tx.now)
    ocean = oceans.ocean(tx, ocean_id)
    if ocean and (channel_id := channel_of(tx, ocean.guild_id)) and oceans.was_hunted(tx, ocean):
        outbox.owe(tx, POST, ocean.as_owner, in_server(ocean.guild_id, channel_id).channel)


def closed_day(tx: Transaction, ocean_id: int) -> ClosedDay | None:
    """The one exit for an ocean's fleet. Only its closing owes the post that asks for this."""
    if (ocean := oceans.ocean(tx, ocean_id)) is None:
        return None
    table, run = oceans.table(tx, ocean), streaks.up_to(tx, ocean, None)
    week = oceans.week(tx, ocean) if ocean.day.weekday() == SUNDAY else []
    return ClosedDay(ocean, oceans.fleet(tx, ocean), table, oceans.unplaced(tx, ocean), week, run)


def channel_of(tx: Transaction, guild_id: int) -> int | None:
    return int(settings.setting(tx, guild_id, CHANNEL) or 0) or None


def was_never_asked(tx: Transaction, guild_id: int) -> bool:
    """For the morning post. One that was turned off is not offered again."""
    return bool(guild_id) and settings.setting(tx, guild_id, CHANNEL) is None


def set_channel(tx: Transaction, guild_id: int, channel_id: int | None) -> None:
    settings.choose(tx, guild_id, CHANNEL, channel_id or 0)


def post_here(tx: Transaction, actor: Actor) -> None:
    set_channel(tx, managed_server(actor), actor.channel_id)


def forget_channel(tx: Transaction, channel_id: int) -> None:
    settings.unset_everywhere(tx, CHANNEL, channel_id)
