"""Reads the squares of a shot or volley. What is not plainly a square is refused."""

import re

from bot.game.notation.text import refuse_foreign_rows, tidy
from bot.game.refusals import Misread, UnreadableSquare
from bot.game.squares import ROW_LETTERS, ROWS, SIZE, Square

LONGEST_SHOT = 200

_FILLERS = {"and", "at", "fire", "square", "row", "column", "col"}
# Some clients submit a suggestion's label, remark and all, in place of its value.
_REMARK = re.compile(r"\([a-z ]{4,}\)")


def read_squares(typed: str) -> tuple[Square, ...]:
    text = _REMARK.sub(" ", tidy(typed, LONGEST_SHOT))
    refuse_foreign_rows(text)
    words = [word for word in re.findall(r"[^\W\d_]+|\d+", text) if word not in _FILLERS]
    if not words or any(len(word) > 1 and not word.isdecimal() for word in words):
        raise UnreadableSquare(Misread.NOT_A_SQUARE)
    return tuple(_square(words[start : start + 2]) for start in range(0, len(words), 2))


def _square(pair: list[str]) -> Square:
    letters = [word for word in pair if not word.isdecimal()]
    numbers = [int(word) for word in pair if word.isdecimal()]
    if not letters:
        raise UnreadableSquare(Misread.NEEDS_ROW)
    row = ROW_LETTERS.lower().find(letters[0])
    if row < 0:
        raise UnreadableSquare(Misread.NO_SUCH_ROW)
    if not numbers:
        raise UnreadableSquare(Misread.NEEDS_COLUMN)
    if not 1 <= numbers[0] <= SIZE:
        raise UnreadableSquare(Misread.NO_SUCH_COLUMN)
    return ROWS[row][numbers[0] - 1]
