"""Reads when a tournament is to start: a wait, or a time with or without its day."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.core.refusals import Refused
from bot.core.time import DAY, HOUR, MINUTE
from bot.features.server.zones import shown
from bot.features.tournaments import refusals
from bot.features.tournaments.start_words import WEEKDAYS, in_english

FURTHEST_DAYS = 60
_DAYS_AHEAD = {"": (0, 1), "today": (0,), "tonight": (0,), "tomorrow": (1,), "overmorrow": (2,)}
_UNITS = {"m": MINUTE, "h": HOUR, "d": DAY}
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_WAIT = re.compile(r"(\d{1,4}) ?(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?)(?![a-z])")
# A bare number could be morning, evening or a wait, so it is not a time.
_CLOCK = re.compile(r"(?<![\d-])(\d\d?)(?:[:.](\d\d)|(?= ?[ap]m)) ?([ap]m)?")
_FILLERS = re.compile(r"\b(in|at|on|and|this)\b|,")


def read_start(typed: str, now: float, zone: ZoneInfo) -> float:
    if (moment := _moment(typed, now, zone)) is None:
        readings = {_moment(english, now, zone) for english in in_english(typed)} - {None}
        moment = readings.pop() if len(readings) == 1 else None
    if moment is None:
        raise Refused(refusals.UNREADABLE_START, zone=shown(zone.key))
    if not now < moment <= now + FURTHEST_DAYS * DAY:
        raise Refused(refusals.START_OUT_OF_RANGE, FURTHEST_DAYS, when=f"<t:{int(moment)}:f>")
    return moment


def _moment(english: str, now: float, zone: ZoneInfo) -> float | None:
    text = " ".join(_FILLERS.sub(" ", english.lower()).split())
    if stamp := _TIMESTAMP.fullmatch(text):
        return float(stamp[1])
    if text and not _WAIT.sub("", text).strip():
        return now + sum(int(count) * _UNITS[unit[0]] for count, unit in _WAIT.findall(text))
    return _time_of_day(text, datetime.fromtimestamp(now, zone))


def _time_of_day(text: str, now: datetime) -> float | None:
    if (clock := _CLOCK.search(text)) is None:
        return None
    day = (text[: clock.start()] + text[clock.end() :]).strip()
    hour, half = int(clock[1]), clock[3] or ("pm" if day == "tonight" else None)
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    try:
        at = time(hour, int(clock[2] or 0))
        moments = [datetime.combine(each, at, now.tzinfo) for each in _days(day, now.date())]
    except ValueError:
        return None
    return next((each for each in moments if each > now), moments[0]).timestamp()


def _days(word: str, today: date) -> list[date]:
    """Those that it could mean, soonest first."""
    ahead = _DAYS_AHEAD.get(word)
    for number, weekday in enumerate(WEEKDAYS):
        if len(word) >= 3 and weekday.startswith(word):
            ahead = ((soonest := (number - today.weekday()) % 7), soonest + 7)
    return [today + timedelta(days) for days in ahead] if ahead else [date.fromisoformat(word)]
