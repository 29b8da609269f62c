"""Reads the squares of a shot or volley. What is not plainly a square is refused."""

import re
import unicodedata
from functools import lru_cache

from bot.game.notation.text import refuse_foreign_rows, tidy
from bot.game.notation.translation import shot_in_english
from bot.game.refusals import Misread, UnreadableSquare
from bot.game.squares import ROW_LETTERS, ROWS, Square

LONGEST_SHOT = 200

_FILLERS = {
    *("and", "at", "fire", "square", "row", "column", "col", "shoot", "please", "pls"),
    *("first", "then", "next", "last", "lastly", "finally"),
}
_LIST_LABEL = re.compile(r"(?<![a-z\d])(?<!\b[a-j] )(\d\d?)[.):]\s*(?=[a-j]\d)")
# Some clients submit a suggestion's label, remark and all, in place of its value.
_REMARK = re.compile(r"\(([^()\d]{2,})\)")
_TRANSPOSED = re.compile(r"\brow\W*\d|\bcol(?:umn)?\W*[a-z]\b")
_JOINED = re.compile(r"(?=([a-j])(\d+) ?(?:-|\.\.+|to) ?([a-j])(\d+))")


@lru_cache(maxsize=1024)
def read_squares(typed: str, size: int) -> tuple[Square, ...]:
    text = _REMARK.sub(_unless_a_remark, tidy(typed, LONGEST_SHOT))
    text = _without_list_labels(text)
    refuse_foreign_rows(text, size)
    try:
        return _squares(text, size)
    except UnreadableSquare:
        if (english := shot_in_english(text)) == text:
            raise
    return _squares(english, size)


def _unless_a_remark(bracketed: re.Match[str]) -> str:
    """A remark is letters, their marks and spaces. Some scripts need only two of them."""
    inside = bracketed[1]
    is_words = all(unicodedata.category(char)[0] in "LMZ" for char in inside)
    return " " if is_words and (len(inside) >= 4 or not inside.isascii()) else bracketed[0]


def _without_list_labels(text: str) -> str:
    """Only numbers that count up from 1 are labels. Any other is a column."""
    labels = [int(label) for label in _LIST_LABEL.findall(text)]
    return _LIST_LABEL.sub(", ", text) if labels == list(range(1, len(labels) + 1)) else text


def _squares(text: str, size: int) -> tuple[Square, ...]:
    if _TRANSPOSED.search(text):
        raise UnreadableSquare(Misread.TRANSPOSED, size)
    if any(map(_spans_a_run, _JOINED.finditer(text))):
        raise UnreadableSquare(Misread.A_RUN, size)
    words = [word for word in re.findall(r"[^\W\d_]+|\d+", text) if word not in _FILLERS]
    if not words or any(len(word) > 1 and not word.isdecimal() for word in words):
        raise UnreadableSquare(Misread.NOT_A_SQUARE, size)
    return tuple(_square(words[start : start + 2], size) for start in range(0, len(words), 2))


def _spans_a_run(joined: re.Match[str]) -> bool:
    """`A1-A3` could be two shots or three."""
    down, across = abs(ord(joined[1]) - ord(joined[3])), abs(int(joined[2]) - int(joined[4]))
    return min(down, across) == 0 and max(down, across) > 1


def _square(pair: list[str], size: int) -> Square:
    letters = [word for word in pair if not word.isdecimal()]
    numbers = [int(word) for word in pair if word.isdecimal()]
    if not letters:
        raise UnreadableSquare(Misread.NEEDS_ROW, size)
    row = ROW_LETTERS[:size].lower().find(letters[0])
    if row < 0:
        raise UnreadableSquare(Misread.NO_SUCH_ROW if numbers else Misread.NOT_A_SQUARE, size)
    if not numbers:
        raise UnreadableSquare(Misread.NEEDS_COLUMN, size)
    if not 1 <= numbers[0] <= size:
        raise UnreadableSquare(Misread.NO_SUCH_COLUMN, size)
    return ROWS[row][numbers[0] - 1]
