"""The ways that a party ends."""

from bot.core import outbox, timers, unseen
from bot.core.actor import Actor
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.features.party import store
from bot.features.party.model import Ending, Message, Party
from bot.features.party.service import boards
from bot.features.party.service.scenes import scene_of, still_open
from bot.features.server.service import managed_server


def end(tx: Transaction, party: Party, ending: Ending) -> Party:
    party = party._replace(ending=ending, deadline=None, opened_at=party.opened_at and tx.now)
    if store.save(tx, party).ending is Ending.FINISHED:
        store.note_winners(tx, party, scene_of(tx, party).leaders)
    timers.cancel(tx, party.as_owner)
    outbox.cancel(tx, [Message.ROUND, Message.CALL], party.as_owner)
    tx.moved.add(party.as_owner)
    (boards.show if ending in (Ending.FINISHED, Ending.SILENT) else boards.redraw)(tx, party)
    if party.has_started and not party.venue.among_friends:
        outbox.owe(tx, Message.ENDING, party.as_owner, party.channel)
    return party


def lapse(tx: Transaction, party_id: int) -> None:
    """Nobody started it, or its board could not be posted."""
    if party := store.get(tx, party_id):
        end(tx, party, Ending.OUT_OF_REACH if party.has_started else Ending.NEVER_STARTED)


def take_back(tx: Transaction, owed: Owed) -> None:
    """Nobody else saw its card, so nothing is left half begun."""
    party = store.get(tx, owed.owner.id)
    if party and not (party.has_started or party.ending) and len(party.present) == 1:
        unseen.forget(tx, owed.to)
        end(tx, party, Ending.NEVER_STARTED)


def close_channel(tx: Transaction, channel_id: int) -> None:
    if party := store.open_in(tx, channel_id):
        end(tx, party, Ending.OUT_OF_REACH)


def board_deleted(tx: Transaction, message_id: int) -> None:
    if (party := store.with_board(tx, message_id)) is None:
        return
    if party.has_started:
        boards.deleted(tx, party)
    else:
        end(tx, party._replace(board_id=None), Ending.NEVER_STARTED)


def endable(tx: Transaction, actor: Actor) -> Party | None:
    managed_server(actor)
    return store.open_in(tx, actor.channel_id)


def end_as_moderator(tx: Transaction, actor: Actor, party_id: int) -> None:
    managed_server(actor)
    end(tx, still_open(tx, party_id), Ending.BY_MODERATOR)
