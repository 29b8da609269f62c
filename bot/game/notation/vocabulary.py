"""The words of fleets and shots in every language that has a catalogue.

Each message here is translated as a list with commas between, and stands for one English word.
"""

from collections.abc import Iterator
from functools import cache

from bot.game.notation.glossary import Glossary, listed
from bot.language import CODES, Language, Phrase, language, phrase, plural

# The names that the bot shows are among these, so that they read back however they are translated.
_SHIPS = {
    "carrier": (
        phrase("Carrier"),
        phrase("Aircraft carrier"),
        phrase("List what players type for: the Carrier, in each common form"),
    ),
    "battleship": (
        phrase("Battleship"),
        phrase("List what players type for: the Battleship, in each common form"),
    ),
    "cruiser": (
        phrase("Cruiser"),
        phrase("List what players type for: the Cruiser, in each common form"),
    ),
    "submarine": (
        phrase("Submarine"),
        phrase("List what players type for: the Submarine, in each common form"),
    ),
    "destroyer": (
        phrase("Destroyer"),
        phrase("List what players type for: the Destroyer, in each common form"),
    ),
}
_ANY_SIZE: tuple[Phrase, ...] = (
    plural("{count}-square ship", "{count}-square ship"),
    phrase("List what players type for: a ship of {count} squares, with the number in each item"),
)
_SIZES = {
    1: phrase("List what players type for: a one-square ship, with no digit"),
    2: phrase("List what players type for: a two-square ship, with no digit"),
    3: phrase("List what players type for: a three-square ship, with no digit"),
    4: phrase("List what players type for: a four-square ship, with no digit"),
    5: phrase("List what players type for: a five-square ship, with no digit"),
}
_DIRECTIONS = {
    "horizontal": phrase("List what players type for: across, horizontal"),
    "vertical": phrase("List what players type for: vertical"),
    "right": phrase("List what players type for: right, east"),
    "down": phrase("List what players type for: down, south"),
    "left": phrase("List what players type for: left, west"),
    "up": phrase("List what players type for: up, north"),
    "diagonal": phrase("List what players type for: diagonal"),
}
_TERMS = {
    "move": phrase("List what players type for: move (a ship)"),
    "row": phrase("List what players type for: row, rows"),
    "column": phrase("List what players type for: column, columns"),
}
_SMALL_WORDS = {
    "at": phrase("List what players type for: words to skip, such as at, the, my, put, please"),
    "fire": phrase("List what players type for: fire (a shot)"),
    "from": phrase("List what players type for: from, as in from B2 to B5"),
    "to": phrase("List what players type for: to, as in B2 to B5 and move C1 to H4"),
    "and": phrase("List what players type for: and"),
    "ship": phrase("List what players type for: ship, ships"),
    "square": phrase("List what players type for: square, squares"),
    "length": phrase("List what players type for: length, as in length 3"),
    "two": phrase("List what players type for: two"),
    "three": phrase("List what players type for: three"),
    "four": phrase("List what players type for: four"),
    "five": phrase("List what players type for: five"),
}


def _sized(length: int) -> str:
    return f"{length}-square ship"


NAMES = {*_SHIPS, *map(_sized, _SIZES)}
MAY_BE_MISTYPED = {*NAMES, *_DIRECTIONS}
# One of these shows a text's language. A small word does not: `do` and `pole` are English too.
TELLING = {*MAY_BE_MISTYPED, *_TERMS}


@cache
def glossaries() -> tuple[Glossary, ...]:
    """The first call parses every catalogue, so it waits for a text that English cannot explain."""
    return tuple(Glossary(_entries(language(code))) for code in CODES if code != "en")


def _entries(say: Language) -> Iterator[tuple[str, str]]:
    for english, message in (_SMALL_WORDS | _TERMS | _DIRECTIONS).items():
        yield from ((typed, english) for typed in listed(message, say))
    for length, in_words in _SIZES.items():
        for form in (in_words, *_ANY_SIZE):
            yield from ((typed, _sized(length)) for typed in listed(form, say, length))
    for english, messages in _SHIPS.items():
        yield from ((typed, english) for each in messages for typed in listed(each, say))
