"""Dealing each day's ocean, and closing it the next morning."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bot.core import outbox, timers
from bot.core.actor import Actor
from bot.core.jobs import owe_job
from bot.core.scrubbing import ask_for_scrub
from bot.core.transaction import Transaction
from bot.core.venues import in_server
from bot.features.daily import store
from bot.features.daily.model import WEEK, DailyOcean, Rank
from bot.features.daily.service import streaks
from bot.features.server import store as settings
from bot.features.server.service import zone_of
from bot.game.dealing import deal
from bot.game.ships import Fleet

# Stored: the kinds of a timer, a message and a job, and the name of a server's setting.
CLOSE, POST, PAR, CHANNEL = "daily-close", "daily-post", "daily-par", "daily_channel"
# On the next day, so that a hunt begun before midnight can end before its fleet is shown.
CLOSING_TIME = time(8)


class ClosedDay(NamedTuple):
    ocean: DailyOcean
    fleet: Fleet
    winners: list[Rank]
    finishers: int
    server_streak: int


def whose(actor: Actor) -> tuple[int, int]:
    return (actor.guild_id, 0) if actor.guild_id else (0, actor.id)


def today(tx: Transaction, actor: Actor) -> date:
    return datetime.fromtimestamp(tx.now, zone_of(tx, actor.guild_id)).date()


def todays_ocean(tx: Transaction, actor: Actor) -> DailyOcean:
    """It is dealt when first asked for, from the system's randomness and nothing else."""
    day = today(tx, actor)
    # A change of time zone can bring back a day that has closed.
    while (ocean := store.ocean_on(tx, whose(actor), day)) and ocean.closes_at <= tx.now:
        day += timedelta(1)
    return ocean or _dealt(tx, actor, day)


def _dealt(tx: Transaction, actor: Actor, day: date) -> DailyOcean:
    rules = WEEK[day.weekday()]
    closes_at = datetime.combine(day + timedelta(1), CLOSING_TIME, zone_of(tx, actor.guild_id))
    store.add_ocean(tx, whose(actor), day, rules, deal(rules, tx.dice()), closes_at.timestamp())
    ocean = store.ocean_on(tx, whose(actor), day)
    assert ocean
    owe_job(tx, PAR, ocean.as_owner)
    if ocean.guild_id:
        timers.set_timer(tx, CLOSE, ocean.as_owner, ocean.closes_at)
    return ocean


def close(tx: Transaction, ocean_id: int) -> None:
    if store.drop_forgotten_hunters(tx, ocean_id):
        ask_for_scrub(tx.db, tx.now)
    ocean = store.ocean(tx, ocean_id)
    if ocean and (channel_id := channel_of(tx, ocean.guild_id)) and store.was_hunted(tx, ocean):
        outbox.owe(tx, POST, ocean.as_owner, in_server(ocean.guild_id, channel_id).channel)


def closed_day(tx: Transaction, ocean_id: int) -> ClosedDay | None:
    """The one exit for an ocean's fleet. Only its closing owes the post that asks for this."""
    if (ocean := store.ocean(tx, ocean_id)) is None:
        return None
    table, run = store.table(tx, ocean), streaks.up_to(tx, ocean, None)
    winners = [each for each in table if each.place == 1]
    return ClosedDay(ocean, store.fleet(tx, ocean), winners, len(table), run)


def channel_of(tx: Transaction, guild_id: int) -> int | None:
    return int(chosen) if (chosen := settings.setting(tx, guild_id, CHANNEL)) else None


def set_channel(tx: Transaction, guild_id: int, channel_id: int | None) -> None:
    if channel_id:
        settings.choose(tx, guild_id, CHANNEL, channel_id)
    else:
        settings.unset(tx, guild_id, CHANNEL)


def forget_channel(tx: Transaction, channel_id: int) -> None:
    settings.unset_everywhere(tx, CHANNEL, channel_id)
