"""Time zones, as people type them."""

import re
from datetime import timedelta

from bot.features.server.zone_names import (
    distinct,
    folded,
    inhabited,
    obscurity,
    offsets,
    zones_by_name,
)

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+\-−–]) ?(\d\d?)(?:[:.]?(00|30|45))?", re.IGNORECASE)
_WIDEST_OFFSETS = (timedelta(hours=-12), timedelta(hours=14))


def zones_called(typed: str) -> list[str]:
    """More than one if the name leaves the time in doubt, as `USA` and `IST` do."""
    if (offset := offset_in(typed)) is not None:
        return _zones_at(offset)
    return zones_by_name().get(folded(typed), [])


def zones_like(typed: str) -> list[str]:
    """Those that it names, their countries' others, and those with a name that it is part of."""
    named, wanted = zones_called(typed), folded(typed)
    countries = {inhabited().get(zone) for zone in named}
    nearby = distinct(zone for zone, country in inhabited().items() if country in countries)
    others = {
        (not name.startswith(wanted), zone)
        for name, zones in zones_by_name().items()
        if wanted in name
        for zone in zones
        if zone in inhabited()
    }
    ranked = sorted(others, key=lambda other: (other[0], obscurity(other[1])))
    return list(dict.fromkeys([*named, *nearby, *(zone for _, zone in ranked)]))


def offset_in(typed: str) -> timedelta | None:
    if not (found := _OFFSET.fullmatch(typed.strip())):
        return None
    offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    offset *= 1 if found[1] == "+" else -1
    return offset if _WIDEST_OFFSETS[0] <= offset <= _WIDEST_OFFSETS[1] else None


def shown(zone: str) -> str:
    offset = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone.replace("_", " ")


def _zones_at(offset: timedelta) -> list[str]:
    hours, rest = divmod(offset, timedelta(hours=1))
    if rest:
        return distinct(zone for zone in inhabited() if offset in offsets(zone))
    # These zones' signs are the other way round.
    return [f"Etc/GMT{-hours:+}" if hours else "UTC"]
