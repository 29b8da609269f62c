from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.server.messages import zones as zone_messages
from bot.features.server.zone_names import inhabited, zones_by_name
from bot.features.server.zones import zones_called, zones_like
from bot.language import language

TUESDAY_AT_THREE = "2027-01-12 15:00"


ZONES = {
    "America/New_York": ["EST", "ET", "Nowy Jork", "Eastern Time", "EDT"],
    "America/Denver": ["MST", "Mountain"],
    "America/Los_Angeles": ["PST", "Pacific", "hora del Pacífico"],
    "Europe/Warsaw": ["CEST", "Warszawa", "Polska", " europe/WARSAW", "czas polski"],
    "Asia/Kolkata": ["UTC+5:30", "India"],
    "Europe/Madrid": ["Spain", "España"],
    "America/Mexico_City": ["Ciudad de México"],
    "Europe/Lisbon": ["WEST"],
    "America/Chicago": ["Central"],
    "Europe/Berlin": ["Niemcy"],
    "Europe/London": ["UK", "Londres", "BST"],
    "Europe/Kyiv": ["Kiev"],
    "Asia/Tokyo": ["JST"],
    "Etc/GMT+3": ["GMT-3"],
    "UTC": ["utc", "UTC+0"],
    "Canada/Pacific": ["Canada/Pacific"],
    "America/Argentina/Buenos_Aires": ["Argentina"],
}


def moment(wall, zone):
    return datetime.fromisoformat(wall).replace(tzinfo=ZoneInfo(zone)).timestamp()


@pytest.mark.parametrize(("meant", "ways"), ZONES.items())
def test_a_zone_as_people_type_it(meant, ways):
    for typed in ways:
        assert zones_called(typed) == [meant], typed
        assert zones_like(typed)[0] == meant, typed


@pytest.mark.parametrize("typed", ["USA", "México", "Australia", "CST", "IST", "GMT", "UTC+9:30"])
def test_a_name_for_several_zones_gives_them_all(typed):
    assert len(zones_called(typed)) > 1


@pytest.mark.parametrize("typed", ["", "time", "East", "Europe", "UTC+15"])
def test_what_names_no_zone_gives_none(typed):
    assert zones_called(typed) == []


def test_every_name_leads_to_a_zone_that_exists():
    assert all(ZoneInfo(zone) for zones in zones_by_name().values() for zone in zones)
    assert all(zones_called(zone) == [zone] for zone in inhabited())


def test_a_countrys_other_zones_are_suggested_next():
    offered = zone_messages.suggestions("Spain", moment(TUESDAY_AT_THREE, "UTC"), language("es"))
    assert [choice.name for choice in offered[:2]] == [
        "Europe/Madrid (España, 16:00)",
        "Atlantic/Canary (España, 15:00)",
    ]
