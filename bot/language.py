"""Marks wording for gettext, and gives it in one language.

Each message is a whole sentence or label with named placeholders. Catalogues are extracted from the
calls to `say`, `phrase` and `plural`.
"""

import gettext
from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from functools import cache
from pathlib import Path

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list

# One form, or the singular and the plural for its `count`.
Phrase = str | tuple[str, str]

_CATALOGUES = Path(__file__).with_name("catalogues")
# The messages in the source are British English.
_SOURCE = "en_GB"


def phrase(text: str) -> str:
    """Mark a message that is said later."""
    return text


def plural(one: str, many: str) -> tuple[str, str]:
    """Mark a message whose form follows its `count`."""
    return one, many


class Language:
    """By convention a variable that holds one is called `say`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = gettext.translation("battleship", _CATALOGUES, [code], fallback=True)
        self._locale = Locale.parse(self._catalogue.info().get("language", _SOURCE))

    def __call__(self, message: Phrase, /, count: int = 0, **values: object) -> str:
        if isinstance(message, str):
            return self._catalogue.gettext(message).format(count=count, **values)
        return self._catalogue.ngettext(*message, count).format(count=count, **values)

    def all_of(self, items: Iterable[object]) -> str:
        """`A`, `A and B`, or `A, B and C`."""
        return format_list([str(item) for item in items], locale=self._locale)

    def day(self, day: date) -> str:
        """`31 December`."""
        return format_skeleton("MMMMd", datetime.combine(day, time()), locale=self._locale)

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        return language, (self.code,)


@cache
def language(code: str) -> Language:
    """English, unless there is a catalogue for that code."""
    return Language(code)


ENGLISH = language("en")
