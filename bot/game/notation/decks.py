"""Reads a deck from a CSV file as spreadsheets save it, or from lines typed into a form."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.game.cards import Card, Pile
from bot.game.refusals import Refusal

LARGEST_FILE = 200_000
MOST_CARDS = 200
LONGEST_CARD = 200
# One volley can draw ten cards, and they share a message with a grid.
MOST_EMOJI = 4

_COLUMNS = ("pile", "text")


class DeckFlaw(Enum):
    FILE_TOO_LARGE = auto()
    NOT_UTF8 = auto()
    NO_HEADER = auto()
    BROKEN_QUOTES = auto()
    EXTRA_CELLS = auto()
    NO_SUCH_PILE = auto()
    NO_TEXT = auto()
    CARD_TOO_LONG = auto()
    TOO_MANY_EMOJI = auto()
    TOO_MANY_CARDS = auto()
    EMPTY_PILE = auto()


class DeckFault(NamedTuple):
    flaw: DeckFlaw
    line: int | None = None
    # The form's box that the line is in, or the pile that is empty.
    pile: Pile | None = None


@dataclass
class FaultyDeck(Refusal):
    faults: list[DeckFault]


def read_deck_file(data: bytes) -> tuple[Card, ...]:
    if len(data) > LARGEST_FILE:
        raise FaultyDeck([DeckFault(DeckFlaw.FILE_TOO_LARGE)])
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        raise FaultyDeck([DeckFault(DeckFlaw.NOT_UTF8, line)]) from None
    return _deck(_rows(io.StringIO(text, newline=None).readlines()))


def read_typed_deck(boxes: dict[Pile, str]) -> tuple[Card, ...]:
    return _deck(
        _card(pile, line, DeckFault(DeckFlaw.NO_TEXT, number, pile))
        for pile, typed in boxes.items()
        for number, line in enumerate(typed.splitlines(), start=1)
        if line.strip()
    )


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
    if sum(map(_may_be_emoji, text)) > MOST_EMOJI:
        return where._replace(flaw=DeckFlaw.TOO_MANY_EMOJI)
    return Card(pile, text)


def _may_be_emoji(letter: str) -> bool:
    others = "\u20e3‼⁉ℹ↔⤴⤵◻◼◽◾〰〽"
    return unicodedata.category(letter) in ("So", "Cn") or letter in others


def _heading(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).strip(' \t\n".:\u200b\ufeff').casefold()


def _header(lines: list[str]) -> tuple[int, str, list[str]]:
    """The header's line number, separator and headings. Anything above it is a title."""
    for number, line in enumerate(lines, start=1):
        for separator in ",;\t":
            headings = [_heading(cell) for cell in line.split(separator)]
            if all(headings.count(column) == 1 for column in _COLUMNS):
                return number, separator, headings
    raise FaultyDeck([DeckFault(DeckFlaw.NO_HEADER, 1)])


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
