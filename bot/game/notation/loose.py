"""Groups squares typed with nothing to show where one ship stops and the next begins."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from bot.game.draft import clashes
from bot.game.orders import Order, Spot
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.rules import Rules
from bot.game.ships import Ship, ShipKind, unnamed

_SEARCH_STEPS = 3_000
_READINGS_COMPARED = 50


@dataclass
class Loose:
    """Bare squares in a row, such as `A1 A5` or `G1, G3`, after a ship's name or none."""

    kind: ShipKind | None
    alias: str
    spots: list[Spot] = field(default_factory=list)
    # Positions of the squares that follow a comma.
    breaks: set[int] = field(default_factory=set)

    def as_typed(self) -> list[Order]:
        """The plainest reading, used to explain what is wrong when no reading fits."""
        cuts = [0, *sorted(self.breaks), len(self.spots)]
        if self.kind and self.kind.length == 1:
            cuts = list(range(len(self.spots) + 1))
        elif self.kind and len(cuts) == len(self.spots) + 1:
            cuts = [0, len(self.spots)]
        return [self._order(cuts[n], cuts[n + 1]) for n in range(len(cuts) - 1)]

    def _order(self, start: int, stop: int) -> Order:
        return Order(tuple(self.spots[start:stop]), kind=self.kind, alias=self.alias)

    def ships_from(self, start: int, lengths: set[int]) -> Iterator[Order]:
        """Each ship that the squares from `start` on could begin with, longest first."""
        for stop in range(min(len(self.spots), start + max(lengths)), start, -1):
            order = self._order(start, stop)
            ends_only = order.length != stop - start
            if len(set(order.spots)) < len(order.spots):
                continue
            if order.length not in ({self.kind.length} if self.kind else lengths):
                continue
            # Where a ship can be one square, `G1, G3` is two ships.
            if ends_only and 1 in lengths and not self.kind and start + 1 in self.breaks:
                continue
            yield order
            if stop - start == len(self.spots) > 2:
                return


def settle(rules: Rules, parts: Sequence[Order | Loose]) -> list[Order]:
    """One order a ship. A reading that is legal, then one that is a whole fleet, wins."""
    if not any(isinstance(part, Loose) for part in parts):
        return [part for part in parts if isinstance(part, Order)]
    room = Counter(kind.length for kind in rules.ships)
    room.subtract(
        part.kind.length if part.kind else part.length or 0
        for part in parts
        if isinstance(part, Order)
    )
    readings = list(islice(_readings(parts, 0, room, rules, count()), _READINGS_COMPARED))
    if not readings:
        return [o for p in parts for o in (p.as_typed() if isinstance(p, Loose) else [p])]

    def merit(reading: list[Order]) -> tuple[bool, bool]:
        return _legal(rules, reading), len(reading) == len(rules.ships)

    best, *rivals = sorted(readings, key=merit, reverse=True)
    has_singles = any(kind.length == 1 for kind in rules.ships)
    if has_singles and rivals and merit(best)[0] and merit(rivals[0]) == merit(best):
        # Readings come longest ship first, so where they part, `best` has the longer one.
        doubtful = next(one for one, rival in zip(best, rivals[0], strict=False) if one != rival)
        raise FaultyFleet((Fault(Flaw.ENDS_OR_SINGLES, at=doubtful.typed),))
    return best


def _readings(
    parts: Sequence[Order | Loose],
    start: int,
    room: Counter[int],
    rules: Rules,
    steps: Iterator[int],
) -> Iterator[list[Order]]:
    """Every way to read the parts that uses no more ships of a length than `room` allows."""
    if not parts:
        yield []
    elif isinstance(part := parts[0], Order):
        yield from ([part, *rest] for rest in _readings(parts[1:], 0, room, rules, steps))
    elif start == len(part.spots):
        yield from _readings(parts[1:], 0, room, rules, steps)
    elif next(steps) < _SEARCH_STEPS:
        for order in part.ships_from(start, {kind.length for kind in rules.ships}):
            if room[length := order.length or 0] > 0:
                left = room - Counter([length])
                for rest in _readings(parts, start + len(order.spots), left, rules, steps):
                    yield [order, *rest]


def _legal(rules: Rules, reading: list[Order]) -> bool:
    laid = (order.lay(order.kind or unnamed(order.length or 1), rules.size) for order in reading)
    return not any(clashes(rules, [ship for ship in laid if isinstance(ship, Ship)]))
