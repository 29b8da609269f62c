"""Finding a party, and what someone may see of it."""

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.party import refusals, store
from bot.features.party.model import Party, Scene
from bot.features.party.store import get, open_for, open_in, open_in_server, record

__all__ = ["get", "open_for", "open_in", "open_in_server", "record"]

# A square typed for the last round must not be fired in some other game.
_LINGERS = 10


def scene_of(tx: Transaction, party: Party, user_id: int = 0) -> Scene:
    """The one exit for fleets and picks: a player's own, and every fleet once it is over."""
    game, seat = store.game(tx, party), party.seat_of(user_id)
    if party.ending:
        return Scene(party, game.seen_by(*range(len(party.members))), seat)
    if seat is None:
        return Scene(party, game.seen_by())
    pick = store.picks(tx, party)[seat] if party.members[seat].has_picked else None
    return Scene(party, game.seen_by(seat), seat, pick)


def find(tx: Transaction, party_id: int) -> Party:
    if party := store.get(tx, party_id):
        return party
    raise Refused(refusals.UNKNOWN)


def still_open(tx: Transaction, party_id: int) -> Party:
    if (party := find(tx, party_id)).ending:
        raise Refused(refusals.OVER)
    return party


def playing_here(tx: Transaction, actor: Actor) -> Party | None:
    party = store.played_in(tx, actor.channel_id, or_ended_since=tx.now - _LINGERS)
    return party if party and party.seat_of(actor.id) is not None else None
