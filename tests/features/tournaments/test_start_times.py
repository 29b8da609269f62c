"""Start times and time zones, as people type them."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.refusals import Refused
from bot.features.server.zone_names import inhabited
from bot.features.server.zones import zones_like
from bot.features.tournaments import refusals
from bot.features.tournaments.messages.starts import in_full, suggestions
from bot.features.tournaments.start_times import Start
from bot.features.tournaments.starts import read_start
from bot.language import CODES, ENGLISH, language

HOMES = {"en": "America/New_York", "pl": "Europe/Warsaw", "es": "Europe/Madrid"}
TUESDAY_AT_THREE = "2027-01-12 15:00"
STARTS = {
    "en": {
        "01-12 15:25": ["in twenty five minutes"],
        "01-12 15:30": ["in half an hour"],
        "01-12 15:45": ["45 mins"],
        "01-12 16:00": ["in an hour", "21:00 UTC", "9pm UK time"],
        "01-12 16:15": ["1h 15m"],
        "01-12 16:30": [
            *("in 1:30", "in 1.5 hours", "in an hour and a half", "in 90m", "1.5h", "1h30m"),
            "1 hour and 30 min",
        ],
        "01-12 17:00": ["23:00 UTC+1", "in a couple of hours", "2 hours from now"],
        "01-12 17:00 or 01-13 02:00 or 01-13 14:00": ["2h"],
        "01-12 17:30": ["in 2 hrs 30 mins"],
        "01-12 18:00": ["this evening at 6"],
        "01-12 19:00": ["7ish tonight", "1900 hours", "jan 12 7pm", "Tuesday 19:00"],
        "01-12 19:30": ["7:30", "half past seven tonight"],
        "01-12 19:45": ["quarter to 8 pm"],
        "01-12 20:00": [
            *("8pm EST", "5pm PT", "tonight at 8", "8 p.m.", "at 20h", "8pm eastern", "7pm (CT)"),
            *("eight o'clock tonight", "8p", "8pmEST", "20:00", "20.00", " 8PM ", "at 8:00 pm"),
            *("tonight 8:00", "<t:1799802000:F>"),
        ],
        "01-12 20:00 or 01-13 08:00": ["8:00"],
        "01-12 20:10": ["ten past 8 tonight"],
        "01-12 20:30": ["8:30pm", "830pm"],
        "01-12 21:00": ["6 pm pacific time"],
        "01-13 00:00": ["midnight", "24:00", "12am"],
        "01-13 00:30": ["tonight at 12:30", "tonight at 12:30am"],
        "01-13 07:00": ["tomorrow 7a"],
        "01-13 07:30": ["07:30"],
        "01-13 09:00": ["tmrw @ 9am", "tomorrow morning at 9"],
        "01-13 09:00 or 01-13 21:00": ["tomorrow at 9"],
        "01-13 09:30": ["20:00 GMT+5:30"],
        "01-13 09:30 or 01-13 13:00 or 01-13 15:00": ["8pm IST"],
        "01-13 12:00": ["tomorrow at noon"],
        "01-13 15:00": ["8pm in London", "noon tomorrow PST"],
        "01-13 18:45": ["wed 6:45p"],
        "01-13 19:00": ["7pm tomorrow"],
        "01-13 20:00": ["tomorrow 20h"],
        "01-14 18:00": ["in 2 days at 6pm"],
        "01-14 19:00": ["Thursday evening 7"],
        "01-15 00:00 or 01-16 00:00": ["friday at midnight"],
        "01-15 15:00": ["3 days"],
        "01-15 19:00": ["friday - 7pm"],
        "01-15 19:00 or 01-22 19:00": ["next friday 7pm"],
        "01-15 19:30": ["friday at 7:30"],
        "01-15 20:00": ["8pm EST on Friday", "Fri. 8PM ET"],
        "01-15 21:00": ["friday night at 9"],
        "01-16 09:30": ["2027-01-16 9:30"],
        "01-16 15:00": ["this saturday at 3"],
        "01-16 18:00": ["saturday @ 6pm"],
        "01-16 19:00": [
            *("Jan 16 7pm", "1/16 7pm", "Sat 7 PM", "16th of January 7pm", "1/16/27 7pm"),
            *("at 7 on the 16th", "16 January 2027 19:00", "2027-01-16T19:00"),
        ],
        "01-16 19:30": ["Saturday, January 16th at 7:30 PM", "7:30 pm on Jan. 16"],
        "01-17 12:00": ["12 noon sunday", "sunday 12pm"],
        "01-19 15:00": ["in a week"],
        "01-19 18:00": ["next tuesday 6pm"],
        "01-20 18:00": ["on the 20th at 6pm"],
        "02-01 12:00": ["feb 1 at noon"],
        "02-03 19:00 or 03-02 19:00": ["2/3 7pm"],
    },
    "pl": {
        "01-12 15:05": ["za 5 minut"],
        "01-12 15:15": ["za kwadrans"],
        "01-12 15:30": ["za pół godziny"],
        "01-12 15:45": ["za 45 min", "za trzy kwadranse"],
        "01-12 16:15": ["za godzinę i 15 minut"],
        "01-12 16:30": ["za półtorej godziny", "za 1,5h"],
        "01-12 17:00": ["za dwie godziny", "za 2h"],
        "01-12 17:30": ["za dwie i pół godziny"],
        "01-12 19:30": ["o wpół do ósmej wieczorem"],
        "01-12 19:45": ["za kwadrans ósma wieczorem"],
        "01-12 20:00": [
            *("dziś o 20", "godz. 20", "dziś wieczorem o 8", "o dwudziestej"),
            *("20:00 czasu polskiego", "o 20-tej"),
        ],
        "01-12 20:15": ["kwadrans po 20"],
        "01-12 20:30": ["20.30", "dziś 20,30"],
        "01-12 21:15": ["dzisiaj 21:15"],
        "01-12 21:30": ["o dwudziestej pierwszej trzydzieści"],
        "01-12 22:00": ["dzis o 22 CET"],
        "01-13 00:00": ["o północy"],
        "01-13 02:00": ["dziś o 2 w nocy"],
        "01-13 07:30 or 01-13 19:30": ["jutro o 7:30"],
        "01-13 09:00": ["jutro rano o 9"],
        "01-13 17:00": ["jutro o 5 po południu", "w środę o godzinie 17"],
        "01-13 18:00": ["jutro o 18"],
        "01-13 18:30": ["jutro o 18 30"],
        "01-13 20:00": ["jutro o ósmej wieczorem", "jutro 20", "jutro 8pm"],
        "01-13 20:30": ["jutro o 20.30"],
        "01-14 10:00": ["pojutrze o 10 rano"],
        "01-14 20:00": ["czw 20:00"],
        "01-15 19:00": ["pt 19:00", "za 3 dni o 19"],
        "01-15 19:00 or 01-22 19:00": ["w przyszły piątek o 19"],
        "01-16 18:00": ["w sobotę o 18"],
        "01-16 19:00": [
            *("sobota godz. 19:00", "16.01 19:00", "16 stycznia o 19:00"),
            *("sob. 16.01 godz. 19.00", "16.01.2027 r. o godz. 19:00", "16 sty 19:00"),
            *("16.01 19", "o 19 16 stycznia"),
        ],
        "01-17 12:00": ["w niedzielę w południe"],
        "01-19 20:00": ["za tydzień o 20"],
        "01-22 18:00": ["piątek 22 stycznia 18:00"],
        "02-03 17:00": ["3 lutego o 17"],
    },
    "es": {
        "01-12 15:15": ["dentro de un cuarto de hora"],
        "01-12 15:30": ["en media hora"],
        "01-12 15:45": ["en tres cuartos de hora"],
        "01-12 16:15": ["en 1 hora y 15"],
        "01-12 16:30": ["en hora y media"],
        "01-12 17:00": ["en dos horas", "en un par de horas"],
        "01-12 18:00": ["esta tarde a las 6"],
        "01-12 19:00": ["mar 19:00"],
        "01-12 19:05": ["a las 7 y 5"],
        "01-12 20:00": ["a las 20 horas", "a las 20:00 hora peninsular"],
        "01-12 20:10": ["hoy a las 8 y 10 de la noche"],
        "01-12 20:30": ["20:30 hrs", "a las ocho y media de la noche", "20h30"],
        "01-12 20:45": ["a las nueve menos cuarto de la noche"],
        "01-12 21:00": [
            *("hoy a las 21", "21h", "21 hrs", "a las 21 hrs", "21:00 hora española"),
            "hoy 9 p. m.",
        ],
        "01-12 22:00": ["esta noche a las 10", "a las 18:00 hora de Argentina", "hoy 22hs"],
        "01-13 00:00": ["a medianoche", "hoy a las 12 de la noche"],
        "01-13 00:00 or 01-14 00:00": ["mañana a las 12 de la noche"],
        "01-13 01:00": ["a la 1 de la noche"],
        "01-13 01:30 or 01-13 13:30": ["a la una y media"],
        "01-13 03:00": ["8 pm hora CDMX", "a las 3 de la madrugada"],
        "01-13 09:00": ["mañana 9am", "manana a las 9 de la manana"],
        "01-13 10:00": ["mañana por la mañana a las 10"],
        "01-13 12:00": ["mañana al mediodía", "a las 12 del mediodía"],
        "01-13 20:00": ["mañana a las 8 de la tarde"],
        "01-13 21:00": ["mañana en la noche a las 9"],
        "01-13 22:00": ["el miércoles por la noche a las 10"],
        "01-14 15:00": ["en 2 días"],
        "01-14 17:00": ["pasado mañana a las 5"],
        "01-14 20:00": ["jueves 14 de enero 20:00"],
        "01-15 19:00": ["19:00 este viernes", "el vie a las 7pm"],
        "01-15 19:00 or 01-22 19:00": ["el próximo viernes a las 19:00"],
        "01-15 19:30": ["el viernes a las 7:30"],
        "01-15 20:00 or 01-22 20:00": ["el viernes que viene a las 20"],
        "01-15 21:00": ["viernes 21hs"],
        "01-16 03:00": ["viernes 9 pm hora Colombia"],
        "01-16 18:00": ["el sábado a las 18h"],
        "01-16 19:00": [
            *("16 de enero a las 19:00", "sábado 16 a las 19:00", "16/01 19:00"),
            *("16/1/2027 a las 19", "a las 19 del 16", "sáb 16 ene 19h"),
        ],
        "01-17 12:00": ["el domingo a las 12 del día"],
        "02-03 17:30": ["el 3 de febrero a las 17:30"],
        "03-02 19:00": ["el 2 de marzo a las 19", "2 mar 19:00"],
    },
}
REFUSED = {
    refusals.NO_TIME_OF_DAY: [
        *("16.01", "20.01", "friday", "Jan 16", "tomorrow evening", "Jan 16 2027"),
        *("w sobotę", "mañana", "friday 15"),
    ],
    refusals.UNREADABLE_START: [
        *("7-9pm", "7 to 9pm", "half 8", "sat 8-10pm", "jutro po 18", "od 18 do 20"),
        *("de 6 a 8", ","),
    ],
    refusals.NO_SUCH_DATE: ["Feb 30 7pm"],
    refusals.DAYS_DISAGREE: ["friday jan 16 7pm"],
    refusals.NO_SUCH_TIME: ["25:00"],
    refusals.BARE_NUMBER: ["30", "in 20", "8"],
    refusals.UNKNOWN_WORD: ["8pm narnia", "6 or 7pm", "weekend"],
    refusals.START_IS_PAST: ["today 9am", "esta mañana a las 11"],
    refusals.START_OUT_OF_RANGE: ["in 90 days"],
}


def moment(wall, zone):
    return datetime.fromisoformat(wall).replace(tzinfo=ZoneInfo(zone)).timestamp()


def read(typed, zone="Europe/Warsaw", now=TUESDAY_AT_THREE, code="en"):
    """The one reading, or those that are asked about, on the server's clock."""
    starts, certain = read_start(typed, moment(now, zone), ZoneInfo(zone), language(code))
    shown = [certain] if certain else starts
    walls = [f"{datetime.fromtimestamp(s.moment, ZoneInfo(zone)):%m-%d %H:%M}" for s in shown]
    return " or ".join(walls) + ("?" if len(shown) == 1 and not certain else "")


