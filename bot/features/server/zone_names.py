"""What time zones are called: cities, countries and regions from Babel, in each language."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii
from babel import Locale
from babel.core import get_global

from bot.game.notation.glossary import listed
from bot.language import CODES, language, phrase

_Names = Iterator[tuple[str, Iterable[str]]]

# Babel lists the zones of a region or a country, but not which one its name stands for. `Pacific`
# is Los Angeles, whatever Vancouver does, and `Spain` is the mainland.
_MAIN_ZONES = {
    "America_Eastern": "America/New_York",
    "America_Central": "America/Chicago",
    "America_Mountain": "America/Denver",
    "America_Pacific": "America/Los_Angeles",
    "Europe_Western": "Europe/Lisbon",
    "Europe_Central": "Europe/Warsaw",
    "Europe_Eastern": "Europe/Athens",
    "CL": "America/Santiago",
    "CN": "Asia/Shanghai",
    "EC": "America/Guayaquil",
    "ES": "Europe/Madrid",
    "NZ": "Pacific/Auckland",
    "PT": "Europe/Lisbon",
    "UA": "Europe/Kyiv",
}
# Of several zones that keep the same time, these are the ones to show.
_BEST_KNOWN = ("America/Toronto", "America/Sao_Paulo", "America/Mexico_City", "Asia/Kolkata")
# What Babel lacks. As in the catalogues, a name may be listed for several places.
_OTHER_ENGLISH_NAMES = (
    "US=US, USA=US, UK=GB, Britain=GB, Great Britain=GB, England=GB, Scotland=GB, Wales=GB, "
    "Holland=NL, Turkey=TR, Beijing=CN, Delhi=IN, Mumbai=IN, UAE=AE, "
    " NYC=America/New_York, California=America/Los_Angeles, UTC=UTC, "
    "GMT=UTC, GMT=GB, CST=America/Chicago, CST=America/Mexico_City, CST=CN"
)
_OTHER_NAMES = phrase("List what players type for: other names of places, as name=country or zone")
_FILLERS = phrase("List what players type for: time, zone and of, as in the time zone of Madrid")
# Old links under a country, such as `Australia/West` and `Canada/Pacific`, name no city.
_NO_CITY = re.compile(r"(Australia|Brazil|Canada|Chile|Etc|Mexico)/|US/(Cen|East|Mou|Pac)|[^/]*$")
# Far enough ahead that only today's standing rules apply.
_SEASONS = ((2040, 1, 15), (2040, 7, 15))


def folded(name: str) -> str:
    words = re.findall(r"[a-z\d]+|[+-](?=\d)", anyascii(name).lower().replace(".", ""))
    return " ".join(word for word in words if word not in _fillers())


@cache
def offsets(zone: str) -> tuple[timedelta | None, ...]:
    """In January and in July. Zones that agree on both are one choice."""
    return tuple(moment.utcoffset() for moment in _seasons(zone))


def abbreviations(zone: str) -> set[str]:
    return {name for moment in _seasons(zone) if (name := moment.tzname() or "").isalpha()}


def obscurity(zone: str) -> tuple[int, str]:
    """Sorts the best known first."""
    return _ranks().get(zone, len(_ranks())), zone


def distinct(zones: Iterable[str]) -> list[str]:
    """The best known zone for each way of keeping time."""
    best: dict[object, str] = {}
    for zone in sorted(zones, key=obscurity):
        best.setdefault(offsets(zone), zone)
    return list(best.values())


@cache
def inhabited() -> dict[str, str]:
    """Each zone that is some country's, with that country's code."""
    countries = get_global("zone_territories")
    nowhere = (None, "001", "ZZ")
    return {z: countries[z] for z in sorted(_installed()) if countries.get(z) not in nowhere}


@cache
def zones_by_name() -> dict[str, list[str]]:
    """Slow to build, so the cog does that as it loads. An earlier source of a name wins."""
    table: dict[str, list[str]] = {}
    for source in (_other_names, _cities, _countries, _regions, _abbreviations, _identifiers):
        found: dict[str, set[str]] = defaultdict(set)
        for name, zones in source():
            found[folded(name)].update(zone for zone in zones if zone in _installed())
        table |= {
            name: distinct(zones)
            for name, zones in found.items()
            if name and zones and name not in table
        }
    return table


@cache
def _installed() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


@cache
def _fillers() -> frozenset[str]:
    translated = (word for code in CODES for word in listed(_FILLERS, language(code)))
    return frozenset(
        {"time", "zone", "timezone", "the", *(anyascii(w).strip() for w in translated)}
    )


@cache
def _ranks() -> dict[str, int]:
    """Windows names each of its zones after a large city."""
    aliases = get_global("zone_aliases")
    large = (aliases.get(zone, zone) for zone in get_global("windows_zone_mapping").values())
    return {
        zone: at
        for at, zone in enumerate(dict.fromkeys([*_MAIN_ZONES.values(), *_BEST_KNOWN, *large]))
    }


def _seasons(zone: str) -> list[datetime]:
    return [datetime(*day, tzinfo=ZoneInfo(zone)) for day in _SEASONS]


def _locales() -> list[Locale]:
    # American English has PST, and British English has CEST.
    return [Locale.parse(code) for code in (*CODES, "en_GB")]


def _zones_of(place: str, members: Iterable[str]) -> list[str]:
    return [_MAIN_ZONES[place]] if place in _MAIN_ZONES else list(members)


def _zones_in(country: str) -> list[str]:
    return _zones_of(country, get_global("territory_zones").get(country, ()))


def _other_names() -> _Names:
    translated = (pair for code in CODES for pair in listed(_OTHER_NAMES, language(code)))
    for pair in (*_OTHER_ENGLISH_NAMES.split(","), *translated):
        name, _, place = pair.strip().partition("=")
        yield name, _zones_in(place) or [place]


def _cities() -> _Names:
    aliases = get_global("zone_aliases")
    for zone in _installed():
        if zone in inhabited() or not _NO_CITY.match(zone):
            yield zone.rpartition("/")[2], [aliases.get(zone, zone)]
    for locale in _locales():
        for zone, names in locale.time_zones.items():
            if "city" in names:
                yield names["city"], [aliases.get(zone, zone)]


def _countries() -> _Names:
    for locale in _locales():
        yield from ((name, _zones_in(code)) for code, name in locale.territories.items())


def _regions() -> _Names:
    """`Pacific Time`, `Central European Summer Time`, `PST`."""
    members: dict[str, list[str]] = defaultdict(list)
    for zone, region in get_global("meta_zones").items():
        members[region].append(zone)
    for locale in _locales():
        for region, widths in locale.meta_zones.items():
            forms: Any = widths.values()
            zones = _zones_of(region, members[region])
            yield from ((name, zones) for form in forms for name in form.values() if name != "∅∅∅")


def _abbreviations() -> _Names:
    """Those of the tz database, such as `JST`, and `IST` for three countries."""
    for zone in inhabited():
        yield from ((name, [zone]) for name in abbreviations(zone))


def _identifiers() -> _Names:
    yield from ((zone, [zone]) for zone in _installed())
