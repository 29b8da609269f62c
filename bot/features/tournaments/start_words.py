"""Rewrites a start typed in another language as English."""

import re
from collections.abc import Iterator
from functools import cache

from babel.dates import get_day_names

from bot.game.notation.glossary import Glossary, bare, listed, replaced
from bot.language import CODES, language, phrase

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WORDS = {
    "on": phrase("List what players type in a start time for: in, on, this, and"),
    "at": phrase("List what players type in a start time for: at, as in at 20:00"),
    "today": phrase("List what players type in a start time for: today"),
    "tonight": phrase("List what players type in a start time for: tonight"),
    "tomorrow": phrase("List what players type in a start time for: tomorrow"),
    "overmorrow": phrase("List what players type in a start time for: the day after tomorrow"),
    "am": phrase("List what players type in a start time for: in the morning"),
    "pm": phrase("List what players type in a start time for: in the afternoon or evening"),
    "minutes": phrase("List what players type in a start time for: minute, minutes"),
    "hours": phrase("List what players type in a start time for: hour, hours"),
    "days": phrase("List what players type in a start time for: day, days"),
    "30 minutes": phrase("List what players type in a start time for: in half an hour"),
    "1 hour": phrase("List what players type in a start time for: in an hour"),
}
_INFLECTED_DAYS = phrase(
    "List what players type in a start time for: on Monday, and so on to Sunday, seven in order"
)
_SMOOTHING = (
    (r"(?<=[a-z])\.", " "),
    # `a las 20 horas` is a time of day, not a wait.
    (r"(\bat +\d+|\d[:.]\d\d) *(?:hours|h)\b", r"\1"),
    (r"\b([ap]m)\b\D*(\d[\d:.]*) *$", r"\2 \1"),
)
# Twelve in the morning is noon in one language and midnight in another.
_TWELVE = re.compile(r"(?<![\d:.])12(?:[:.]\d\d)? *[ap]m|tonight\D*12\b")


def in_english(typed: str) -> Iterator[str]:
    """What it says in each language that it has words of."""
    text = " ".join(bare(typed).split())
    for glossary in _glossaries():
        if finds := list(glossary.find(text, {})):
            english = replaced(text, finds)
            for pattern, replacement in _SMOOTHING:
                english = re.sub(pattern, replacement, english)
            if not _TWELVE.search(english):
                yield english


@cache
def _glossaries() -> tuple[Glossary, ...]:
    return tuple(Glossary(_entries(code)) for code in CODES if code != "en")


def _entries(code: str) -> Iterator[tuple[str, str]]:
    say = language(code)
    full, short = get_day_names("wide", locale=code), get_day_names("abbreviated", locale=code)
    for number, weekday in enumerate(WEEKDAYS):
        yield from ((full[number], weekday), (short[number], weekday))
    yield from zip(listed(_INFLECTED_DAYS, say), WEEKDAYS, strict=False)
    for english, message in _WORDS.items():
        yield from ((typed, english) for typed in listed(message, say))
