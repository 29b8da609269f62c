"""Streaks, and the days that break none because they were taken from the players."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.core.time import HOUR
from bot.core.transaction import Transaction
from bot.features.daily.model import DailyOcean, streak
from bot.features.daily.store import oceans
from bot.features.server.service import zone_of

# It may have been the only hour that someone had.
_LONG_ABSENCE = HOUR


def up_to(tx: Transaction, ocean: DailyOcean, user_id: int | None) -> int:
    """One player's, or with None, their server's."""
    days = oceans.days_finished(tx, ocean, user_id)
    return streak(days, oceans.excused(tx, ocean.guild_id), ocean.day) if ocean.day in days else 0


def excuse_downtime(tx: Transaction, seconds: float) -> None:
    for guild_id in oceans.servers(tx) if seconds >= _LONG_ABSENCE else ():
        zone = zone_of(tx, guild_id)
        oceans.excuse(tx, guild_id, _day(tx.now - seconds, zone), _day(tx.now, zone))


def excuse_lost_hours(tx: Transaction, guild_id: int, old: ZoneInfo, new: ZoneInfo) -> None:
    """Going east cuts today short, and may skip it."""
    before, after = (
        datetime.fromtimestamp(tx.now, zone).replace(tzinfo=None) for zone in (old, new)
    )
    if after > before:
        oceans.excuse(tx, guild_id, before.date(), after.date())


def _day(moment: float, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()