@pytest.mark.parametrize(
    ("code", "meant", "ways"), [(code, *row) for code in STARTS for row in STARTS[code].items()]
)
def test_a_start_as_people_type_it(code, meant, ways):
    for typed in ways:
        assert read(typed, HOMES[code], code=code) == meant, typed
        # To anyone else, `mar` is March.
        assert typed == "mar 19:00" or read(typed, HOMES[code]) == meant, typed


@pytest.mark.parametrize(("reason", "ways"), REFUSED.items())
def test_a_refusal_names_its_cause(reason, ways):
    for typed in ways:
        with pytest.raises(Refused) as refusal:
            read(typed)
        assert refusal.value.reason == reason, typed


@pytest.mark.parametrize(
    ("typed", "now", "meant"),
    [
        ("tonight 12:00", "2027-01-12 09:00", "01-13 00:00"),
        ("7:30", "2027-01-12 23:00", "01-13 07:30 or 01-13 19:30"),
        ("tomorrow 20:00", "2027-01-13 00:30", "01-13 20:00 or 01-14 20:00"),
        ("tuesday 19:00", "2027-01-12 20:00", "01-19 19:00"),
        ("Jan 2 7pm", "2026-12-31 15:00", "01-02 19:00"),
        ("20.10", TUESDAY_AT_THREE, "01-12 20:10"),
        # It may have meant April, which is too far off.
        ("3/4 7pm", TUESDAY_AT_THREE, "03-04 19:00?"),
        ("in 24 hours", "2027-03-27 15:00", "03-28 16:00"),
        ("tomorrow 15:00", "2027-03-27 15:00", "03-28 15:00"),
        ("8pm EST", "2027-07-01 15:00", "07-02 02:00"),
        ("20:00 GMT", "2027-07-01 15:00", "07-01 21:00 or 07-01 22:00"),
    ],
)
def test_a_start_depends_on_when_it_is_typed(typed, now, meant):
    assert read(typed, now=now) == meant


