"""Reads when a tournament is to start. It gives every reading that fits, and picks none."""

import re
from collections.abc import Iterator
from datetime import datetime, timezone, tzinfo
from itertools import islice
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

from bot.core.refusals import Refused
from bot.core.time import DAY
from bot.drawing.text import quoted
from bot.features.server.zone_names import abbreviations
from bot.features.server.zones import offset_in, zones_called
from bot.features.tournaments import refusals
from bot.features.tournaments.start_times import FURTHEST_DAYS, Start, starts_in
from bot.features.tournaments.start_words import glossary_of, rewritten, spaced
from bot.language import CODES, Language

LONGEST_START = 100
# In words.
_LONGEST_ZONE_NAME = 5
# In one language. Only a text with many zones in it has more, and trying them all is slow.
_MOST_ATTEMPTS = 10
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
# Some clients submit a suggestion's label in place of its value. Its offset says enough.
_LABEL = re.compile(r"(.* \d\d:\d\d UTC[+-][\d:]+)(?: \(.*\))?")
_HAS_A_TIME = re.compile(r"\d|NOON|MIDNIGHT")
_UNKNOWN_WORD = re.compile(r"[^\W\d_A-Z]+")
_MIXTURES = tuple(("en", code) for code in CODES if code != "en")


class Readings(NamedTuple):
    # Soonest first, with the unlikely ones last.
    starts: list[Start]
    # The one that needs no asking about, if there is one.
    certain: Start | None


class _Attempt(NamedTuple):
    text: str
    zones: list[tzinfo]
    code: str


def prepare() -> None:
    """Parses the catalogues, which is too slow to do during a keystroke."""
    for codes in (*zip(CODES), *_MIXTURES):
        glossary_of(*codes)


def read_start(typed: str, now: float, zone: ZoneInfo, say: Language) -> Readings:
    found = sorted(_candidates(typed, now, zone, say), key=lambda s: (not s.likely, s.moment))
    coming = [start for start in found if start.moment > now]
    fitting: dict[float, Start] = {}
    for start in coming:
        if _exists(start) and start.moment <= now + FURTHEST_DAYS * DAY:
            fitting.setdefault(start.moment, start)
    if not fitting:
        meant = coming[0] if coming else max(found, key=lambda start: start.moment)
        check_in_range(meant.moment, now)
        raise Refused(refusals.SKIPPED_TIME, time=f"{meant.at:%H:%M}")
    # Even a rival that cannot be used is a doubt: `3/4` may well have meant April.
    rivals = {start.moment for start in coming if start.likely}
    return Readings(list(fitting.values()), fitting.get(min(rivals)) if len(rivals) == 1 else None)


def check_in_range(moment: float, now: float) -> None:
    when = f"<t:{int(moment)}:F>"
    if moment <= now:
        raise Refused(refusals.START_IS_PAST, when=when)
    if moment > now + FURTHEST_DAYS * DAY:
        raise Refused(refusals.START_OUT_OF_RANGE, FURTHEST_DAYS, when=when)


def _exists(start: Start) -> bool:
    """When the clocks go forward, an hour is left out."""
    return datetime.fromtimestamp(start.moment, start.at.tzinfo).time() == start.at.time()


def _candidates(typed: str, now: float, zone: ZoneInfo, say: Language) -> list[Start]:
    if len(typed := typed.strip()) > LONGEST_START:
        raise Refused(refusals.UNREADABLE_START)
    if stamp := _TIMESTAMP.fullmatch(typed):
        return [Start(datetime.fromtimestamp(int(stamp[1]), zone))]
    label = _LABEL.fullmatch(typed)
    starts, causes = [], []
    for attempt in _understood(label[1] if label else typed, zone, say):
        # In a language that writes only 07:30 and 19:30, `7:30` may well be the morning.
        has_one_clock = "HH" in Locale.parse(attempt.code).time_formats["short"].pattern
        for each in attempt.zones:
            there = datetime.fromtimestamp(now, each)
            try:
                found = starts_in(attempt.text, there, on_24_hours=bool(label))
                starts += [Start(start.at) for start in found] if has_one_clock else found
            except Refused as cause:
                causes.append(cause)
    if not starts:
        raise causes[0]
    return starts


def _understood(typed: str, zone: ZoneInfo, say: Language) -> list[_Attempt]:
    """English and the asker's language come first, so `PT` is Friday only to a Pole."""
    tried: list[_Attempt] = []
    for languages in (sorted({("en",), (say.code,)}), _MIXTURES):
        for codes in languages:
            tried += islice(_attempts(typed, zone, codes), _MOST_ATTEMPTS)
        if understood := [each for each in tried if not _UNKNOWN_WORD.search(each.text)]:
            return understood
    unknown = min((_UNKNOWN_WORD.findall(attempt.text) for attempt in tried), key=len)
    raise Refused(refusals.UNKNOWN_WORD, word=quoted(unknown[0]))


def _attempts(typed: str, home: ZoneInfo, codes: tuple[str, ...]) -> Iterator[_Attempt]:
    """The whole text in the server's zone, and the rest of it in any zone named after the time."""

    def read(words: list[str]) -> str:
        return rewritten(spaced(" ".join(words)), glossary_of(*codes))

    words = re.sub(r"(?<=\d[ap]m)", " ", typed.lower()).split()
    yield _Attempt(read(words), [home], codes[-1])
    for start in range(1, len(words)):
        for stop in range(start + 1, min(start + _LONGEST_ZONE_NAME, len(words)) + 1):
            name = words[start:stop]
            # `at` and `este` are also names for a time zone.
            if not (zones := _zones(" ".join(name), home)) or read(name) in ("", "AT"):
                continue
            if _HAS_A_TIME.search(read(words[:start])):
                yield _Attempt(read(words[:start] + words[stop:]), zones, codes[-1])


def _zones(name: str, home: ZoneInfo) -> list[tzinfo]:
    name = name.strip("(),.")
    if (offset := offset_in(name)) is not None:
        # In `friday - 7`, the dash is no sign.
        return [timezone(offset)] if name[0] in "ug+" else []
    if home.key in (keys := zones_called(name)):
        return [home]
    # Phoenix keeps MST all year, so there it may not mean Denver.
    is_also_home = keys and name.upper() in abbreviations(home.key)
    return [*map(ZoneInfo, keys), *([home] if is_also_home else [])]
