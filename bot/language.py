"""Marks wording for gettext, and gives it in one language.

Each message is a whole sentence or label with named placeholders. Catalogues are extracted from the
calls to `say`, `phrase` and `plural`.
"""

import gettext
from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

# One form, or the singular and the plural for its `count`.
Phrase = str | tuple[str, str]

CATALOGUES = Path(__file__).with_name("catalogues")
CODES = ("en", *sorted(path.stem for path in CATALOGUES.glob("*.po")))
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
        self._locale = Locale.parse(_SOURCE if code == "en" else code)

    @cached_property
    def _catalogue(self) -> gettext.NullTranslations:
        """Compiled when first needed, so that a catalogue is one file and needs no build."""
        if self.code == "en":
            return gettext.NullTranslations()
        with (CATALOGUES / f"{self.code}.po").open("rb") as source:
            write_mo(compiled := BytesIO(), read_po(source))
        return gettext.GNUTranslations(BytesIO(compiled.getvalue()))

    @property
    def own_name(self) -> str:
        return (self._locale.language_name or self.code).capitalize()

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
    return Language(code) if code in CODES else ENGLISH


ENGLISH = language("en")
