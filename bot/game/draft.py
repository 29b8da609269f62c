"""A fleet being arranged. It is legal at every step: a faulty change is refused whole."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from bot.game.dealing import deal, deal_around
from bot.game.orders import Heading, Order
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.rules import Rules
from bot.game.ships import Fleet, Ship, ShipKind
from bot.game.squares import AROUND, BESIDE, squares_in


@dataclass(frozen=True, slots=True)
class Draft:
    rules: Rules
    fleet: Fleet
    # Positions in the fleet of the ships that the player placed. These stay put.
    chosen: frozenset[int] = frozenset()
    # Counts changes, so that a button drawn under an older ocean can be told apart.
    revision: int = 0

    @property
    def partly_chosen(self) -> bool:
        return 0 < len(self.chosen) < len(self.fleet)

    def shuffled(self, rng: Random, *, everything: bool = False) -> "Draft":
        if everything or not self.partly_chosen:
            return Draft(self.rules, deal(self.rules, rng), frozenset(), self.revision + 1)
        fixed = [ship if slot in self.chosen else None for slot, ship in enumerate(self.fleet)]
        fleet = deal_around(self.rules, fixed, rng) or self.fleet
        return replace(self, fleet=fleet, revision=self.revision + 1)

    def following(self, orders: Sequence[Order], rng: Random) -> "Draft":
        """The draft with these ships placed. Raises `FaultyFleet` with every mistake."""
        matching = _Matching(self, orders)
        faults = matching.faults
        chosen = {slot: self.fleet[slot] for slot in self.chosen - matching.slots.keys()}
        for slot, order in sorted(matching.slots.items()):
            laid = order.lay(self.rules.ships[slot], self.rules.size)
            if isinstance(laid, Ship):
                chosen[slot] = laid
            else:
                faults.append(laid)
        faults += clashes(self.rules, [chosen[slot] for slot in sorted(chosen)])
        fleet = None if faults else self._making_way(chosen, rng)
        if fleet is None:
            raise FaultyFleet(tuple(faults) or (Fault(Flaw.NO_ROOM),))
        return Draft(self.rules, fleet, frozenset(chosen), self.revision + 1)

    def _making_way(self, chosen: dict[int, Ship], rng: Random) -> Fleet | None:
        """Move the drafted ships that are in the way, or failing that, all drafted ships."""
        claimed = 0
        for ship in chosen.values():
            claimed |= ship.claims(self.rules.touching)
        fewest_moved = [
            chosen.get(slot, None if ship.mask & claimed else ship)
            for slot, ship in enumerate(self.fleet)
        ]
        all_moved = [chosen.get(slot) for slot in range(len(self.fleet))]
        return deal_around(self.rules, fewest_moved, rng) or deal_around(self.rules, all_moved, rng)


def clashes(rules: Rules, ships: Sequence[Ship]) -> Iterator[Fault]:
    for one, another in combinations(ships, 2):
        if shared := squares_in(one.mask & another.mask):
            yield Fault(Flaw.OVERLAP, one.kind, another.kind, (str(shared[0]),))
        elif one.claims(rules.touching) & another.mask:
            yield next(
                Fault(flaw, one.kind, another.kind, (str(mine), str(theirs)))
                for flaw, near in ((Flaw.TOUCH, BESIDE), (Flaw.TOUCH_AT_CORNER, AROUND))
                for mine in one.squares
                for theirs in another.squares
                if theirs in near[mine]
            )


class _Matching:
    """Works out which ship of the draft each order is about."""

    def __init__(self, draft: Draft, orders: Sequence[Order]) -> None:
        self._draft = draft
        self._kinds, self._size = draft.rules.ships, draft.rules.size
        self.slots: dict[int, Order] = {}
        self.faults: list[Fault] = []
        placing = [order for order in orders if order.spots]
        for order in placing:
            if order.covering:
                self._match_covering(order)
        named = [order for order in placing if order.kind and not order.covering]
        for kind in dict.fromkeys(order.kind for order in named if order.kind):
            self._match_named(kind, [order for order in named if order.kind == kind])
        self._match_unnamed([order for order in placing if not order.kind and not order.covering])
        for order in orders:
            if not order.spots:
                self._report_unplaced(order)

    def _free(self) -> list[int]:
        return [slot for slot in range(len(self._kinds)) if slot not in self.slots]

    def _report_unplaced(self, order: Order) -> None:
        """A name with no squares is harmless only if every ship of that name was given some."""
        waiting = any(self._kinds[slot] == order.kind for slot in self._free())
        if order.kind and order.kind not in self._kinds:
            self.faults.append(Fault(Flaw.NOT_IN_FLEET, order.kind))
        elif waiting or not order.only_names:
            self._report_shape(order, order.kind)

    def _report_shape(self, order: Order, kind: ShipKind | None) -> None:
        if isinstance(laid := order.lay(kind, self._size), Fault):
            self.faults.append(laid)

    def _match_covering(self, order: Order) -> None:
        assert order.covering
        for slot, ship in enumerate(self._draft.fleet):
            if order.covering.square not in ship.squares:
                continue
            if slot in self.slots:
                self.faults.append(Fault(Flaw.TOO_MANY, ship.kind, count=2))
            elif len(order.spots) == 1 and not order.heading:
                heading = Heading.RIGHT if ship.across else Heading.DOWN
                self.slots[slot] = replace(order, heading=heading)
            else:
                self.slots[slot] = order
            return
        self.faults.append(Fault(Flaw.NO_SHIP_THERE, at=(str(order.covering),)))

    def _match_named(self, kind: ShipKind, orders: list[Order]) -> None:
        if kind in self._kinds:
            self._share_out([slot for slot in self._free() if self._kinds[slot] == kind], orders)
        else:
            self.faults.append(Fault(Flaw.NOT_IN_FLEET, kind))

    def _match_unnamed(self, orders: list[Order]) -> None:
        free = self._free()
        lengths = [order.length for order in orders]
        fit = sorted(n or 0 for n in lengths) == sorted(self._kinds[slot].length for slot in free)
        if len(orders) == len(free) and not fit:
            self._match_whole_fleet(orders)
            return
        for length in dict.fromkeys(lengths):
            alike = [order for order in orders if order.length == length]
            if any(kind.length == length for kind in self._kinds):
                self._share_out([s for s in free if self._kinds[s].length == length], alike)
            else:
                for order in alike:
                    self._report_shape(order, None)

    def _match_whole_fleet(self, orders: list[Order]) -> None:
        """Name the ships of a faulty fleet: by place if typed largest first, else by length."""
        lengths = [order.length for order in orders if order.length]
        if lengths != sorted(lengths, reverse=True):
            for order in list(orders):
                if fitting := [s for s in self._free() if self._kinds[s].length == order.length]:
                    self.slots[fitting[0]] = order
                    orders.remove(order)
        self.slots.update(zip(self._free(), orders, strict=True))

    def _share_out(self, slots: list[int], orders: list[Order]) -> None:
        """Give orders to equal ships, drafted ones first. Never guess among chosen ones."""
        drafted = [slot for slot in slots if slot not in self._draft.chosen]
        kind = orders[0].kind or next(k for k in self._kinds if k.length == orders[0].length)
        if len(orders) > len(slots):
            alike = (
                self._kinds.count(kind)
                if orders[0].kind
                else sum(each.length == kind.length for each in self._kinds)
            )
            given = len(orders) + alike - len(slots)
            flaw = Fault(Flaw.TOO_MANY, orders[0].kind, kind, count=given)
            self.faults.append(flaw)
            self.slots.update(zip(slots, orders, strict=False))
        elif len(orders) == len(slots):
            self.slots.update(zip(slots, orders, strict=True))
        elif len(orders) <= len(drafted):
            self.slots.update(zip(drafted, orders, strict=False))
        else:
            example = self._draft.fleet[slots[0]].squares[0]
            self.faults.append(Fault(Flaw.WHICH_SHIP, kind, at=(str(example), *orders[0].typed)))
