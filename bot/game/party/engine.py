"""A party's hidden fleets, and how a round lands on them."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from bot.game.dealing import deal
from bot.game.party.sea import Round, Sea, Seat, Shot, Sinking
from bot.game.party.view import PartyView
from bot.game.rules import Rules
from bot.game.ships import PARTY_FLEET, Fleet, placements
from bot.game.squares import Square, mask_of


class PartyGame(NamedTuple):
    fleets: tuple[Fleet, ...]
    sea: Sea

    @staticmethod
    def dealt(seats: int, rng: Random) -> "PartyGame":
        sea, each = Sea(seats), len(PARTY_FLEET)
        choices = [placements(kind, sea.size) for kind in PARTY_FLEET] * seats
        ships = deal(Rules(touching=True), rng, choices)
        return PartyGame(tuple(ships[at : at + each] for at in range(0, len(ships), each)), sea)

    def seen_by(self, *seats: Seat) -> PartyView:
        return PartyView(self.sea, {seat: self.fleets[seat] for seat in seats})

    def land(self, picks: Mapping[Seat, Square]) -> "PartyGame":
        """All at once."""
        for seat, square in picks.items():
            self.seen_by(seat).check(seat, square)
        ships = [(seat, ship) for seat, fleet in enumerate(self.fleets) for ship in fleet]
        shots = tuple(
            Shot(
                square,
                tuple(sorted(seat for seat, pick in picks.items() if pick == square)),
                next((seat for seat, ship in ships if square in ship.squares), None),
            )
            for square in sorted(set(picks.values()))
        )
        latest = mask_of(picks.values())
        fired = latest | mask_of(self.sea.fired)
        sinkings = tuple(
            Sinking(seat, ship.kind)
            for seat, ship in ships
            if ship.mask & latest and not ship.mask & ~fired
        )
        return self._replace(sea=Sea(self.sea.seats, (*self.sea.rounds, Round(shots, sinkings))))
