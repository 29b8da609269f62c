"""Why a shot was poor, where the board plainly shows it. No tip is a catch-all."""

from collections.abc import Iterable

from bot.computer.findings import Tip
from bot.game.leads import is_pointless
from bot.game.ships import placements
from bot.game.squares import AROUND, BESIDE, Square, mask_of, squares_in
from bot.game.view import Chart, Mark

# A square is cramped beside one that has this many times the room.
_ROOMIER = 1.5


def tip_for(chart: Chart, volley: Iterable[Square], square: Square, better: Square) -> Tip | None:
    """`square` is the poor shot of `volley`, which was fired at `chart`."""
    if chart.marks.get(square, Mark.RING) is not Mark.RING:
        return Tip.REPEAT
    if square in chart.marks or _touches_a_corner(chart, square):
        return Tip.TOUCHING
    if is_pointless(chart, square):
        return Tip.NO_ROOM
    if is_hunting(chart):
        return _hunting_tip(chart, square, better)
    wounds = _marked(chart, Mark.HIT)
    if wounds.isdisjoint(BESIDE[better]):
        return None
    if _surely_wounded(chart) and follow_ups(chart).isdisjoint(volley):
        return Tip.LEFT_WOUNDED
    in_line = _extends_a_line(better, wounds) and _surely_wounded(chart)
    if in_line and not any(_extends_a_line(at, wounds) for at in volley):
        return Tip.OFF_THE_LINE
    clear_of_hits = _marked(chart, Mark.HIT, Mark.UNKNOWN).isdisjoint(BESIDE[square])
    return Tip.BESIDE_A_HIT if clear_of_hits else None


def is_hunting(chart: Chart) -> bool:
    """Whether every hit so far is known to be on a ship that has sunk."""
    sunk = sum(kind.length for kind in chart.sunk if kind)
    return chart.hit_count == sunk or chart.hit_count == len(_marked(chart, Mark.WRECK))


def follow_ups(chart: Chart) -> set[Square]:
    """The open squares that could be on the same ship as an earlier hit."""
    if is_hunting(chart):
        return set()
    wounds = mask_of(_marked(chart, Mark.HIT, Mark.UNKNOWN))
    closed = mask_of(_marked(chart, Mark.MISS, Mark.RING, Mark.WRECK))
    reach = 0
    for mask in _ways_to_lie(chart, closed):
        reach |= mask if mask & wounds else 0
    return set(squares_in(reach & ~wounds))


def _hunting_tip(chart: Chart, square: Square, better: Square) -> Tip | None:
    if chart.afloat is None or _marked(chart, Mark.UNKNOWN):
        return None
    misses = _marked(chart, Mark.MISS)
    beside_a_miss = misses.intersection(BESIDE[square]) and misses.isdisjoint(BESIDE[better])
    if beside_a_miss and all(kind.length > 1 for kind in chart.afloat):
        return Tip.BESIDE_A_MISS
    closed = mask_of(chart.marks)
    if not chart.rules.touching:
        closed |= mask_of(at for hit in _marked(chart, Mark.HIT, Mark.WRECK) for at in AROUND[hit])
    ways = _ways_to_lie(chart, closed)
    room, more_room = (sum(mask >> at & 1 for mask in ways) for at in (square, better))
    return Tip.CRAMPED if more_room > room * _ROOMIER else None


def _ways_to_lie(chart: Chart, closed: int) -> list[int]:
    """Those of each ship that may be afloat."""
    kinds, size = chart.afloat or chart.rules.ships, chart.rules.size
    return [s.mask for kind in kinds for s in placements(kind, size) if not s.mask & closed]


def _surely_wounded(chart: Chart) -> bool:
    """Ships that sank unnamed may have been the longest."""
    sunk = chart.rules.ships[: len(chart.sunk)] if chart.afloat is None else chart.sunk
    return chart.hit_count > sum(kind.length for kind in sunk if kind)


def _touches_a_corner(chart: Chart, square: Square) -> bool:
    corners = set(AROUND[square]).difference(BESIDE[square])
    return not chart.rules.touching and bool(corners & _marked(chart, Mark.HIT, Mark.WRECK))


def _extends_a_line(square: Square, wounds: set[Square]) -> bool:
    """At one end of two hits, or in the gap between them."""
    return any(
        (2 * near - square in wounds.intersection(BESIDE[near]))
        or (2 * square - near in wounds.intersection(BESIDE[square]))
        for near in wounds.intersection(BESIDE[square])
    )


def _marked(chart: Chart, *marks: Mark) -> set[Square]:
    return {square for square, mark in chart.picture.items() if mark in marks}
