"""Splits a line of a typed fleet into ship names, squares, headings, lengths and the rest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from bot.game.notation.names import WORDS, Name, ship_called
from bot.game.notation.shorthand import SIZED
from bot.game.orders import Heading, Spot
from bot.game.ships import ShipKind, unnamed


class Sign(Enum):
    TO = auto()
    COMMA = auto()
    MOVE = auto()
    FROM = auto()
    DIAGONAL = auto()
    FILLER = auto()


class Axis(Enum):
    """`horizontal` means to the right, unless a heading says left."""

    HORIZONTAL = Heading.RIGHT
    VERTICAL = Heading.DOWN


@dataclass(frozen=True, slots=True)
class Length:
    squares: int


@dataclass(frozen=True, slots=True)
class HalfSquare:
    """A lone row or column, or a square and a dash that leads nowhere."""

    text: str


@dataclass(frozen=True, slots=True)
class Unknown:
    """A word that is talk, or the player's own name for a ship."""

    text: str


Token = Name | Spot | Heading | Axis | Length | HalfSquare | Unknown | Sign

_WORDS: dict[str, Heading | Axis | Sign] = {
    word: meaning
    for meaning, words in (
        (Axis.HORIZONTAL, "across horizontal horizontally horiz hor h sideways accross acros"),
        (Axis.VERTICAL, "vertical vertically vert ver v verticle"),
        (Heading.RIGHT, "right r east e rightwards rigth ➡"),
        (Heading.DOWN, "down d south s downward downwards dwn donw ↓ ⬇"),
        (Heading.LEFT, "left l west w leftwards ← ⬅"),
        (Heading.UP, "up u north n upward upwards ↑ ⬆"),
        (Sign.TO, "to through thru until till - > → ~ .."),
        (Sign.COMMA, "and , / & + | ."),
        (Sign.MOVE, "move"),
        (Sign.FROM, "from"),
        (Sign.DIAGONAL, "diagonal diagonally"),
        (Sign.FILLER, "or but so plus want like just try how about this that me there"),
        (Sign.FILLER, "a an the my i it its is are be will at on in of for with then also all"),
        (Sign.FILLER, "go goes going put place placed start starts starting end ends ending"),
        (Sign.FILLER, "facing pointing heading running lying direction position length size"),
        (Sign.FILLER, "ship ships boat boats aircraft fleet square squares row column one other"),
        (Sign.FILLER, "please pls thanks ok okay here now next last destroy destroyed carry"),
    )
    for word in words.split()
}
_NUMBER_WORDS = ("one", "two", "three", "four", "five")
_LONGEST_WORD = 30
_NUMBER = "|".join(("[1-9]", *_NUMBER_WORDS))
_TOKEN = re.compile(
    rf"""
      (?P<size>{_NUMBER}){SIZED}[a-z]*(?:\ ships?)?
    | (?P<width>\d)\ ?[x×]\ ?(?P<height>\d)\b
    # D and S are directions too, and A is a word, so these need more to be a ship's initial.
    | (?P<initial>[bcp](?=\W+[a-j]\d) | [ads](?=\ ?[(:=]\W*[a-j]\d)
        | ^[ds](?=\W+[a-j]\d) | (?<=,\ )[ds](?=\ [a-j]\d+-))
    | (?P<row>[a-z]|[a-j][ -](?!\d{SIZED}))(?P<column>\d{{1,3}})
    | (?P<column_first>\d{{1,3}})(?P<row_last>[a-j])(?![a-z\d])
    | (?P<number>[1-5](?!\d)|(?:two|three|four|five)\b)
    | (?P<half>\d+|[bcfgj](?![\w'’])|[ai](?=\ *(?:$|[,-])))
    | (?P<word>[^\W\d_]+(?:['’][a-z]+)?|\.\.+|\S)
    """,
    re.VERBOSE,
)


def is_english(word: str) -> bool:
    """Whether the reader knows this very word, with no typo."""
    singular = word.removesuffix("s")
    return word in _WORDS or singular in (*WORDS.values(), *_NUMBER_WORDS, "row", "column")


def is_direction(word: str) -> bool:
    return isinstance(_WORDS.get(word), Heading | Axis)


def tokens(line: str, ships: tuple[ShipKind, ...]) -> Iterator[Token]:
    matches = list(_TOKEN.finditer(line.strip()))
    read = [(found, token) for found in matches if (token := _token(found, ships))]
    for at, (found, token) in enumerate(read):
        names = [near for _, near in read[max(at - 1, 0) : at + 2] if isinstance(near, Name)]
        equals = max((ships.count(name.kind) for name in names), default=0)
        # In `2 destroyers` and `destroyer 2`, the number counts ships.
        if not (found["number"] and isinstance(token, Length) and token.squares <= equals):
            yield token
        if token is Sign.TO and (found[0] == "-" or found[0].isalpha()):
            yield from _loose_end([each for _, each in read[max(at - 2, 0) : at]], read[at + 1 :])


def _loose_end(before: list[Token], after: list[tuple[re.Match[str], Token]]) -> Iterator[Token]:
    """`C1-` is the start of a longer ship, even where a ship can be one square."""
    leads_nowhere = not after or after[0][1] is Sign.COMMA
    if leads_nowhere and before and isinstance(before[-1], Spot) and before[0] is not Sign.TO:
        yield HalfSquare(f"{before[-1]}-")


def _token(found: re.Match[str], ships: tuple[ShipKind, ...]) -> Token | None:
    if number := found["size"] or found["number"]:
        length = int(number) if number.isdecimal() else _NUMBER_WORDS.index(number) + 1
        named = unnamed(length)
        return Name(named) if found["size"] and named in ships else Length(length)
    if found["width"]:
        narrow, length = sorted((int(found["width"]), int(found["height"])))
        # Where a ship can be one square, `4x1` may be four of them.
        return Length(length) if narrow == 1 and ships[-1].length > 1 else None
    if found["initial"]:
        return ship_called(found["initial"], ships)
    if row := found["row"] or found["row_last"]:
        return Spot(ord(row[0]) - ord("a"), int(found["column"] or found["column_first"]) - 1)
    word = found[0][:_LONGEST_WORD]
    if found["half"]:
        return HalfSquare(word.upper())
    if word in _WORDS or word.startswith(".."):
        return _WORDS.get(word, Sign.TO)
    if not word[0].isalpha():
        return None
    return (ship_called(word, ships) if len(word) > 1 else None) or Unknown(word)
