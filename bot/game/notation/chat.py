"""Tells talk from an attempt at a fleet."""

import re

# Every way of placing a ship needs a number, or else the several lines of a drawing.
_PLACING = re.compile(r"\d|\n.*\n|[|,;\t].*[|,;\t].*[|,;\t]")


def is_chat(text: str) -> bool:
    return not _PLACING.search(text)
