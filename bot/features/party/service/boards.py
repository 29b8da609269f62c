"""A party has one message. It is edited, or posted anew once chat has buried it."""

from bot.core import chatter, outbox, restores, timers, unseen
from bot.core.owed import Destination, Owed, Owner
from bot.core.transaction import Transaction
from bot.features.party import store
from bot.features.party.model import ROUND_SECONDS, Message, Party, Timer
from bot.features.party.service.scenes import scene_of
from bot.game.party.sea import Seat
from bot.game.squares import mask_of

# A stored kind of owner, whose id is its message's.
_OLD_BOARD = "party-board"


def show(tx: Transaction, party: Party) -> None:
    """Where it will be seen."""
    outbox.cancel(tx, [Message.BOARD], party.as_owner)
    board_id = party.board_id or 0
    # Among friends a timer can edit, but cannot post.
    stays = party.venue.among_friends or not chatter.is_buried(
        tx.memory, party.venue.channel_id, board_id
    )
    # A post that is on its way shows an earlier round, and will take this board's place.
    if board_id and stays and not _is_owed(tx, party, party.channel):
        outbox.owe(tx, Message.ROUND, party.as_owner, party.channel.edits, board_id)
    else:
        outbox.owe(tx, Message.ROUND, party.as_owner, party.channel)


def show_after_restore(tx: Transaction) -> None:
    restores.show_each(tx, _show_below_notice, store.open_ids(tx))


def _show_below_notice(tx: Transaction, party_id: int) -> None:
    if (party := store.get(tx, party_id)) is None:
        return
    restores.tell(tx, party.channel)
    if not party.venue.among_friends:
        outbox.cancel(tx, [Message.ROUND, Message.CALL], party.as_owner)
        outbox.owe(tx, Message.ROUND, party.as_owner, party.channel)
        if party.is_playing:
            call(tx, party, party.present)
    elif party.is_playing:
        store.note_restore(tx, party, scene_of(tx, party).round)


def redraw(tx: Transaction, party: Party) -> None:
    """Where it is."""
    if party.board_id:
        outbox.owe(tx, Message.BOARD, party.as_owner, party.channel.edits, party.board_id)


def arrived(tx: Transaction, owed: Owed, message_id: int) -> None:
    if (party := store.get(tx, owed.owner.id)) is None:
        return
    if owed.to.via.is_post:
        party = _replace(tx, party, message_id)
    start_clock(tx, store.save(tx, party))


def call(tx: Transaction, party: Party, seats: list[Seat]) -> None:
    if seats and not party.venue.among_friends:
        outbox.owe(tx, Message.CALL, party.as_owner, party.channel, mask_of(seats))


def call_arrived(tx: Transaction, owed: Owed, _message_id: int) -> None:
    if party := store.get(tx, owed.owner.id):
        start_clock(tx, party)


def rejected(tx: Transaction, owed: Owed) -> None:
    """A call holds nobody's name, so Discord should find no fault with it."""
    if owed.to.via.is_edit:
        refused(tx, owed)
    elif (party := store.get(tx, owed.owner.id)) and party.is_playing:
        call(tx, party, party.present)


def refused(tx: Transaction, owed: Owed) -> None:
    """A board that cannot be edited gives way to a post. Among friends, that waits for a tap."""
    if not (owed.to.via.is_edit and (party := store.get(tx, owed.owner.id))):
        return
    if party.venue.among_friends:
        store.save(tx, party._replace(board_id=None))
        if party.ending:
            unseen.note(tx, owed._replace(to=party.channel))
    elif not party.ending:
        outbox.owe(tx, Message.ROUND, party.as_owner, party.channel)


def catch_up(tx: Transaction, party: Party) -> None:
    """Among friends, no later round will bring a result that the chat missed."""
    if party.ending:
        unseen.owe_again(tx, party.channel)


def deleted(tx: Transaction, party: Party) -> None:
    """It comes back with the next round, or at once if this round's clock is waiting for it."""
    party = store.save(tx, party._replace(board_id=None))
    if party.deadline is None:
        show(tx, party)


def start_clock(tx: Transaction, party: Party) -> None:
    waits = party.is_playing and party.deadline is None
    # While a round is still owed, the board that has arrived may be of an earlier one.
    if waits and not _is_owed(tx, party, party.channel, party.channel.edits):
        store.save(tx, party._replace(deadline=tx.now + ROUND_SECONDS))
        timers.set_only(tx, Timer.CLOSE, party.as_owner, tx.now + ROUND_SECONDS)


def _replace(tx: Transaction, party: Party, message_id: int) -> Party:
    if party.board_id and party.board_id != message_id:
        old = Owner(_OLD_BOARD, party.board_id)
        outbox.owe(tx, Message.TAKE_DOWN, old, party.channel.edits, party.board_id)
    chatter.note(tx.memory, party.venue.channel_id, message_id, fills_a_screen=party.has_started)
    party = party._replace(board_id=message_id)
    if party.ending or any(it.has_picked for it in party.members):
        redraw(tx, party)
    return party


def _is_owed(tx: Transaction, party: Party, *ways: Destination) -> bool:
    return any(outbox.find(tx, Message.ROUND, party.as_owner, to) for to in ways)
