"""Oceans as emoji, or as text that a screen reader can speak."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache

from bot.drawing.answers import sunk_names
from bot.drawing.ships import ship_label, ship_list, ship_name, written_out
from bot.drawing.text import lines
from bot.game.answers import Answer
from bot.game.rules import Naming, Rules, Shots
from bot.game.ships import Fleet, Hull, Ship, ShipKind
from bot.game.squares import ROW_LETTERS, ROWS, SIZE, SQUARES, Square
from bot.game.view import Chart, Mark, Side, View
from bot.language import Language, phrase, plural

WATER = "🟦"
AIMED = "🎯"
PICKED = "🟨"
MARKS = {Mark.MISS: "⚪", Mark.HIT: "💥", Mark.UNKNOWN: "❔", Mark.WRECK: "❌", Mark.RING: "🔹"}
LATEST = {Mark.MISS: "💦", Mark.HIT: "🔥", Mark.UNKNOWN: "❓"}
_SPOKEN = {
    Mark.HIT: phrase("hit {columns}"),
    Mark.WRECK: phrase("wreck {columns}"),
    Mark.UNKNOWN: phrase("result unknown {columns}"),
    Mark.MISS: phrase("miss {columns}"),
    Mark.RING: phrase("empty {columns}"),
}
_SHIPS_BY_LENGTH = {5: "🛳️", 4: "🚢", 3: "⛴️", 2: "🚤", 1: "⛵"}
_COLUMN_LABELS = [*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), "🔟"]
# Letters go down the side: next to each other, these emoji would fuse into flags.
_ROW_LABELS = [chr(ord("🇦") + row) for row in range(len(ROWS))]
_PLACES = [square + square.row + 2 for square in SQUARES]


def ship_mark(kind: ShipKind) -> str:
    return "🐳" if kind.hull is Hull.SUBMARINE else _SHIPS_BY_LENGTH[kind.length]


def target(chart: Chart, say: Language, *, plain: bool = False) -> str:
    """An ocean as the public knows it, with all that goes beside it."""
    return lines(
        spoken(chart, say) if plain else emoji(chart), afloat(chart, say), notes(chart, say)
    )


def emoji(chart: Chart, *, aimed: Collection[Square] = (), latest: int = 1) -> str:
    """The shots of the last `latest` answers stand out."""
    cells = _cells(chart, chart.picture, latest) | dict.fromkeys(aimed, AIMED)
    return grid(cells, chart.rules.size)


def spoken(chart: Chart, say: Language) -> str:
    return spoken_marks(chart.picture, say)


def notes(chart: Chart, say: Language, volleys: int | None = None) -> str | None:
    """What a grid cannot show: named hits, and the last `volleys` count-only volleys or all."""
    return _named_hits(chart, say) or _volleys(chart, volleys, say)


def ocean(view: View, owner: Side, say: Language, *, plain: bool = False, latest: int = 1) -> str:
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
        ships = (spoken_ship(ship, hits[ship], say) for ship in fleet)
        return lines(*ships, spoken_marks(water, say) if water else None)
    damage = {
        at: Mark.WRECK if len(hits[ship]) == ship.kind.length else Mark.HIT
        for ship in fleet
        for at in hits[ship]
    }
    return grid(ship_cells(fleet) | _cells(chart, water | damage, latest), view.rules.size)


def draft(
    fleet: Fleet, chosen: Collection[int], rules: Rules, say: Language, *, plain: bool = False
) -> str:
    """A fleet being placed, with a line for each ship."""
    if plain:
        return lines(*(spoken_ship(ship, [], say) for ship in fleet))
    key = (
        f"{ship_mark(ship.kind)} {line}{' 📌' if slot in chosen else ''}"
        for slot, (ship, line) in enumerate(zip(fleet, written_out(fleet, say), strict=True))
    )
    return lines(ships_only(fleet, rules), *key)


def ships_only(fleet: Fleet, rules: Rules, picked: Ship | None = None) -> str:
    lit = dict.fromkeys(picked.squares if picked else (), PICKED)
    return grid(ship_cells(fleet) | lit, rules.size)


def sizes_afloat(chart: Chart, say: Language) -> str:
    if (left := chart.afloat) is None:
        return say(plural("{count} ship afloat", "{count} ships afloat"), chart.afloat_count)
    return say("afloat: {sizes}", sizes=" ".join([str(kind.length) for kind in left]))


def afloat(chart: Chart, say: Language) -> str:
    if not chart.afloat_count:
        return say("No ships afloat.")
    if (left := chart.afloat) is None:
        return say(plural("Afloat: {count} ship", "Afloat: {count} ships"), chart.afloat_count)
    unnamed = chart.rules.naming is Naming.NEVER
    return say("Afloat: {ships}", ships=ship_list(left, say, sizes_only=unnamed))


def grid(cells: dict[Square, str], size: int) -> str:
    drawn = _empty_grid(size).copy()
    for square, cell in cells.items():
        drawn[_PLACES[square]] = cell
    return "".join(drawn)


@cache
def _empty_grid(size: int) -> list[str]:
    """Each row has a place for its label and for ten squares, whatever the size."""
    parts = ["⚓" + "".join(_COLUMN_LABELS[:size])]
    for label in _ROW_LABELS[:size]:
        parts += [f"\n{label}", *[WATER] * size, *[""] * (SIZE - size)]
    return parts


def _cells(chart: Chart, marks: dict[Square, Mark], latest: int = 1) -> dict[Square, str]:
    cells = {square: MARKS[mark] for square, mark in marks.items()}
    for answer in chart.answers[-latest:]:
        for square in answer.fresh:
            cells[square] = LATEST.get(marks[square], cells[square])
    return cells


def ship_cells(fleet: Fleet) -> dict[Square, str]:
    return {square: ship_mark(ship.kind) for ship in fleet for square in ship.squares}


def spoken_marks(marks: dict[Square, Mark], say: Language) -> str:
    spoken = []
    for letter, row in zip(ROW_LETTERS, ROWS, strict=True):
        groups = [
            say(word, columns=", ".join(columns))
            for mark, word in _SPOKEN.items()
            if (columns := [str(at.column + 1) for at in row if marks.get(at) is mark])
        ]
        if groups:
            spoken.append(say("Row {row}: {marks}.", row=letter, marks="; ".join(groups)))
    return lines(*spoken) or say("Nothing marked on the water yet.")


def spoken_ship(ship: Ship, hits: list[Square], say: Language) -> str:
    first, last = ship.squares[0], ship.squares[-1]
    ends = str(first) if first == last else say("{first} to {last}", first=first, last=last)
    label = ship_label(ship.kind, say)
    if len(hits) == ship.kind.length:
        return say("{ship}: {ends}, sunk.", ship=label, ends=ends)
    if hits:
        return say("{ship}: {ends}, hit at {hits}.", ship=label, ends=ends, hits=say.all_of(hits))
    return f"{label}: {ends}."


def _named_hits(chart: Chart, say: Language) -> str | None:
    if not chart.names:
        return None
    wounded = defaultdict(list)
    for square, kind in sorted(chart.names.items()):
        if chart.picture[square] is not Mark.WRECK:
            wounded[kind].append(str(square))
    told = []
    for kind, squares in wounded.items():
        afloat_hits = list(chart.names.values()).count(kind) - chart.sunk.count(kind) * kind.length
        entry = phrase("{ship} at {squares}")
        if afloat_hits < len(squares):
            entry = phrase("{ship} at {squares} (a sunk one is among them)")
        told.append(say(entry, ship=ship_name(kind, say), squares=", ".join(squares)))
    return say("Hit so far: {hits}", hits="; ".join(told)) if told else None


def _volleys(chart: Chart, most: int | None, say: Language) -> str | None:
    if chart.rules.shots is not Shots.SALVO_COUNT:
        return None
    # The grid already tells whether a volley with one new square hit.
    telling = [answer for answer in chart.answers if len(answer.fresh) > 1 or answer.sunk]
    shown = telling[-most:] if most else telling
    heading = say("Volleys:") if shown == telling else say("Latest volleys:")
    return lines(heading, *(_volley(answer, say) for answer in shown)) if shown else None


def _volley(answer: Answer, say: Language) -> str:
    squares = " ".join(map(str, answer.fresh))
    if not answer.sunk:
        entry = plural("{squares}: {count} hit", "{squares}: {count} hits")
        return say(entry, answer.hit_count, squares=squares)
    unnamed = say(plural("{count} ship", "{count} ships"), len(answer.sunk))
    entry = plural("{squares}: {count} hit, sank {ships}", "{squares}: {count} hits, sank {ships}")
    return say(entry, answer.hit_count, squares=squares, ships=sunk_names(answer, say) or unnamed)
