"""Rewrites a fleet or a shot typed in another language as English, for the one reader to read."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from bot.game.notation.glossary import WORD, Found, Glossary, bare, replaced
from bot.game.notation.names import ship_called
from bot.game.notation.tokens import is_direction, is_english
from bot.game.notation.vocabulary import MAY_BE_MISTYPED, NAMES, TELLING, glossaries
from bot.game.squares import ROW_LETTERS

_SHORTEST_MISTYPED = 6
_SQUARE_BEFORE = re.compile(r"\b[a-j] ?\d+ +$")
_SQUARE_AFTER = re.compile(r" +[a-j]\d")
_LETTER_AFTER = re.compile(r" +[^\W\d_]")
_ROW_IS_DUE = re.compile(r"\brow(?: +(?:at|from))*(?: +[a-j] *(?:-|to)(?: +(?:at|row))*)? *$")
# Further back than any of the patterns above can reach.
_LOOK_BACK = 40
_SMOOTHING = (
    # at row b from column 2 to at column 5
    (r"\b(?:(?:at|from) +)+(?=row|column)|(?:(?<=\brow)|(?<=\bcolumn))(?: +(?:at|from)\b)+", ""),
    (r"(\b(row|column) +\w+ +to)(?: +(?:at|\2)\b)+", r"\1"),
    # from at left to at right
    (r"\bto(?: +at\b)+", "to"),
)
# A length that is a ship's name starts a new ship, even in a fleet whose ships have other names.
_BEFORE_A_SIZED_SHIP = re.compile(r"(?:,|\band)(?=(?: |at)*\d-square ship[^,;\n]*[a-j]\d)")
_LEADS_TO_A_SQUARE = re.compile(r"(?<!\d )\bto\b|\bfrom\b")
_MAY_BE_A_WORD = re.compile(r"[^\W\d_]{2}|\b[a-z] +[a-j] ?\d")


def fleet_in_english(text: str) -> str:
    if all(is_english(word) or not word.isalpha() for word in WORD.findall(text)):
        return text
    english = _translated(text, _tells_in_a_fleet)
    if english == text or re.search(r"\bmove\b", english):
        return english
    return _BEFORE_A_SIZED_SHIP.sub(";", english)


def shot_in_english(text: str) -> str:
    if not _MAY_BE_A_WORD.search(text):
        return text
    english = _translated(text, _tells_in_a_shot)
    return text if english == text else _LEADS_TO_A_SQUARE.sub("at", " ".join(english.split()))


def _tells_in_a_fleet(found: Found, text: str) -> bool:
    if all(is_english(word) or word.isdecimal() for word in found.words):
        return False
    if found.english == "from":
        return bool(_SQUARE_AFTER.match(text, found.end))
    return found.english in TELLING or (found.english in ("to", "and") and _links(found, text))


def _tells_in_a_shot(found: Found, text: str) -> bool:
    """`e D5` may be a square with its number left out, but `a D5` opens a Spanish shot."""
    if text[found.start : found.end].upper() not in set(ROW_LETTERS) or _links(found, text):
        return True
    opens = not WORD.search(text, 0, found.start)
    return opens and found.english == "to" and bool(_SQUARE_AFTER.match(text, found.end))


def _links(found: Found, text: str) -> bool:
    return bool(
        _SQUARE_BEFORE.search(text, 0, found.start) and _SQUARE_AFTER.match(text, found.end)
    )


def _translated(text: str, tells: Callable[[Found, str], bool]) -> str:
    """By the one language that the text shows most signs of, since they share short words."""

    def signs(finds: list[Found]) -> tuple[int, int]:
        return sum(tells(found, text) for found in finds), len(finds)

    best = max((list(_words_in(text, each)) for each in glossaries()), key=signs, default=[])
    if not signs(best)[0]:
        return text
    english = replaced(text, best)
    for pattern, replacement in _SMOOTHING:
        english = re.sub(pattern, replacement, english)
    return english


def _words_in(text: str, glossary: Glossary) -> Iterator[Found]:
    """What the glossary finds, less the letters that are rows or compass points here."""
    finds = list(glossary.find(text, _corrections(text, glossary)))
    starts_a_ship = {found.start for found in finds if found.english in (*NAMES, "and")}
    before, done = "", 0
    for found in finds:
        before, done = (before + text[done : found.start])[-_LOOK_BACK:], found.start
        if len(letter := text[found.start : found.end]) == 1 and letter.isascii():
            after = _LETTER_AFTER.match(text, found.end)
            is_last = not after or after.end() - 1 in starts_a_ship
            ends_a_ship = bool(_SQUARE_BEFORE.search(before)) and is_last
            if is_direction(found.english):
                # The language's own compass point, which is also a word: `o` is west, and or.
                if not ends_a_ship:
                    continue
            elif not after or _ROW_IS_DUE.search(before) or (ends_a_ship and is_direction(letter)):
                continue
        before, done = before + found.english, found.end
        yield found


def _corrections(text: str, glossary: Glossary) -> dict[str, str]:
    """Only one slip is forgiven: with two, `destruction` would be a Spanish ship."""
    known, corrections = _spellings(glossary), {}
    for word in set(WORD.findall(text)):
        if len(typed := bare(word)) < _SHORTEST_MISTYPED or typed in known or is_english(word):
            continue
        near = [each for each in known if known[each] and _one_slip_apart(typed, each)]
        meanings = {glossary.english.get((each,)) for each in near}
        if len(meanings) == 1 and not ship_called(word, ()):
            corrections[word] = near[0]
    return corrections


@cache
def _spellings(glossary: Glossary) -> dict[str, bool]:
    """Each word, and whether a typo in it is forgiven."""
    entries = sorted(glossary.english.items(), key=lambda entry: entry[1] in MAY_BE_MISTYPED)
    return {
        word: english in MAY_BE_MISTYPED
        and len(word) >= _SHORTEST_MISTYPED
        and not is_english(word)
        for words, english in entries
        for word in words
    }


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter is added, dropped or changed, or two are swapped."""
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    return other in (one[1:], one[1::-1] + one[2:]) or other[1:] in (one, one[1:])
