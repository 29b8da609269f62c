"""Reads a deck from a CSV file as spreadsheets save it, or from lines typed into a form."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import regex

from bot.features.cards.model import Card, Pile
from bot.game.refusals import Refusal

LARGEST_FILE = 200_000
MOST_CARDS = 200
LONGEST_CARD = 200
# One volley can draw ten cards, and they share a message with a grid.
MOST_EMOJI = 4
# A flag or joined emoji that Discord does not know is drawn as its parts, so those must fit too.
MOST_EMOJI_PARTS = 6

_COLUMNS = ("pile", "text")
# Unassigned characters may be emoji that are newer than this library.
_EMOJI_PART = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3\p{Cn}]")
_SKIN_TONE_ALONE = regex.compile(r"(?<!\p{Emoji_Modifier_Base}\ufe0f?)\p{Emoji_Modifier}")
_BULLET = regex.compile(r"^\s*(?:(?:[-*+–—]|\(?\d{1,3}[.)])(?:\s+|$)|[•◦‣·])")
# What is left over from pasting: a lone quote, a ruled line or a code fence.
_ONLY_MARKS = regex.compile(r"[\s\p{Quotation_Mark}\p{Pd}`*_=.,;]*")


class DeckFlaw(Enum):
    FILE_TOO_LARGE = auto()
    NOT_UTF8 = auto()
    NO_HEADER = auto()
    MISSING_HEADING = auto()
    REPEATED_HEADING = auto()
    BROKEN_QUOTES = auto()
    EXTRA_CELLS = auto()
    NO_SUCH_PILE = auto()
    NO_TEXT = auto()
    CARD_TOO_LONG = auto()
    TOO_MANY_EMOJI = auto()
    TOO_MANY_EMOJI_PARTS = auto()
    TOO_MANY_CARDS = auto()
    EMPTY_PILE = auto()


class DeckFault(NamedTuple):
    flaw: DeckFlaw
    line: int | None = None
    # The form's box that the line is in, or the pile that is empty.
    pile: Pile | None = None
    # The headings in the file, and the one that it lacks or repeats.
    headings: tuple[str, ...] = ()
    column: str = ""


@dataclass
class FaultyDeck(Refusal):
    faults: list[DeckFault]


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise FaultyDeck([DeckFault(DeckFlaw.FILE_TOO_LARGE)])


def read_deck_file(data: bytes) -> tuple[Card, ...]:
    check_size(len(data))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        raise FaultyDeck([DeckFault(DeckFlaw.NOT_UTF8, line)]) from None
    return _deck(_rows(io.StringIO(text, newline=None).readlines()))


def as_typed(text: str) -> str:
    """A card as a line that is read back unchanged."""
    return f"- {text}" if _BULLET.match(text) else text


def read_typed_deck(
    boxes: dict[Pile, str], before: Iterable[Card] = (), after: Iterable[Card] = ()
) -> tuple[Card, ...]:
    """With the deck's other cards, if the form held only a part."""
    entries = (
        _card(pile, text, DeckFault(DeckFlaw.NO_TEXT, number, pile))
        for pile, typed in boxes.items()
        for number, line in enumerate(typed.splitlines(), start=1)
        if not _ONLY_MARKS.fullmatch(text := _BULLET.sub("", line))
    )
    return _deck([*before, *entries, *after])


def _deck(entries: Iterable[Card | DeckFault]) -> tuple[Card, ...]:
    entries = list(entries)
    faults = [entry for entry in entries if isinstance(entry, DeckFault)]
    cards = tuple(dict.fromkeys(entry for entry in entries if isinstance(entry, Card)))
    if len(cards) > MOST_CARDS:
        faults.insert(0, DeckFault(DeckFlaw.TOO_MANY_CARDS))
    piles = {card.pile for card in cards}
    faults = faults or [DeckFault(DeckFlaw.EMPTY_PILE, pile=p) for p in Pile if p not in piles]
    if faults:
        raise FaultyDeck(faults)
    return cards


def _card(pile: Pile, typed: str, where: DeckFault) -> Card | DeckFault:
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if not any(unicodedata.category(letter)[0] != "C" for letter in text.replace(" ", "")):
        return where._replace(flaw=DeckFlaw.NO_TEXT)
    if len(text) > LONGEST_CARD:
        return where._replace(flaw=DeckFlaw.CARD_TOO_LONG)
    emoji = [parts for parts in map(_emoji_parts, regex.findall(r"\X", text)) if parts]
    if len(emoji) > MOST_EMOJI:
        return where._replace(flaw=DeckFlaw.TOO_MANY_EMOJI)
    if sum(emoji) > MOST_EMOJI_PARTS:
        return where._replace(flaw=DeckFlaw.TOO_MANY_EMOJI_PARTS)
    return Card(pile, text)


def _emoji_parts(character: str) -> int:
    return len(_EMOJI_PART.findall(character) + _SKIN_TONE_ALONE.findall(character))


def _heading(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip(' \t\n".:\u200b\ufeff').casefold()


def _header(lines: list[str]) -> tuple[int, str, list[str]]:
    """The header's line number, separator and headings. Anything above it is a title."""
    nearest, most_found = DeckFault(DeckFlaw.NO_HEADER, 1), 0
    for number, line in enumerate(lines, start=1):
        for separator in ",;\t":
            headings = [_heading(cell) for cell in line.split(separator)]
            wrong = [column for column in _COLUMNS if headings.count(column) != 1]
            if not wrong:
                return number, separator, headings
            if (found := len(set(headings) & set(_COLUMNS))) > most_found:
                repeated = wrong[0] in headings
                flaw = DeckFlaw.REPEATED_HEADING if repeated else DeckFlaw.MISSING_HEADING
                named = tuple(filter(None, headings))
                nearest, most_found = DeckFault(flaw, number, None, named, wrong[0]), found
    raise FaultyDeck([nearest])


def _rows(lines: list[str]) -> Iterator[Card | DeckFault]:
    header_line, separator, headings = _header(lines)
    width = max(index for index, heading in enumerate(headings) if heading) + 1
    reader = csv.reader(
        lines[header_line:], delimiter=separator, skipinitialspace=True, strict=True
    )
    while True:
        where = DeckFault(DeckFlaw.BROKEN_QUOTES, header_line + reader.line_num + 1)
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield where
            continue
        row = dict(zip(headings, cells, strict=False))
        pile, text = _heading(row.get("pile", "")), row.get("text", "")
        if (pile, _heading(text)) in (("", ""), _COLUMNS) and not "".join(cells[width:]).strip():
            continue
        if "".join(cells[width:]).strip():
            yield where._replace(flaw=DeckFlaw.EXTRA_CELLS)
        elif pile in tuple(Pile):
            yield _card(Pile(pile), text, where)
        else:
            yield where._replace(flaw=DeckFlaw.NO_SUCH_PILE)