def test_a_shared_abbreviation_is_asked_about_unless_it_is_the_servers():
    assert read("8pm CST", "America/Chicago") == "01-12 20:00"
    assert read("8pm CST") == "01-13 03:00 or 01-13 13:00"
    assert read("8pm MST", "America/Phoenix", "2027-07-01 15:00") == "07-01 19:00 or 07-01 20:00"
    assert read("19:00 pt") == "01-13 04:00"
    assert read("19:00 pt", code="pl") == "01-13 04:00 or 01-15 19:00"


def test_the_hour_that_is_skipped_is_refused():
    with pytest.raises(Refused) as refusal:
        read("tomorrow 02:30", now="2027-03-27 15:00")
    assert refusal.value.reason == refusals.SKIPPED_TIME


def test_the_hour_that_comes_twice_is_offered_twice():
    now = moment("2027-10-30 15:00", "Europe/Warsaw")
    offered = suggestions("tomorrow 02:30", now, ZoneInfo("Europe/Warsaw"), ENGLISH)
    assert [choice.name for choice in offered] == [
        "Sunday, 31 October 2027, 02:30 UTC+2 (Warsaw)",
        "Sunday, 31 October 2027, 02:30 UTC+1 (Warsaw)",
    ]
    assert read("tomorrow 02:30", now="2027-10-30 15:00") == "10-31 02:30 or 10-31 02:30"


@pytest.mark.parametrize("code", CODES)
def test_a_label_fits_a_button_and_reads_back_in_every_zone(code):
    say, now = language(code), moment("2027-09-01 15:00", "UTC")
    for number, zone in enumerate([*inhabited(), "UTC", "Etc/GMT+3", "EST"]):
        start = Start(datetime.fromtimestamp(now + (number + 1) * 9_000, ZoneInfo(zone)))
        label = in_full(start, say)
        assert len(label) <= 80
        assert read_start(label, now, ZoneInfo("UTC"), say).certain.moment == start.moment, label


PIECES = (
    "in at next tonight friday mar pt jan 0 7 12 24 99 2027 7:30 16.01 1/2 9999 h pm half to "
    "quarter days noon night y menos o za utc+14 IST - . @ # ٣ ²"
)


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=6).map(" ".join) | st.text())
def test_any_text_is_read_or_refused(typed):
    with suppress(Refused):
        assert read(typed)
    zones_like(typed)
