"""Time zones, as people type them."""

import re
from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?0?(\d\d?)(?::?00)?")


def zones_like(typed: str) -> list[str]:
    """Those that it could be the start or a part of, with an exact match first."""
    exact, wanted = zone_called(typed), _folded(typed)
    others = [zone for key, zone in _by_name().items() if wanted in key and "etc/" not in key]
    return list(dict.fromkeys([exact, *others] if exact else others))


def zone_called(typed: str) -> str | None:
    wanted = _folded(typed)
    if offset := _OFFSET.fullmatch(wanted):
        # These zones' signs are the other way round.
        wanted = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"
    cities = (zone for key, zone in _by_name().items() if key.rpartition("/")[2] == wanted)
    return _by_name().get(wanted) or next(cities, None)


def shown(zone: str) -> str:
    offset = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(offset[1]):+}" if offset else zone.replace("_", " ")


def _folded(name: str) -> str:
    return " ".join(anyascii(name).lower().replace("_", " ").split())


@cache
def _by_name() -> dict[str, str]:
    return {
        _folded(zone): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})
    }
