"""Oceans as emoji, or as text that a screen reader can speak."""

from collections import defaultdict
from collections.abc import Collection

from bot.game.answers import Answer
from bot.game.match import Player
from bot.game.rules import Naming, Shots
from bot.game.ships import Fleet, Ship, ShipKind
from bot.game.squares import ROW_LETTERS, ROWS, Square
from bot.game.view import Chart, Mark, Side, View
from bot.game.wrecks import proven_wrecks
from bot.render.rules import ship_label, ship_list
from bot.render.words import counted, lines, listed, name

WATER = "🟦"
AIMED = "🎯"
MARKS = {Mark.MISS: "⚪", Mark.HIT: "💥", Mark.UNKNOWN: "❔", Mark.WRECK: "❌", Mark.RING: "🔹"}
LATEST = {Mark.MISS: "💦", Mark.HIT: "🔥", Mark.UNKNOWN: "❓", Mark.WRECK: "🔥"}
_SPOKEN = {
    Mark.HIT: "hit",
    Mark.WRECK: "wreck",
    Mark.UNKNOWN: "result unknown",
    Mark.MISS: "miss",
    Mark.RING: "empty",
}
_SHIPS_BY_LENGTH = {5: "🛳️", 4: "🚢", 3: "⛴️", 2: "🚤", 1: "⛵"}
_HEADER = "⚓" + "".join(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)) + "🔟"
# Letters go down the side: next to each other, these emoji would fuse into flags.
_ROW_LABELS = [chr(ord("🇦") + row) for row in range(len(ROWS))]


def ship_mark(kind: ShipKind) -> str:
    return "🐳" if kind.name == "Submarine" else _SHIPS_BY_LENGTH[kind.length]


def caption(owner: Player) -> str:
    return f"**{name(owner)}'s ocean**"


def target(
    chart: Chart, *, plain: bool = False, volleys: int | None = None, aimed: Collection[Square] = ()
) -> str:
    """An ocean as the public knows it, with the last `volleys` count-only volleys or all."""
    if plain:
        grid = _spoken(chart.marks)
    else:
        grid = _grid(_emoji(chart, chart.marks) | dict.fromkeys(aimed, AIMED))
    return lines(grid, afloat(chart), _named_hits(chart), _volleys(chart, volleys))


def ocean(view: View, owner: Side, *, plain: bool = False) -> str:
    """An ocean with its ships, for a viewer who may see them."""
    fleet, chart = view.fleets[owner], view.chart(owner)
    assert fleet, "this viewer may not see that fleet"
    water = {
        at: Mark.RING if mark is Mark.RING else Mark.MISS
        for at, mark in chart.marks.items()
        if not any(at in ship.squares for ship in fleet)
    }
    hits = {ship: [at for at in ship.squares if at in chart.marks] for ship in fleet}
    if plain:
        return lines(*(_spoken_ship(ship, hits[ship]) for ship in fleet), _spoken(water))
    damage = {
        at: Mark.WRECK if len(hits[ship]) == ship.kind.length else Mark.HIT
        for ship in fleet
        for at in hits[ship]
    }
    return _grid(_ship_cells(fleet) | _emoji(chart, water | damage))


def draft(fleet: Fleet, chosen: Collection[int], *, plain: bool = False) -> str:
    """A fleet being placed, with a line for each ship."""
    if plain:
        return lines(*(_spoken_ship(ship, []) for ship in fleet))
    key = (
        f"{ship_mark(ship.kind)} {ship.kind.name} {ship.ends}{' 📌' if slot in chosen else ''}"
        for slot, ship in enumerate(fleet)
    )
    return lines(ships_only(fleet), *key)


def ships_only(fleet: Fleet) -> str:
    return _grid(_ship_cells(fleet))


def afloat(chart: Chart) -> str:
    if not chart.afloat_count:
        return "No ships afloat."
    if chart.afloat is None:
        return f"Afloat: {counted(chart.afloat_count, 'ship')}"
    return f"Afloat: {ship_list(chart.afloat, sizes_only=chart.rules.naming is Naming.NEVER)}"


def _grid(cells: dict[Square, str]) -> str:
    rows = (
        label + "".join([cells.get(square, WATER) for square in row])
        for label, row in zip(_ROW_LABELS, ROWS, strict=True)
    )
    return lines(_HEADER, *rows)


def _emoji(chart: Chart, marks: dict[Square, Mark]) -> dict[Square, str]:
    cells = {square: MARKS[mark] for square, mark in marks.items()}
    for square in chart.answers[-1].fresh if chart.answers else ():
        cells[square] = LATEST[marks[square]]
    return cells


def _ship_cells(fleet: Fleet) -> dict[Square, str]:
    return {square: ship_mark(ship.kind) for ship in fleet for square in ship.squares}


def _spoken(marks: dict[Square, Mark]) -> str:
    spoken = []
    for letter, row in zip(ROW_LETTERS, ROWS, strict=True):
        groups = [
            f"{word} {', '.join(columns)}"
            for mark, word in _SPOKEN.items()
            if (columns := [str(at.column + 1) for at in row if marks.get(at) is mark])
        ]
        if groups:
            spoken.append(f"Row {letter}: {'; '.join(groups)}.")
    return lines(*spoken) or "Nothing marked on the water yet."


def _spoken_ship(ship: Ship, hits: list[Square]) -> str:
    sunk = len(hits) == ship.kind.length
    state = ", sunk" if sunk else f", hit at {listed(hits)}" if hits else ""
    return f"{ship_label(ship.kind)}: {ship.ends.replace('-', ' to ')}{state}."


def _named_hits(chart: Chart) -> str | None:
    if not chart.names:
        return None
    wrecks, wounded = proven_wrecks(chart.rules, chart.answers), defaultdict(list)
    for square, kind in sorted(chart.names.items()):
        if not wrecks >> square & 1:
            wounded[kind].append(str(square))
    told = []
    for kind, squares in wounded.items():
        afloat_hits = list(chart.names.values()).count(kind) - chart.sunk.count(kind) * kind.length
        doubt = " (a sunk one is among them)" if afloat_hits < len(squares) else ""
        told.append(f"{kind.name} at {', '.join(squares)}{doubt}")
    return f"Hit so far: {'; '.join(told)}" if told else None


def _volleys(chart: Chart, most: int | None) -> str | None:
    if chart.rules.shots is not Shots.SALVO_COUNT:
        return None
    # The grid already tells whether a volley with one new square hit.
    told = [_volley(answer) for answer in chart.answers if len(answer.fresh) > 1 or answer.sunk]
    shown = told[-most:] if most else told
    return lines("Volleys:" if shown == told else "Latest volleys:", *shown) if told else None


def _volley(answer: Answer) -> str:
    told = f"{' '.join(map(str, answer.fresh))}: {counted(answer.hit_count, 'hit')}"
    if not answer.sunk:
        return told
    names = [kind.name for kind in answer.sunk if kind]
    return f"{told}, sank {listed(names) if names else counted(len(answer.sunk), 'ship')}"
