"""Which squares the answers prove to be part of a sunk ship.

A square is proved when it lies under a sunk ship in every layout that gives the same answers.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import count, islice
from operator import and_, or_
from typing import NamedTuple

from bot.game.answers import Answer
from bot.game.rules import Naming, Rules
from bot.game.ships import Ship, ShipKind, placements
from bot.game.squares import Square, mask_of

# A tangle that takes longer keeps only the squares that each sinking proves on its own.
_SEARCH_STEPS = 1_500


class _TooTangled(Exception):
    pass


class _Layout(NamedTuple):
    """Some ships laid down, and the kinds still to lay."""

    occupied: int
    claimed: int
    left: tuple[ShipKind, ...]


def proven_wrecks(rules: Rules, answers: Sequence[Answer]) -> int:
    """The mask of squares that must belong to a sunk ship."""
    return _Evidence(rules, answers).wrecks() if any(each.sunk for each in answers) else 0


@cache
def _through(kind: ShipKind, square: Square, size: int) -> tuple[Ship, ...]:
    return tuple(ship for ship in placements(kind, size) if square in ship.squares)


class _Evidence:
    def __init__(self, rules: Rules, answers: Sequence[Answer]) -> None:
        self._touching, self._size, self._steps = rules.touching, rules.size, count()
        # Ships that are never named differ only in length.
        by_length = {kind.length: kind for kind in rules.ships}
        unnamed = rules.naming is Naming.NEVER
        self._fleet = tuple(by_length[kind.length] if unnamed else kind for kind in rules.ships)
        self._names: dict[Square, ShipKind] = {}
        self._fired = mask_of([square for answer in answers for square in answer.squares])
        self._hit = self._maybe_hit = 0
        # Volleys that were answered only with a count: their squares, and that count.
        self._counts: list[tuple[int, int]] = []
        # For each ship that sank, the ways that it could have lain.
        self._sinkings: list[list[Ship]] = []
        for answer in answers:
            if answer.hit_count:
                self._hear(answer)

    def _hear(self, answer: Answer) -> None:
        struck = answer.fresh if answer.hits is None else answer.hits
        self._maybe_hit |= mask_of(struck)
        if answer.hits is None:
            self._counts.append((mask_of(struck), answer.hit_count))
        else:
            self._hit |= mask_of(struck)
        self._names.update(zip(struck, answer.names, strict=False))
        for named in answer.sunk:
            kinds = [named] if named else dict.fromkeys(self._fleet)
            ships = dict.fromkeys(
                s for kind in kinds for at in struck for s in _through(kind, at, self._size)
            )
            self._sinkings.append([ship for ship in ships if not ship.mask & ~self._maybe_hit])

    def wrecks(self) -> int:
        sinkings = [list(filter(self._may_lie, ships)) for ships in self._sinkings]
        plain = reduce(or_, (reduce(and_, (ship.mask for ship in ships)) for ships in sinkings))
        if all(len(ships) == 1 for ships in sinkings):
            return plain
        sinkings.sort(key=len)
        proven = self._maybe_hit
        try:
            layouts = self._sunk_layouts(sinkings, _Layout(0, 0, self._fleet))
            first = list(islice(layouts, 2))
            # The true layout is among them, so one with no rival needs no checking.
            if len(first) == 1:
                return first[0].occupied
            for layout in (*first, *layouts):
                if proven & ~layout.occupied and self._rest_fit(layout):
                    proven &= layout.occupied
                    if proven == plain:
                        break
        except _TooTangled:
            return plain
        return proven

    def _may_lie(self, ship: Ship) -> bool:
        """Whether no single answer rules it out."""
        if ship.claims(self._touching) & ~ship.mask & self._hit:
            return False
        named = not self._names or all(
            self._names.get(at, ship.kind) == ship.kind for at in ship.squares
        )
        return named and self._within_counts(ship.mask)

    def _within_counts(self, occupied: int) -> bool:
        return all((occupied & squares).bit_count() <= hits for squares, hits in self._counts)

    def _with_each(self, layout: _Layout, ships: Sequence[Ship]) -> Iterator[_Layout]:
        for ship in ships:
            if ship.mask & layout.claimed or ship.kind not in layout.left:
                continue
            if next(self._steps) > _SEARCH_STEPS:
                raise _TooTangled
            if self._within_counts(occupied := layout.occupied | ship.mask):
                slot = layout.left.index(ship.kind)
                left = layout.left[:slot] + layout.left[slot + 1 :]
                yield _Layout(occupied, layout.claimed | ship.claims(self._touching), left)

    def _sunk_layouts(self, sinkings: list[list[Ship]], layout: _Layout) -> Iterator[_Layout]:
        if not sinkings:
            yield layout
            return
        for longer in self._with_each(layout, sinkings[0]):
            yield from self._sunk_layouts(sinkings[1:], longer)

    def _rest_fit(self, layout: _Layout) -> bool:
        """Whether the ships afloat can explain the other hits, and all find room."""
        loose = self._hit & ~layout.occupied
        short = [
            (squares & ~layout.claimed, missing)
            for squares, hits in self._counts
            if (missing := hits - (squares & layout.occupied).bit_count())
        ]
        unexplained = loose.bit_count() + sum(missing for _, missing in short)
        if unexplained > sum(kind.length - 1 for kind in layout.left):
            return False
        if not layout.left:
            return True
        if unexplained:
            wanted = loose & -loose or min((squares for squares, _ in short), key=int.bit_count)
            ships = [ship for ship in self._afloat if ship.mask & wanted]
        else:
            ships = [ship for ship in self._afloat if ship.kind == layout.left[0]]
        return any(map(self._rest_fit, self._with_each(layout, ships)))

    @cached_property
    def _afloat(self) -> list[Ship]:
        water = self._fired & ~self._maybe_hit
        return [
            ship
            for kind in dict.fromkeys(self._fleet)
            for ship in placements(kind, self._size)
            if not ship.mask & water and ship.mask & ~self._fired and self._may_lie(ship)
        ]
