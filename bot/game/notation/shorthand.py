"""Spells out the shortcuts in a typed fleet, so that what follows sees only whole squares."""

import re
from collections.abc import Callable

_SIDE = "left|right|up|down|top|bottom|north|south|east|west"
# What tells "3-square ship" and "2. Cruiser" from a column number.
SIZED = r"[- ]?(?:square|cell|deck|mast|ship|er\b)"
NUMBERING = r"[.)]\s+[a-z]{3}"


def _more_columns(found: re.Match[str]) -> str:
    columns = [int(number) for number in re.findall(r"\d+", found[0])]
    in_a_run = columns == list(range(columns[0], columns[0] + len(columns)))
    return "-".join(f"{found[1]}{column}" for column in columns) if in_a_run else found[0]


_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    # destroyers x2, 1x4
    (r"(?<=s) x[2-4]\b|\b\d ?[x×] ?\d\b|\b\d ?[x×](?= )", " "),
    # left to right, top to bottom, up and down
    (rf"\b(?:{_SIDE})(?: ?- ?| to | and )({_SIDE})\b", r"\1"),
    (r"\bbottom\b(?! (?:left|right|row))", "down"),
    # b2 →
    (r"(?:→|->)(?= *(?:$|[,;\n]|[a-z]{3}))", " right "),
    # (a,1)
    (r"\(([a-z]), ?(\d{1,2})\)", r" \1\2 "),
    # (a1, a4) and a1/a4 may be a ship's two ends, which a comma elsewhere would deny.
    (r"\(([a-j]\d{1,2}), ?([a-j]\d{1,2})\)", r", \1 \2 ,"),
    (r"(?<=\d)/(?=[a-j]\d)", " "),
    # a1,2,3,4
    (rf"\b([a-j])\d{{1,2}}(?:[ ,]+\d{{1,2}}\b(?!{SIZED}|{NUMBERING}))+", _more_columns),
    # a1-5, c3-f and c-f3
    (rf"\b([a-z])(\d{{1,3}}) ?(?:-|to) ?(\d{{1,3}})\b(?!{SIZED})", r"\1\2-\1\3"),
    (r"\b([a-z])(\d{1,3}) ?(?:-|to ) ?([b-j])\b(?![ -]?\d)", r"\1\2-\3\2"),
    (r"(?<![a-z\d])([a-j])-([a-j])(\d{1,3})", r"\1\3-\2\3"),
)


def spelled_out(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text
