"""Reads a fleet drawn as a grid, in any symbols, with or without row and column labels."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from bot.game.orders import Order, Spot
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.rules import Rules
from bot.game.ships import ShipKind, placements
from bot.game.squares import ROW_LETTERS, ROWS, SIZE, Square, joined_to

_SYMBOL = re.compile(r":[a-z_0-9]+:|[^\s|`,]")
_RULED_LINE = re.compile(r"^[ :]*\|[ :|]*--[ :|-]*$", re.MULTILINE)
# Perhaps a label, then marks with nothing but spaces around them.
_BARE_MARKS = re.compile(r"(?:\d+|[a-j])?\s*(?:([^\s\d])\1*(?:\s+|$))+")
_LETTERS = list(ROW_LETTERS.lower())
_NUMBERS = [str(number) for number in range(1, SIZE + 1)]
# Water fills at least this share of any ocean.
_LEAST_WATER = 0.6
_SUBMARINE_MARKS = ("s", "🐳")
_Run = tuple[Square, ...]


class Drawing(NamedTuple):
    ships: list[Order]
    # Whatever was typed around it.
    caption: str


def read_drawing(text: str, rules: Rules) -> Drawing | None:
    """The ships drawn, or None if the text is not a drawing."""
    size, area = rules.size, len(rules.squares)
    text = "\n".join(_untabled(line, size) for line in _RULED_LINE.sub("", text).splitlines())
    flat = _SYMBOL.findall(text)
    water, plenty = Counter(flat).most_common(1)[0] if flat else ("", 0)
    has_ends = re.search(r"[a-j]\d+\W+[a-j]\d", text)
    if plenty < _LEAST_WATER * area:
        bare = [line for line in text.splitlines() if _BARE_MARKS.fullmatch(line)]
        if len(bare) > 3 and len(_SYMBOL.findall("".join(bare))) > size and not has_ends:
            raise FaultyFleet((Fault(Flaw.DRAWING_WATER),))
        return None
    # A slash command's option has no line ends, so rows may be words, or one long run.
    run = (
        [" ".join(flat[at : at + size]) for at in range(0, area, size)] if len(flat) == area else []
    )
    for lines, separator in ((text.splitlines(), "\n"), (text.split(), " "), (run, "")):
        headers = [line for line in lines if _reads(line, _LETTERS) or _reads(line, _NUMBERS)]
        body = [line for line in lines if line not in headers and _SYMBOL.search(line)]
        if (top := _top_row(body, water, size)) is not None:
            ships = _ships_in(body[top : top + size], headers, water, rules)
            return Drawing(ships, separator.join(body[:top] + body[top + size :]))
    if plenty * 2 > len(flat) and not has_ends:
        raise FaultyFleet((Fault(Flaw.DRAWING_SIZE),))
    return None


def _untabled(line: str, size: int) -> str:
    """A row from a spreadsheet or a Markdown table, with a dot for each empty cell."""
    if line.count("|") >= size:
        line = line.strip().removeprefix("|").removesuffix("|")
    for separator in "|;,\t":
        cells = [re.sub(r"\*\*(.+)\*\*", r"\1", cell.strip()) for cell in line.split(separator)]
        single = all(cell == "10" or len(_SYMBOL.findall(cell)) <= 1 for cell in cells)
        if single and len(cells) in (size, size + 1):
            return " ".join(cell or "." for cell in cells)
    return line


def _reads(line: str, labels: list[str]) -> bool:
    return "".join(labels[:6]) in "".join(_SYMBOL.findall(line))


def _top_row(lines: list[str], water: str, size: int) -> int | None:
    """Where the block of the ocean's rows starts, if there is exactly one."""
    rows = [_SYMBOL.findall(line) for line in lines]
    if sum(row.count(water) * 2 > len(row) > _LEAST_WATER * size for row in rows) > size:
        return None
    waters = {}
    for top in range(len(rows) - size + 1):
        block = [cells for _, cells in _labelled(rows[top : top + size])]
        if all(len(cells) == size for cells in block):
            waters[top] = sum(cells.count(water) for cells in block)
    oceans = (top for top in waters if waters[top] >= _LEAST_WATER * size**2)
    return max(oceans, key=waters.__getitem__, default=None)


def _labelled(rows: list[list[str]]) -> list[tuple[str, list[str]]]:
    """Each row's label, if the rows have labels, and its cells."""
    size = len(rows)
    if len({row[0] for row in rows}) < size - 1:
        return [("", row) for row in rows]
    cuts = [2 if len(row) == size + 2 and row[1] in ":)0" else 1 for row in rows]
    return [
        ("".join(row[:cut]).rstrip(":)"), row[cut:]) for row, cut in zip(rows, cuts, strict=True)
    ]


def _ships_in(lines: list[str], headers: list[str], water: str, rules: Rules) -> list[Order]:
    """The ships on the squares that the drawing's own labels name."""
    rows = _labelled([_SYMBOL.findall(line) for line in lines])
    labels = {label for label, _ in rows}
    letters, numbers = set(_LETTERS[: rules.size]), set(_NUMBERS[: rules.size])
    if labels in (letters, numbers):
        rows.sort(key=lambda row: (_LETTERS + _NUMBERS).index(row[0]))
    transposed = labels != letters and (
        any(_reads(line, _LETTERS) for line in headers) or (labels == numbers and not headers)
    )
    cells = {
        ROWS[across][down] if transposed else ROWS[down][across]: cell
        for down, (_, row) in enumerate(rows)
        for across, cell in enumerate(row)
        if cell != water
    }
    return [replace(order, transposed=transposed) for order in _ships(cells, rules)]


def _ships(cells: dict[Square, str], rules: Rules) -> list[Order]:
    if len(cells) != sum(kind.length for kind in rules.ships):
        raise FaultyFleet((Fault(Flaw.DRAWING_COUNT, count=len(cells)),))
    splits = (
        list(islice(_splits(cells, list(rules.ships), rules.size), 2)) if rules.touching else []
    )
    if len(splits) > 1:
        raise FaultyFleet((Fault(Flaw.DRAWING_AMBIGUOUS),))
    runs = splits[0] if splits else _clumps(cells)
    # Of two ships of a length, the Submarine comes later in the fleet.
    runs.sort(key=lambda run: cells[run[0]] in _SUBMARINE_MARKS)
    return [Order(tuple(map(Spot.of, run))) for run in runs]


def _splits(cells: dict[Square, str], kinds: list[ShipKind], size: int) -> Iterator[list[_Run]]:
    """Each way to cut the cells into the fleet's ships, every ship in a single symbol."""
    if not cells:
        yield []
        return
    first = min(cells)
    for kind in {kind.length: kind for kind in kinds}.values():
        left = list(kinds)
        left.remove(kind)
        for run in (ship.squares for ship in placements(kind, size) if ship.squares[0] == first):
            if all(cells.get(square) == cells[first] for square in run):
                rest = {square: cell for square, cell in cells.items() if square not in run}
                yield from ([run, *others] for others in _splits(rest, left, size))


def _clumps(cells: dict[Square, str]) -> list[_Run]:
    clumps, left = [], set(cells)
    while left:
        first = min(left)
        clump = joined_to(first, {square for square in left if cells[square] == cells[first]})
        clumps.append(tuple(sorted(clump)))
        left -= clump
    return clumps
