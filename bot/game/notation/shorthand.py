"""Spells out the shortcuts in a typed fleet, so that what follows sees only whole squares."""

import re
from collections.abc import Callable

from bot.game.refusals import Fault, FaultyFleet, Flaw

_SIDE = "left|right|up|down|top|bottom|north|south|east|west"
_COLUMNS = r"col(?:umn)?s? ?(?P<columns>\d+(?: ?(?:-|to) ?\d+)?)"
_ROWS = r"\brows? (?P<first>[a-j])(?: ?(?:-|to) ?(?P<last>[a-j]))?\b"
# What tells "3-square ship" from a column number.
SIZED = r"[- ]?(?:square|cell|deck|mast|ship|hole|space|tile|long\b|er\b)"

_DIRECTION = re.compile(rf"[ ,]*(?:{_SIDE}|across|hor|ver|[hv]\b)")
_LIST_LABEL = re.compile(
    rf"(?:^(?P<opens_line>[^\w\n]*)|(?<= ))(?P<label>\d\d?|[a-j](?=[.)]))(?!{SIZED})"
    r"(?P<mark>[.)](?=[\s*a-z])|(?=[: ]))",
    re.MULTILINE,
)
_START_LETTER_NUMBER = re.compile(rf"\b([a-j])( ?)(\d\d?),? +([a-z]) ([1-5])\b(?!{SIZED})")

# Talk that only looks like a ship, a direction or a length.
_IDIOMS = (
    r"\bbattleships? (?:fleet|game|board|setup|layout)|\b(?:play|playing|game of) battleships?",
    r"^(?:all )?right[,!]|\bright (?:at|here|now)\b|\bset(?:ting)? up\b",
    r"\b(?:top|bottom|upper|lower)[ -](?:left|right)\b",
    r"\b(?:[5-9]|10|five) ships\b",
    # destroyers x2, 2x destroyer, ship 2, #2
    rf"(?<=s) x[2-4]\b|\b\d ?[x×](?= \D)|(?:(?<=\bship )|#)\d\d?\b(?!{SIZED})",
    # Smileys, mentions and a server's own emoji.
    r"(?<!\S)[:;]-?[dps]\b|<(?:[@#]|a?:)\S+>",
)


def _more_columns(found: re.Match[str]) -> str:
    columns = [int(number) for number in re.findall(r"\d+", found[0])]
    in_a_run = columns == list(range(columns[0], columns[0] + len(columns)))
    # In `a2 3 down`, 3 is the length.
    has_direction = _DIRECTION.match(found.string, found.end())
    if not in_a_run or (len(columns) == 2 and has_direction):
        return found[0]
    return "-".join(f"{found[1]}{column}" for column in columns)


def _rows_and_columns(found: re.Match[str]) -> str:
    columns = re.findall(r"\d+", found["columns"])
    ends = (found["first"] + columns[0], (found["last"] or found["first"]) + columns[-1])
    return "-".join(dict.fromkeys(ends))


_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # left to right, top to bottom, up and down
    (rf"\b(?:{_SIDE})(?: ?- ?| to | and )({_SIDE})\b", r"\1"),
    (r"\bbottom\b(?! row)", "down"),
    # In `move the sub up to f5`, up is the way there and not the way it lies.
    (rf"(\bmove\b[^\n;,]*?)\b(?:{_SIDE}|across) (?=to\b)", r"\1"),
    # b2 →
    (r"(?:→|->)(?= *(?:$|[,;\n]|[a-z]{3}))", " right "),
    # row b columns 2-6, column 9 rows d to g
    (rf"{_ROWS}[ ,]*{_COLUMNS}", _rows_and_columns),
    (rf"{_COLUMNS}[ ,]*{_ROWS}", _rows_and_columns),
    # (a,1)
    (r"\(([a-z]), ?(\d{1,2})\)", r" \1\2 "),
    # (a1, a4) and a1/a4 may be a ship's two ends, which a comma elsewhere would deny.
    (r"\(([a-j]\d{1,2}), ?([a-j]\d{1,2})\)", r", \1 \2 ,"),
    (r"(?<=\d)/(?=[a-j]\d)", " "),
    # a1,2,3,4
    (rf"\b([a-j])\d{{1,2}}(?:[ ,]+\d{{1,2}}\b(?!{SIZED}))+", _more_columns),
    # a1-5, c3-f and c-f3
    (rf"\b([a-z])(\d{{1,3}}) ?(?:-|to) ?(\d{{1,3}})\b(?!{SIZED})", r"\1\2-\1\3"),
    (r"\b([a-z])(\d{1,3}) ?(?:-|to ) ?([b-j])\b(?![ -]?\d)", r"\1\2-\3\2"),
    (r"(?<![a-z\d])([a-j])-([a-j])(\d{1,3})", r"\1\3-\2\3"),
)


def spelled_out(text: str) -> str:
    text = _lengths_bracketed(_without_list_labels(re.sub("|".join(_IDIOMS), " ", text)))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


def _without_list_labels(text: str) -> str:
    """`2.` may end a square or a length, so inside a line it is a label only after `1.`."""
    due = 1

    def unlabelled(found: re.Match[str]) -> str:
        nonlocal due
        label, opens_line = found["label"], found["opens_line"] is not None
        number = int(label) if label.isdecimal() else ord(label) - ord("a") + 1
        if opens_line + bool(found["mark"]) + (number == due) < 2:
            return found[0]
        due = number + 1
        return " " if opens_line else ", "

    return _LIST_LABEL.sub(unlabelled, text)


def _lengths_bracketed(text: str) -> str:
    """`e4 h 4` is a start, a direction and a length, or two ends. Other ships may show which."""
    triples = [found for found in _START_LETTER_NUMBER.finditer(text) if found[4] not in "abcfgij"]
    if not all(map(_may_be_squares, triples)):
        for found in triples:
            text = text.replace(found[0], f"{found[0][:-1]}({found[5]})")
    elif doubtful := next((found for found in triples if not found[2]), None):
        at = (doubtful[1] + doubtful[3], doubtful[4] + doubtful[5])
        raise FaultyFleet((Fault(Flaw.END_OR_LENGTH, at=tuple(map(str.upper, at))),))
    return text


def _may_be_squares(triple: re.Match[str]) -> bool:
    row, space, column, letter, number = triple.groups()
    in_reach = row == letter or (column == number and abs(ord(row) - ord(letter)) < 5)
    return letter in "deh" and (in_reach or bool(space))
