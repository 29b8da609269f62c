"""Finds another language's words in a text, from lists that its catalogue holds."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.language import ENGLISH, Language, Phrase

# A square is one word, so that neither its letter nor its number can be part of a phrase.
WORD = re.compile(r"[a-z]\d+|\d+[a-j]\b|\d+|[^\W\d_]+")
_INSIDE_A_PHRASE = re.compile(r" *-? *")
# Unicode does not count a stroke as an accent.
_STROKES = str.maketrans("łøđ", "lod")


class Found(NamedTuple):
    start: int
    end: int
    words: tuple[str, ...]
    english: str


def bare(text: str) -> str:
    """Lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_STROKES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def listed(message: Phrase, say: Language, count: int = 0) -> list[str]:
    """The items of a message's translation. An untranslated message has none."""
    translation = say(message, count)
    return [] if translation == ENGLISH(message, count) else translation.split(",")


class Glossary:
    """One language's words and phrases, each with the English that it stands for."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        self.english = {tuple(WORD.findall(bare(typed))): english for typed, english in entries}
        self._longest = max(map(len, self.english), default=0)

    def find(self, text: str, corrections: Mapping[str, str]) -> Iterator[Found]:
        """From left to right, taking the longest phrase at each word."""
        places = list(WORD.finditer(text))
        words = [corrections.get(place[0]) or bare(place[0]) for place in places]
        at = 0
        while at < len(places):
            stop = at + 1
            while stop < min(len(places), at + self._longest) and _INSIDE_A_PHRASE.fullmatch(
                text, places[stop - 1].end(), places[stop].start()
            ):
                stop += 1
            while stop > at and tuple(words[at:stop]) not in self.english:
                stop -= 1
            if phrase := tuple(words[at:stop]):
                start, end = places[at].start(), places[stop - 1].end()
                yield Found(start, end, phrase, self.english[phrase])
            at = max(stop, at + 1)


def replaced(text: str, finds: Sequence[Found]) -> str:
    for found in reversed(finds):
        text = text[: found.start] + found.english + text[found.end :]
    return text
