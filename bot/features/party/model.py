"""The public facts about a party. The values of these enums are stored."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.owed import Destination, Owner
from bot.core.venues import Venue
from bot.features.duel.model import Player
from bot.game.party.sea import Sea, Seat
from bot.game.party.view import PartyView
from bot.game.squares import Square

ROUND_SECONDS = 30
# Rounds in a row: missed by someone who is then not waited for, and with no person's pick at all.
_MISSED, _SILENT = 2, 3


class Ending(StrEnum):
    FINISHED = "finished"
    NEVER_STARTED = "never-started"
    SILENT = "silent"
    DESERTED = "deserted"
    OUT_OF_REACH = "out-of-reach"
    BY_MODERATOR = "by-moderator"


class Timer(StrEnum):
    """An open party has exactly one of these set."""

    EXPIRE = "party-expire"
    GIVE_UP = "party-give-up"
    CLOSE = "party-close"


class Message(StrEnum):
    # Its one message, as the list of who has joined and then as the board. As an edit, the subject
    # is that message. A round's clock waits for the first of these.
    ROUND, BOARD = "party-round", "party-board"
    # The subject has a bit for each seat to be pinged.
    CALL = "party-call"
    ENDING = "party-ending"
    # The owner is a board that has been replaced.
    TAKE_DOWN = "party-take-down"


class Member(NamedTuple):
    player: Player
    joined_at: float
    has_left: bool = False
    has_picked: bool = False
    # The round in which they came back, after missing some.
    back_in: int = 0

    @property
    def is_present(self) -> bool:
        """A person, who has not left."""
        return bool(self.player.id) and not self.has_left


class Party(NamedTuple):
    id: int
    venue: Venue
    # By seat.
    members: tuple[Member, ...]
    ending: Ending | None = None
    board_id: int | None = None
    # When the round began, or the last one landed.
    opened_at: float | None = None
    # None until the round's board has arrived.
    deadline: float | None = None
    # Among friends, the round that a restore took it back to.
    restored_to: int | None = None

    @property
    def as_owner(self) -> Owner:
        return Owner("party", self.id)

    @property
    def channel(self) -> Destination:
        return self.venue.channel

    @property
    def has_started(self) -> bool:
        return self.opened_at is not None

    @property
    def is_playing(self) -> bool:
        return self.has_started and not self.ending

    @property
    def present(self) -> list[Seat]:
        return [seat for seat, member in enumerate(self.members) if member.is_present]

    def seat_of(self, user_id: int) -> Seat | None:
        """None too if they have left."""
        return next((it for it in self.present if self.members[it].player.id == user_id), None)


class Scene(NamedTuple):
    """A party that has started, as one viewer may know it."""

    party: Party
    view: PartyView
    # The viewer's own, if they are playing.
    seat: Seat | None = None
    pick: Square | None = None

    @property
    def sea(self) -> Sea:
        return self.view.sea

    @property
    def round(self) -> int:
        """The one that is open, from 1."""
        return len(self.sea.rounds) + 1

    @property
    def is_just_restored(self) -> bool:
        """For two rounds, since the first tap may close the one that it went back to."""
        return self.party.restored_to in (self.round, self.round - 1)

    def is_away(self, seat: Seat) -> bool:
        lately = self.sea.rounds[-_MISSED:]
        missed = len(lately) == _MISSED and all(seat not in each.shooters for each in lately)
        member = self.party.members[seat]
        return missed and not member.has_picked and member.back_in < self.round

    @property
    def awaited(self) -> list[Seat]:
        party = self.party
        return [
            it for it in party.present if not (party.members[it].has_picked or self.is_away(it))
        ]

    @property
    def has_gone_silent(self) -> bool:
        members, lately = self.party.members, self.sea.rounds[-_SILENT:]
        shooters = {seat for each in lately for seat in each.shooters}
        return len(lately) == _SILENT and all(members[it].player.is_computer for it in shooters)

    @property
    def places(self) -> dict[Seat, int]:
        """Best first. Equal points share a place, and someone who has left has none."""
        members, points = self.party.members, self.sea.points
        seats = sorted(range(len(members)), key=lambda seat: -points[seat])
        ranked = [seat for seat in seats if not members[seat].has_left]
        return {seat: 1 + sum(points[it] > points[seat] for it in ranked) for seat in ranked}

    @property
    def leaders(self) -> list[Seat]:
        return [seat for seat, place in self.places.items() if place == 1]
