"""Time zones and dates, in the reader's language."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_date
from discord.app_commands import Choice

from bot.chat.controls import MOST_CHOICES
from bot.features.server.zone_names import inhabited
from bot.features.server.zones import shown, zones_like
from bot.language import Language


def suggestions(typed: str, now: float, say: Language) -> list[Choice[str]]:
    """Each shows the time there, which is the easiest thing to check."""
    return [
        Choice(name=_label(zone, now, say), value=zone) for zone in zones_like(typed)[:MOST_CHOICES]
    ]


def city_of(zone: str, say: Language) -> str | None:
    if zone not in inhabited():
        return None
    translated: str | None = _locale(say).time_zones.get(zone, {}).get("city")
    return translated or shown(zone).rpartition("/")[2]


def full_date(day: date, say: Language) -> str:
    return format_date(day, "full", _locale(say))


def _label(zone: str, now: float, say: Language) -> str:
    country = _locale(say).territories.get(inhabited().get(zone))
    there = f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}"
    return f"{shown(zone)} ({', '.join(filter(None, (country, there)))})"


def _locale(say: Language) -> Locale:
    return Locale.parse("en_GB" if say.code == "en" else say.code)
