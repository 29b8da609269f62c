"""Every moment that a rewritten start could mean.

Each run of words that could be a time of day is tried as one, with all the rest as its day.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time, timedelta
from typing import NamedTuple

from bot.core.refusals import Refused
from bot.features.tournaments import refusals
from bot.features.tournaments.start_days import ISO_DATE, Days, days_meant
from bot.features.tournaments.start_waits import seconds_in
from bot.features.tournaments.start_words import MONTHS

FURTHEST_DAYS = 60

_A_DATE = rf"\d\d (?:TH|{'|'.join(MONTHS)})\b(?! \d\d?\b)".replace(" ", "[ ]")
# It only looks ahead, so that matches may overlap.
_CLOCK = re.compile(
    rf"""(?<!\S)(?<!IN\ )(?=(?P<all>
        (?P<at>(?:AT\ |OCLOCK\ |H\ )+)?
        # `7 to 9` is a span, and in `at 7 16 January` the 16 is a day.
        (?:(?P<lead>HALF|QUARTER|\d\d?(?!\ TO))(?:\ MINUTES)?\ (?P<way>PAST|TO)\ (?:AT\ )?)?
        (?: (?:12(?::00)?\ )?(?P<named>NOON|MIDNIGHT)
          | (?P<hour>\d\d??)(?:(?:[:.]|\ H\ |\ (?!{_A_DATE})|)(?P<minute>\d\d))? )
        (?:\ (?P<minus>MINUS\ )?(?P<trail>HALF|QUARTER|(?<=MINUS\ )\d\d?))?
        (?P<unit>\ (?:OCLOCK|H|HOURS))?
        (?:\ (?P<half>AM|PM))?
    )(?!\S))""",
    re.VERBOSE,
)
_PARTS_OF_A_DAY = {
    "MORNING": range(13),
    "AFTERNOON": range(12, 22),
    "EVENING": (*range(16, 24), 0),
    "NIGHT": (*range(17, 24), *range(6)),
}
_HOURS_OF = _PARTS_OF_A_DAY | {
    "AM": range(12),
    "PM": range(12, 24),
    "NOON": (12,),
    "MIDNIGHT": (0,),
}
# Nobody calls a tournament for before this hour without saying so, unless it is the next to strike.
_EARLIEST_HOUR = 8


class Start(NamedTuple):
    # In the zone that it was read in.
    at: datetime
    likely: bool = True

    @property
    def moment(self) -> float:
        return self.at.timestamp()


def starts_in(text: str, now: datetime, *, on_24_hours: bool) -> list[Start]:
    """Some may be past, or too far off."""
    starts, causes = [], []
    if (wait := seconds_in(text)) is not None:
        starts.append(Start(datetime.fromtimestamp(now.timestamp() + wait, now.tzinfo)))
    parts = [word for word in text.split() if word in _PARTS_OF_A_DAY]
    text = " ".join(word for word in text.split() if word not in parts)
    if re.fullmatch(r"(IN )?\d+", text) and not parts:
        raise Refused(refusals.BARE_NUMBER)
    on_24_hours |= bool(re.search(ISO_DATE, text))
    for clock in _CLOCK.finditer(text):
        around = f"{text[: clock.start()]} {text[clock.end('all') :]}".split()
        day = " ".join(word for word in around if word not in ("IN", "ON"))
        try:
            if (meanings := days_meant(day, now)) and _is_a_time(clock, day, now):
                starts += _on_days(clock, parts, meanings, now, on_24_hours)
        except Refused as cause:
            causes.append(cause)
    if starts:
        return starts
    if (text or parts) and not causes and days_meant(text, now):
        raise Refused(refusals.NO_TIME_OF_DAY)
    raise causes[0] if causes else Refused(refusals.UNREADABLE_START)


def _is_a_time(clock: re.Match[str], day: str, now: datetime) -> bool:
    """A number with nothing to mark it as a time may be a wait, a year or a date."""
    typed = clock["all"]
    if clock["unit"] == " HOURS" and not (day or clock["at"] or clock["minute"]):
        return False
    if not re.fullmatch(r"[\d. ]+", typed):
        return True
    with suppress(Refused):
        # As in `16.01` and `friday 15`.
        whole = [] if clock.string.isdecimal() else days_meant(clock.string, now)
        if any(0 <= (days[0] - now.date()).days <= FURTHEST_DAYS for days in whole):
            return False
    return not (day.isdecimal() or re.fullmatch(r"\d{3,}", typed))


def _on_days(
    clock: re.Match[str], parts: list[str], meanings: list[Days], now: datetime, on_24_hours: bool
) -> Iterator[Start]:
    marks = [*parts, *filter(None, (clock["half"], clock["named"]))]
    hours = _hours(clock, marks, on_24_hours)
    for hour in hours:
        too_early = hour < _EARLIEST_HOUR and len(hours) > 1 and not marks
        # Midnight on Friday, and one on Friday night, may be early on Saturday.
        ends_a_day = (
            clock["hour"] not in ("0", "00") if hour == 0 else hour < 6 and "NIGHT" in marks
        )
        for days in meanings:
            is_dated = days != days_meant("", now)[0]
            for overnight in range(2 if ends_a_day and is_dated else 1):
                wait = timedelta(overnight, hours=hour, minutes=_minutes(clock))
                for at in _first_to_come(days, wait, now):
                    yield Start(at, likely=not too_early or at - now < timedelta(hours=12))


def _first_to_come(days: Days, since_midnight: timedelta, now: datetime) -> list[datetime]:
    """Twice over, since an hour comes twice on the night when the clocks go back."""
    walls = [datetime.combine(day, time(), now.tzinfo) + since_midnight for day in days]
    twins = [[wall, wall.replace(fold=1)] for wall in walls]
    return next(
        (two for two in twins if max(at.timestamp() for at in two) > now.timestamp()), twins[0]
    )


def _hours(clock: re.Match[str], marks: list[str], on_24_hours: bool) -> list[int]:
    typed = clock["hour"] or "12"
    hour = int(typed)
    is_plain = (on_24_hours or typed.startswith("0")) and not marks
    hours = [hour % 24] if is_plain or not 1 <= hour <= 12 else [hour % 12, hour % 12 + 12]
    hours = [each for each in hours if all(each in _HOURS_OF[mark] for mark in marks)]
    if not hours or hour > 24 or int(clock["minute"] or 0) > 59:
        raise Refused(refusals.NO_SUCH_TIME)
    return hours


def _minutes(clock: re.Match[str]) -> int:
    """Past the hour, or before it."""
    word = clock["lead"] or clock["trail"] or "0"
    shift = {"HALF": 30, "QUARTER": 15}.get(word) or int(word)
    return int(clock["minute"] or 0) + (-shift if clock["way"] == "TO" or clock["minus"] else shift)
