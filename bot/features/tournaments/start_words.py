"""Rewrites a start in the few words that its reader knows, which are in capitals.

A word left in lower case is one that the language does not have.
"""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale

from bot.game.notation.glossary import Glossary, bare, listed, replaced
from bot.language import language, phrase

WEEKDAYS = ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
# Marked, since `twenty five` is one number and `20 5` is two.
_NUMBERS = tuple(f"#{number}" for number in (*range(1, 26), 30, 40, 50))

# Each meaning, its English, and the message that holds another language's.
_WORDS = {
    "AND": ("and", phrase("List what players type for: and")),
    "ON": (
        "on, the, of, a, an, coming, start, starts, starting, sharp, ish, please",
        phrase("List what players type in a start time for: words to skip, such as on, the, of"),
    ),
    "THIS": ("this", phrase("List what players type in a start time for: this")),
    "AT": (
        "at, around, about",
        phrase("List what players type in a start time for: at, as in at 20:00"),
    ),
    "IN": (
        "in, after, from now, later",
        phrase("List what players type in a start time for: in, as in in 30 minutes"),
    ),
    "NEXT": (
        "next, next week",
        phrase("List what players type in a start time for: next, next week"),
    ),
    "TODAY": ("today, later today", phrase("List what players type in a start time for: today")),
    "TODAY NIGHT": (
        "tonight, tonite, later tonight",
        phrase("List what players type in a start time for: tonight"),
    ),
    "TOMORROW": (
        "tomorrow, tmrw, tmr, tomorow, tommorow, tommorrow",
        phrase("List what players type in a start time for: tomorrow"),
    ),
    "OVERMORROW": (
        "day after tomorrow, overmorrow",
        phrase("List what players type in a start time for: the day after tomorrow"),
    ),
    "MORNING": (
        "morning, in the morning",
        phrase("List what players type in a start time for: in the morning"),
    ),
    "AFTERNOON": (
        "afternoon, in the afternoon",
        phrase("List what players type in a start time for: in the afternoon"),
    ),
    "EVENING": (
        "evening, in the evening",
        phrase("List what players type in a start time for: in the evening"),
    ),
    "NIGHT": ("night, at night", phrase("List what players type in a start time for: at night")),
    "NOON": ("noon, midday", phrase("List what players type in a start time for: noon")),
    "MIDNIGHT": ("midnight", phrase("List what players type in a start time for: midnight")),
    "HALF": ("half", phrase("List what players type in a start time for: half, and a half")),
    "QUARTER": (
        "quarter, quarters",
        phrase("List what players type in a start time for: a quarter"),
    ),
    "PAST": ("past", phrase("List what players type in a start time for: past, as in ten past 8")),
    "TO": ("to", phrase("List what players type in a start time for: to, as in quarter to 8")),
    "MINUS": ("minus", phrase("List what players type in a start time for: 8 minus ten, the word")),
    "OCLOCK": ("o clock, oclock", phrase("List what players type in a start time for: o'clock")),
    "MINUTES": (
        "m, min, mins, minute, minutes",
        phrase("List what players type in a start time for: minute, minutes"),
    ),
    "HOURS": ("hour, hours", phrase("List what players type in a start time for: hour, hours")),
    "H": (
        "h, hr, hrs",
        phrase("List what players type in a start time for: h, in both 20h and in 2h"),
    ),
    "1.5": ("", phrase("List what players type in a start time for: one and a half, as one word")),
    "DAYS": ("d, day, days", phrase("List what players type in a start time for: day, days")),
    "WEEKS": ("week, weeks", phrase("List what players type in a start time for: week, weeks")),
}
_ENGLISH_ONLY = {"AM": "am, a m", "PM": "pm, p m", "TH": "st, nd, rd, th", "SEP": "sept"}
# Lists in order, with a slash between the forms of one item.
_SERIES = {
    WEEKDAYS: (
        "mon, tues, weds, thur/thurs",
        phrase("List what players type in a start time for: on Monday to on Sunday, in order"),
    ),
    _NUMBERS: (
        "one, two/couple, three, four, five, six, seven, eight, nine, ten, eleven, twelve,,, "
        "fifteen,,,,, twenty,,,,,, thirty, forty, fifty",
        phrase("List what players type in a start time for: 1 to 25, 30, 40 and 50, in order"),
    ),
}
_SPACING = (
    (r"(?<=\d)t(?=\d\d:)|(?<=\d:\d\d):00\b", " "),
    (r"@", " at "),
    (r"(?<=\d)([ap])\b(?![. ]+m\b)", r"\1m"),
    (r"(?<=\d),(?=\d ?[a-z])(?!\d ?[ap]\.?m)", "."),
    (r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)", " "),
    # What remains of punctuation is inside a number, or is the sign of one.
    (r"(?<!\d)[.:/]|[.:/-](?!\d)|(?<=[a-z])-|[^\w.:/+-]|_", " "),
)
_SMOOTHING = (
    (r"#([2-5])0 (?:AND )?#([1-9])\b", r"\1\2"),
    (r"#", ""),
    # esta mañana
    (r"THIS TOMORROW", "THIS MORNING"),
    (r"THIS(?= (?:MORNING|AFTERNOON|EVENING|NIGHT))", "TODAY"),
    (r"THIS", "ON"),
    # a las 8 y 5
    (r"(?<=\d) AND (?=\d\b(?! H))", ":0"),
    # Between numbers it keeps `at 19 on the 16th` from being 19:16.
    (r"\bAND\b ?|(?<!\d )\bON\b ?|\bON\b(?!(?: ON)* \d) ?", ""),
    # za kwadrans ósma
    (r"IN QUARTER (?=\d)", "QUARTER TO "),
)


def spaced(typed: str) -> str:
    """Plain words and numbers, with one space between."""
    text = bare(typed)
    for pattern, replacement in _SPACING:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())


def rewritten(text: str, glossary: Glossary) -> str:
    text = replaced(text, list(glossary.find(text, {})))
    for pattern, replacement in _SMOOTHING:
        text = re.sub(pattern, replacement, text)
    return text.strip()


@cache
def glossary_of(*codes: str) -> Glossary:
    """Where two languages share a word, the later one has it."""
    return Glossary(entry for code in codes for entry in _entries(code) if entry[0].strip())


def _entries(code: str) -> Iterator[tuple[str, str]]:
    def items(english: str, message: str) -> list[str]:
        return english.split(",") if code == "en" else listed(message, language(code))

    locale = Locale.parse(code)
    for meanings, names, first in ((MONTHS, locale.months, 1), (WEEKDAYS, locale.days, 0)):
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                yield from (
                    (name, meanings[n - first]) for n, name in names[context][width].items()
                )
    for series, lists in _SERIES.items():
        for forms, meaning in zip(items(*lists), series, strict=False):
            yield from ((typed, meaning) for typed in forms.split("/"))
    for meaning, lists in _WORDS.items():
        yield from ((typed, meaning) for typed in items(*lists))
    for meaning, english in _ENGLISH_ONLY.items() if code == "en" else ():
        yield from ((typed, meaning) for typed in english.split(","))
