"""Moving one ship by taps: to a square, or through a quarter turn."""

from collections.abc import Iterator

from bot.game.draft import Draft
from bot.game.ships import Ship, placements
from bot.game.squares import Square


def starts(draft: Draft, slot: int) -> dict[Square, Ship]:
    """How the ship would lie from each square where it can start. It turns only if it must."""
    across = draft.fleet[slot].across
    ways = sorted(_free_ways(draft, slot), key=lambda ship: ship.across == across)
    return {ship.squares[0]: ship for ship in ways}


def turned(draft: Draft, slot: int) -> Ship | None:
    """The other way round, as near as can be to where it starts now."""
    ship = draft.fleet[slot]
    start = ship.squares[0]

    def distance(way: Ship) -> tuple[bool, int]:
        first = way.squares[0]
        return start not in way.squares, abs(first.row - start.row) + abs(
            first.column - start.column
        )

    ways = (way for way in _free_ways(draft, slot) if way.across != ship.across)
    return min(ways, key=distance, default=None)


def _free_ways(draft: Draft, slot: int) -> Iterator[Ship]:
    """Drafted ships will make way, but not those that the player placed."""
    rules, claimed = draft.rules, 0
    for other in draft.chosen - {slot}:
        claimed |= draft.fleet[other].claims(rules.touching)
    return (ship for ship in placements(rules.ships[slot], rules.size) if not ship.mask & claimed)
