"""What the referee says to a shot."""

from typing import NamedTuple

from bot.game.ships import ShipKind
from bot.game.squares import Square


class Answer(NamedTuple):
    """One shot or volley, with all that the referee said about it."""

    # The side that fired.
    shooter: int
    squares: tuple[Square, ...]
    repeats: tuple[Square, ...] = ()
    hit_count: int = 0
    # None where the answer leaves open which squares hit.
    hits: tuple[Square, ...] | None = ()
    # The ship under each of `hits`, where hits are named.
    names: tuple[ShipKind, ...] = ()
    # In fleet order, with None for a ship that is not named.
    sunk: tuple[ShipKind | None, ...] = ()

    @property
    def fresh(self) -> tuple[Square, ...]:
        if not self.repeats:
            return self.squares
        return tuple(square for square in self.squares if square not in self.repeats)
