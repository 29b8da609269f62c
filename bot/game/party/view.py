"""What one viewer knows of a party."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.game.party.sea import Lead, Sea, Seat
from bot.game.refusals import OffOcean, OwnShip, Settled
from bot.game.ships import Fleet
from bot.game.squares import Square, on_grid


class PartyView(NamedTuple):
    sea: Sea
    # A player's own, or all of them once it is over.
    fleets: Mapping[Seat, Fleet]

    def ships_of(self, seat: Seat) -> set[Square]:
        return {square for ship in self.fleets[seat] for square in ship.squares}

    def check(self, seat: Seat, square: Square) -> None:
        """Only against what they know, so that a refusal reveals nothing."""
        if not on_grid(square.row, square.column, self.sea.size):
            raise OffOcean(square, self.sea.size)
        if square in self.sea.fired:
            raise Settled(square)
        if square in self.ships_of(seat):
            raise OwnShip(square)

    def leads_for(self, seat: Seat) -> list[Lead]:
        own = self.ships_of(seat)
        return [it for it in self.sea.leads if it.owner != seat and it.square not in own]
