"""The days that the words around a time of day could mean."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from bot.core.refusals import Refused
from bot.features.tournaments import refusals
from bot.features.tournaments.start_words import MONTHS, WEEKDAYS

# One meaning. It is the first of these days on which the time is still to come.
Days = list[date]

_DAYS_AHEAD = {"TODAY": 0, "TOMORROW": 1, "OVERMORROW": 2}
_NAMED = re.compile(rf"(?:({'|'.join([*_DAYS_AHEAD, *WEEKDAYS])})\b ?)?(.*)")
_COUNTED = re.compile(r"(?:(\d{1,3}) )?(DAYS|WEEKS)")
_DAY, _NUMBERED = r"(?P<day>\d\d?)(?: TH)?", r"(?P<month>\d\d?)"
_MONTH, _YEAR = f"(?P<month>{'|'.join(MONTHS)})", r"(?P<year>20\d\d)"
_SHORT_YEAR = r"(?P<year>(?:20)?\d\d)"
ISO_DATE = rf"{_YEAR}[-./]{_NUMBERED}[-./]{_DAY}"
# `2/3` fits two of these, and so has two meanings.
_DATES = (
    ISO_DATE,
    rf"{_DAY}[-./]{_NUMBERED}(?:[-./]{_SHORT_YEAR})?",
    rf"{_NUMBERED}[-/]{_DAY}(?:[-/]{_SHORT_YEAR})?",
    rf"{_DAY} {_MONTH}(?: {_YEAR})?",
    rf"{_MONTH} {_DAY}(?: {_YEAR})?",
    _DAY,
)
# Until then, someone who has not been to bed may call the coming day tomorrow.
_BEDTIME = 4


def days_meant(text: str, now: datetime) -> list[Days]:
    """Empty if the words are not about a day at all."""
    today, words = now.date(), text.split()
    if counted := _COUNTED.fullmatch(text):
        return [_after(today, int(counted[1] or 1) * (7 if counted[2] == "WEEKS" else 1))]
    found = _NAMED.fullmatch(" ".join(word for word in words if word != "NEXT"))
    assert found
    name, written = found.groups()
    if written:
        return _written(written, name, today)
    if name in WEEKDAYS:
        soonest = (WEEKDAYS.index(name) - today.weekday()) % 7
        if "NEXT" in words:
            return [_after(today, ahead) for ahead in (soonest, soonest + 7) if ahead]
        return [_after(today, soonest, soonest + 7)]
    if "NEXT" in words:
        return []
    if not name:
        return [_after(today, 0, 1)]
    ahead = _DAYS_AHEAD[name]
    if ahead and now.hour < _BEDTIME:
        return [_after(today, ahead - 1), _after(today, ahead)]
    return [_after(today, ahead)]


def _after(today: date, *counts: int) -> Days:
    return [today + timedelta(count) for count in counts]


def _written(text: str, name: str | None, today: date) -> list[Days]:
    if not (forms := [found for form in _DATES if (found := re.fullmatch(form, text))]):
        return []
    if not (dates := [day for form in forms if (day := _date(form.groupdict(), today))]):
        raise Refused(refusals.NO_SUCH_DATE)
    if not (agreeing := [day for day in dates if not name or _is_called(day, name, today)]):
        raise Refused(refusals.DAYS_DISAGREE)
    return [[day] for day in agreeing]


def _is_called(day: date, name: str, today: date) -> bool:
    return name == WEEKDAYS[day.weekday()] or _DAYS_AHEAD.get(name) == (day - today).days


def _date(parts: dict[str, str], today: date) -> date | None:
    """With no year or no month, it is the next such day."""
    years = [2000 + int(parts["year"]) % 100] if parts.get("year") else [today.year, today.year + 1]
    months = list(range(1, 13))
    if month := parts.get("month"):
        months = [MONTHS.index(month) + 1 if month in MONTHS else int(month)]
    dates = []
    for year in years:
        for number in months:
            with suppress(ValueError):
                dates.append(date(year, number, int(parts["day"])))
    return next((day for day in dates if day >= today), dates[-1] if dates else None)
