"""Reads a fleet drawn as a grid, in any symbols, with or without row and column labels."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from bot.game.orders import Order, Spot
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.rules import Rules
from bot.game.ships import ShipKind, placements
from bot.game.squares import SIZE, SQUARES, Square, joined_to

_SYMBOL = re.compile(r":[a-z_0-9]+:|[^\s|`,]")
_Run = tuple[Square, ...]


def read_drawing(text: str, rules: Rules) -> list[Order] | None:
    """The ships drawn, or None if the text is not a drawing."""
    symbols = Counter(_SYMBOL.findall(text))
    if not symbols:
        return None
    [(water, plenty)] = symbols.most_common(1)
    if plenty < 60:
        return None
    # A slash command's option has no line ends, so rows may be words, or one long run.
    flat = _SYMBOL.findall(text)
    layouts = (
        [_SYMBOL.findall(line) for line in text.splitlines()],
        [_SYMBOL.findall(word) for word in text.split()],
        [flat[at : at + SIZE] for at in range(0, len(flat), SIZE)] if len(flat) == 100 else [],
    )
    for lines in layouts:
        if cells := _grid_in([line for line in lines if line], water):
            return _ships({at: cells[at] for at in SQUARES if cells[at] != water}, rules)
    if plenty * 2 > len(flat) and not re.search(r"[a-j]\d+\W+[a-j]\d", text):
        raise FaultyFleet((Fault(Flaw.DRAWING_SIZE),))
    return None


def _grid_in(lines: list[list[str]], water: str) -> list[str] | None:
    """The cells of the block of ten rows, if there is exactly one."""
    lines = [line for line in lines if "123456" not in "".join(line)]
    blocks = []
    for top in range(len(lines) - SIZE + 1):
        rows = lines[top : top + SIZE]
        labelled = len({row[0] for row in rows}) >= SIZE - 1
        if labelled:
            rows = [_unlabelled(row) for row in rows]
        if all(len(row) == SIZE for row in rows):
            blocks.append([cell for row in rows for cell in row])
    blocks = [cells for cells in blocks if cells.count(water) >= 60]
    drawn_rows = sum(line.count(water) * 2 > len(line) > 6 for line in lines)
    if not blocks or drawn_rows > SIZE:
        return None
    return max(blocks, key=lambda cells: cells.count(water))


def _unlabelled(row: list[str]) -> list[str]:
    return row[-SIZE:] if len(row) == SIZE + 2 and row[1] in ":)0" else row[1:]


def _ships(cells: dict[Square, str], rules: Rules) -> list[Order]:
    if len(cells) != sum(kind.length for kind in rules.ships):
        raise FaultyFleet((Fault(Flaw.DRAWING_COUNT, count=len(cells)),))
    splits = list(islice(_splits(cells, list(rules.ships)), 2)) if rules.touching else []
    if len(splits) > 1:
        raise FaultyFleet((Fault(Flaw.DRAWING_AMBIGUOUS),))
    runs = splits[0] if splits else _clumps(cells)
    return [Order(tuple(map(Spot.of, run))) for run in runs]


def _splits(cells: dict[Square, str], kinds: list[ShipKind]) -> Iterator[list[_Run]]:
    """Each way to cut the cells into the fleet's ships, every ship in a single symbol."""
    if not cells:
        yield []
        return
    first = min(cells)
    for kind in {kind.length: kind for kind in kinds}.values():
        left = list(kinds)
        left.remove(kind)
        for run in (ship.squares for ship in placements(kind) if ship.squares[0] == first):
            if all(cells.get(square) == cells[first] for square in run):
                rest = {square: cell for square, cell in cells.items() if square not in run}
                yield from ([run, *others] for others in _splits(rest, left))


def _clumps(cells: dict[Square, str]) -> list[_Run]:
    clumps, left = [], set(cells)
    while left:
        first = min(left)
        clump = joined_to(first, {square for square in left if cells[square] == cells[first]})
        clumps.append(tuple(sorted(clump)))
        left -= clump
    return clumps
