"""What everyone knows of a party. All of it follows from the answers given."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.game.ships import PARTY_FLEET, ShipKind, placements
from bot.game.squares import BESIDE, Square, beside_within, mask_of, squares_in, squares_of

# A place in the party, from 0.
Seat = int

FEWEST_SEATS, MOST_SEATS = 3, 8
POINTS_ALONE, POINTS_SHARED, POINTS_FOR_SURVIVING = 2, 1, 3
_MOST_IN_A_SMALL_OCEAN = 4


class Shot(NamedTuple):
    square: Square
    shooters: tuple[Seat, ...]
    # Whose ship was hit.
    owner: Seat | None

    @property
    def points(self) -> int:
        """For each shooter."""
        if self.owner is None:
            return 0
        return POINTS_ALONE if len(self.shooters) == 1 else POINTS_SHARED


class Sinking(NamedTuple):
    owner: Seat
    kind: ShipKind


class Round(NamedTuple):
    shots: tuple[Shot, ...]
    # These name no square: two hits on one player could be on either of their ships.
    sinkings: tuple[Sinking, ...]

    @property
    def shooters(self) -> set[Seat]:
        return {seat for shot in self.shots for seat in shot.shooters}


class Lead(NamedTuple):
    square: Square
    # Whose hit it is beside.
    owner: Seat
    in_line: bool


@dataclass(frozen=True)
class Sea:
    seats: int
    rounds: tuple[Round, ...] = ()

    @property
    def size(self) -> int:
        """Stored parties go by this, so it must not change."""
        return 7 if self.seats <= _MOST_IN_A_SMALL_OCEAN else 10

    @cached_property
    def fired(self) -> Mapping[Square, Seat | None]:
        """With whose ship was there."""
        return {shot.square: shot.owner for each in self.rounds for shot in each.shots}

    @property
    def unfired(self) -> list[Square]:
        return [square for square in squares_of(self.size) if square not in self.fired]

    @cached_property
    def afloat(self) -> tuple[tuple[ShipKind, ...], ...]:
        """By seat."""
        sunk = {sinking for each in self.rounds for sinking in each.sinkings}
        return tuple(
            tuple(kind for kind in PARTY_FLEET if (seat, kind) not in sunk)
            for seat in range(self.seats)
        )

    @cached_property
    def survivors(self) -> list[Seat]:
        return [seat for seat, ships in enumerate(self.afloat) if ships]

    @property
    def is_over(self) -> bool:
        return len(self.survivors) <= 1

    @cached_property
    def points(self) -> tuple[int, ...]:
        """By seat."""
        points = [0] * self.seats
        for shot in (shot for each in self.rounds for shot in each.shots):
            for seat in shot.shooters:
                points[seat] += shot.points
        for seat in self.survivors if self.is_over else ():
            points[seat] += POINTS_FOR_SURVIVING
        return tuple(points)

    @cached_property
    def wrecks(self) -> set[Square]:
        """The hits that the answers prove to be on a sunk ship."""
        proven = mask_of(
            at for at, owner in self.fired.items() if owner is not None and not self.afloat[owner]
        )
        hits = [0] * self.seats
        for shots, sinkings in self.rounds:
            for shot in shots:
                if shot.owner is not None:
                    hits[shot.owner] |= 1 << shot.square
            latest = mask_of(shot.square for shot in shots)
            for owner, kind in sinkings:
                common = hits[owner]
                for ship in placements(kind, self.size):
                    if ship.mask & latest and not ship.mask & ~hits[owner]:
                        common &= ship.mask
                proven |= common
        return set(squares_in(proven))

    @cached_property
    def leads(self) -> tuple[Lead, ...]:
        """Unfired squares beside a wounded ship. Those in line with two hits come first."""
        wounds = {
            at: owner
            for at, owner in reversed(list(self.fired.items()))
            if owner is not None and at not in self.wrecks
        }
        leads = [
            Lead(near, owner, wounds.get(behind) == owner and behind in BESIDE[hit])
            for hit, owner in wounds.items()
            for near in beside_within(self.size)[hit]
            if near not in self.fired
            for behind in [Square(2 * hit - near)]
        ]
        return tuple(sorted(leads, key=lambda lead: not lead.in_line))
