"""Splits a line of a typed fleet into ship names, squares, headings and joining marks."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from enum import Enum, auto

from bot.game.notation.shorthand import NUMBERING, SIZED
from bot.game.orders import Heading, Spot
from bot.game.ships import FLEETS, ShipKind


class Sign(Enum):
    TO = auto()
    COMMA = auto()
    MOVE = auto()
    FROM = auto()
    CHATTER = auto()


Token = ShipKind | Spot | Heading | Sign

_WORDS: dict[str, Heading | Sign] = {
    word: meaning
    for meaning, words in (
        (Heading.RIGHT, "right r across horizontal horizontally horiz hor h east rightwards ➡"),
        (Heading.RIGHT, "sideways accross acros rigth"),
        (Heading.DOWN, "dwn donw verticle"),
        (Heading.DOWN, "down d vertical vertically vert ver v south downward downwards ↓ ⬇"),
        (Heading.LEFT, "left l west leftwards ← ⬅"),
        (Heading.UP, "up u north upward upwards ↑ ⬆"),
        (Sign.TO, "to through thru until till - > → ~ .."),
        (Sign.COMMA, "and , / & + | ."),
        (Sign.MOVE, "move"),
        (Sign.FROM, "from"),
    )
    for word in words.split()
}
_NUMBER_WORDS = ("one", "two", "three", "four", "five")
_NICKNAMES = {"sub": "submarine", "patrol": "destroyer", "battle": "battleship"}
_TOKEN = re.compile(
    rf"""
      (?P<size>[1-9]|{"|".join(_NUMBER_WORDS)}){SIZED}[a-z]*
    | (?P<row>[a-z]|[a-j][ -](?!\d{SIZED}|\d+{NUMBERING}))(?P<column>\d{{1,3}})
    | (?P<column_first>\d{{1,3}})(?P<row_last>[a-j])(?![a-z\d])
    | (?P<word>[^\W\d_]+|\.\.+|\S)
    """,
    re.VERBOSE,
)


def tokens(line: str, ships: tuple[ShipKind, ...]) -> Iterator[Token]:
    for found in _TOKEN.finditer(line):
        if size := found["size"]:
            length = int(size) if size.isdecimal() else _NUMBER_WORDS.index(size) + 1
            named = ShipKind(f"{length}-square ship", length)
            if named in ships:
                yield named
        elif found["row"]:
            yield _spot(found["row"], found["column"])
        elif found["row_last"]:
            yield _spot(found["row_last"], found["column_first"])
        elif (word := found["word"]) in _WORDS or word.startswith(".."):
            yield _WORDS.get(word, Sign.TO)
        elif word.isalpha():
            yield _ship_called(word, ships) or Sign.CHATTER


def _spot(row: str, column: str) -> Spot:
    return Spot(ord(row[0]) - ord("a"), int(column) - 1)


def _ship_called(word: str, ships: tuple[ShipKind, ...]) -> ShipKind | None:
    """The ship meant, allowing a typo. Another fleet's ship is returned too, to be refused."""
    everyone = (*(kind for fleet in FLEETS.values() for kind in fleet), *ships)
    names = {kind.name.split()[-1].lower(): kind for kind in everyone if kind.name[0].isalpha()}
    singular = word.removesuffix("s")
    close = get_close_matches(_NICKNAMES.get(singular, singular), names, n=1, cutoff=0.75)
    return names[close[0]] if close else None
