"""Gathering a party, starting it, and leaving it."""

from collections.abc import Sequence

from bot.core import names, timers
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.time import MINUTE
from bot.core.transaction import Transaction
from bot.features.duel.model import THE_COMPUTER, Player
from bot.features.duel.service.clocks import ATTENTION_SPAN
from bot.features.party import refusals, store
from bot.features.party.model import Ending, Member, Party, Timer
from bot.features.party.service import boards, rounds
from bot.features.party.service.endings import end
from bot.features.party.service.scenes import scene_of, still_open
from bot.game.party.engine import PartyGame
from bot.game.party.sea import FEWEST_SEATS, MOST_SEATS

MOST_PARTIES = 5
_EXPIRES_AFTER = 15 * MINUTE


def gather(tx: Transaction, actor: Actor, like: int | None) -> tuple[Party, bool]:
    """Join the party here, or make one with the computers of `like`. Says whether it is new."""
    if party := store.open_in(tx, actor.channel_id):
        party = _join(tx, actor, party)
        # Among friends, this is the chance to replace a board that can no longer be edited.
        if party.venue.among_friends and party.is_playing and party.board_id is None:
            boards.show(tx, party)
        return party, False
    earlier = like and store.get(tx, like)
    computers = [it for it in earlier.members if it.player.is_computer] if earlier else []
    party = store.add(tx, actor.venue)
    return _seat(tx, party, [_newcomer(tx, actor), *computers]), True


def join(tx: Transaction, actor: Actor, party_id: int) -> Party:
    return _join(tx, actor, still_open(tx, party_id))


def add_computer(tx: Transaction, actor: Actor, party_id: int) -> None:
    if len((party := _gathering(tx, actor, party_id)).members) == MOST_SEATS:
        raise Refused(refusals.FULL, MOST_SEATS)
    _seat(tx, party, [*party.members, Member(THE_COMPUTER, tx.now)])


def start(tx: Transaction, actor: Actor, party_id: int) -> Party:
    """Two players may tap at once, and each then gets their panel."""
    if (party := still_open(tx, party_id)).has_started and party.seat_of(actor.id) is not None:
        return party
    if len((party := _gathering(tx, actor, party_id)).members) < FEWEST_SEATS:
        raise Refused(refusals.TOO_FEW, FEWEST_SEATS)
    store.save_fleets(tx, party, PartyGame.dealt(len(party.members), tx.dice()))
    party = rounds.begin(tx, party)
    waiting = (it for it in party.present if party.members[it].joined_at < tx.now - ATTENTION_SPAN)
    boards.call(tx, party, [seat for seat in waiting if seat != party.seat_of(actor.id)])
    return party


def leave(tx: Transaction, actor: Actor, party_id: int, knows_it_started: bool) -> Party | None:
    """Returns the party, to ask first, if leaving would cost them their place."""
    if (party := still_open(tx, party_id)).seat_of(actor.id) is None:
        raise Refused(refusals.NOT_IN_IT)
    if party.has_started and not knows_it_started:
        return party
    withdraw(tx, party, actor.id)
    return None


def withdraw(tx: Transaction, party: Party, user_id: int) -> None:
    """Once it has started, their ships stay as targets."""
    seat = party.seat_of(user_id)
    assert seat is not None
    tx.moved.add(party.as_owner)
    if party.present == [seat]:
        ending = Ending.DESERTED if party.has_started else Ending.NEVER_STARTED
        end(tx, store.note_leaving(tx, party, seat), ending)
    elif not party.has_started:
        _seat(tx, party, [*party.members[:seat], *party.members[seat + 1 :]])
    elif len((scene := scene_of(tx, store.note_leaving(tx, party, seat))).places) == 1:
        end(tx, scene.party, Ending.FINISHED)
    else:
        rounds.close_if_all_are_in(tx, scene)


def _join(tx: Transaction, actor: Actor, party: Party) -> Party:
    """A computer gives up its seat to a person."""
    if party.seat_of(actor.id) is not None:
        return party
    if party.has_started:
        raise Refused(refusals.STARTED)
    if len(party.present) == MOST_SEATS:
        raise Refused(refusals.FULL, MOST_SEATS)
    members = sorted([*party.members, _newcomer(tx, actor)], key=lambda it: it.player.is_computer)
    return _seat(tx, party, members[:MOST_SEATS])


def _newcomer(tx: Transaction, actor: Actor) -> Member:
    if len(store.open_for(tx, actor.id)) >= MOST_PARTIES:
        raise Refused(refusals.TOO_MANY_PARTIES, MOST_PARTIES)
    names.meet(tx, actor.id, actor.guild_id, actor.name)
    return Member(Player(actor.id, actor.name), tx.now)


def _gathering(tx: Transaction, actor: Actor, party_id: int) -> Party:
    if (party := still_open(tx, party_id)).has_started:
        raise Refused(refusals.STARTED)
    if party.seat_of(actor.id) is None:
        raise Refused(refusals.NOT_JOINED)
    return party


def _seat(tx: Transaction, party: Party, members: Sequence[Member]) -> Party:
    timers.set_only(tx, Timer.EXPIRE, party.as_owner, tx.now + _EXPIRES_AFTER)
    boards.show(tx, party := store.seat(tx, party, members))
    return party
