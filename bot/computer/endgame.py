"""Looks ahead once few layouts are left, since the likeliest square is not always the best."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from bot.game.rules import Naming, Rules
from bot.game.ships import Fleet, Ship
from bot.game.squares import Square

_CANDIDATES = 8


class Endgame:
    """Plays each candidate out against every layout, following the plain policy after it.

    A set of layouts is an integer with a run of bits for each, as long as its weight. The hits
    still to make are fixed, so the cost of a position is its misses, added up over its bits.
    """

    def __init__(
        self, rules: Rules, weights: Mapping[Fleet, int], fired: int, bonus: Sequence[float]
    ) -> None:
        self._naming, self._fired, self._bonus = rules.naming, fired, bonus
        self._everything = 0
        # The sets that leave nothing to miss: no layout, or a single one.
        self._settled = {0}
        holding: dict[Ship, int] = defaultdict(int)
        for layout, weight in weights.items():
            run = (1 << weight) - 1 << self._everything.bit_length()
            self._everything |= run
            self._settled.add(run)
            for ship in layout:
                holding[ship] |= run
        self._ships_on: dict[Square, list[tuple[Ship, int]]] = defaultdict(list)
        self._hit_in: dict[Square, int] = defaultdict(int)
        for ship, among in holding.items():
            for square in ship.squares:
                if not fired >> square & 1:
                    self._ships_on[square].append((ship, among))
                    self._hit_in[square] |= among
        self._known: dict[tuple[int, int], int] = {}

    def best(self) -> Square:
        squares = sorted(self._hit_in, key=lambda s: -self._hit_in[s].bit_count() * self._bonus[s])
        if self._hit_in[squares[0]] == self._everything:
            return squares[0]
        return min(
            squares[:_CANDIDATES],
            key=lambda square: self._cost_of(square, self._everything, self._fired, squares),
        )

    def _cost_of(self, square: Square, layouts: int, fired: int, squares: list[Square]) -> int:
        missed, struck = layouts & ~self._hit_in[square], fired | 1 << square
        by_answer: dict[object, int] = defaultdict(int)
        for ship, among in self._ships_on[square]:
            sunk = not ship.mask & ~struck
            named = self._naming is Naming.EVERY_HIT or (sunk and self._naming is Naming.WHEN_SUNK)
            by_answer[sunk, named and ship.kind] |= among & layouts
        squares = [other for other in squares if other != square]
        after_hits = sum(self._cost(group, struck, squares) for group in by_answer.values())
        return missed.bit_count() + self._cost(missed, fired, squares) + after_hits

    def _cost(self, layouts: int, fired: int, squares: list[Square]) -> int:
        if layouts in self._settled:
            return 0
        if (layouts, fired) not in self._known:
            hunting, best, best_score, live = fired == self._fired, None, 0.0, []
            for square in squares:
                if hits := (self._hit_in[square] & layouts).bit_count():
                    live.append(square)
                    if (score := hits * self._bonus[square] if hunting else hits) > best_score:
                        best, best_score = square, score
            cost = 0 if best is None else self._cost_of(best, layouts, fired, live)
            self._known[layouts, fired] = cost
        return self._known[layouts, fired]
