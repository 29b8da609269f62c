"""What follows when a message arrives, fails, or has nowhere to go."""

import logging
from collections.abc import Collection, Container

from bot.chat.delivery.kinds import DELIVERIES, ON_CHANNEL_GONE, ON_MESSAGE_GONE, Drawn, Edit
from bot.chat.delivery.transport import Failure
from bot.chat.post import Post
from bot.core import chatter, kept, outbox, unseen
from bot.core.owed import Destination, Owed, Owner, Reader, Via
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)


def arrived(tx: Transaction, owed: Owed, message_id: int, *, by_token: bool) -> None:
    delivery = tx.hooks.table(DELIVERIES)[owed.kind]
    if delivery.kept and owed.to.via.is_post:
        kept.note(tx, owed, message_id)
    if owed.to.via is Via.REPLY:
        unseen.forget(tx, owed.to)
    outbox.remove(tx, owed)
    # An interaction's token needs no permission, so it proves nothing of the destination.
    if not by_token:
        outbox.recovered(tx, owed.to)
    if delivery.arrived:
        delivery.arrived(tx, owed, message_id)


def failed(tx: Transaction, owed: Owed, drawn: Drawn, failure: Failure) -> None:
    via = owed.to.via
    if failure is Failure.MESSAGE_GONE and isinstance(drawn, Edit):
        messages_gone(tx, [drawn.message_id])
        # What was to be a post anyway can still be one.
        if via is Via.EDIT:
            outbox.remove(tx, owed)
        return
    if failure is Failure.CHANNEL_GONE and via is not Via.DM:
        channel_gone(tx, owed.to.address)
        return
    if failure is Failure.PASSING and via is Via.POST and isinstance(drawn, Post):
        chatter.note_doubt(tx.memory, owed.to.address)
    if failure is not Failure.REJECTED or via is Via.THREAD:
        outbox.back_off(tx, owed.to, refused=failure is not Failure.PASSING)
    if failure is Failure.REJECTED:
        outbox.remove(tx, owed)
        _follow_up(tx, owed, "rejected", "refused")
    # A channel is caught up when it opens again, but a DM or an edit is not.
    elif failure is not Failure.PASSING and via in (Via.DM, Via.EDIT):
        outbox.remove(tx, owed)
        _follow_up(tx, owed, "refused")


def drop(tx: Transaction, owed: Owed) -> None:
    """Among friends, what did not go with an interaction has no other way."""
    outbox.remove(tx, owed)
    if owed.to.via.is_post:
        unseen.note(tx, owed)
    _follow_up(tx, owed, "unseen" if owed.to.via.is_post else "refused")


def reroute(tx: Transaction, to: Destination, skip: Container[Owner]) -> None:
    """While a channel or a DM refuses, what it is owed is told another way, once."""
    for owed in outbox.all_for(tx, to, undiverted=True) if to.via in (Via.POST, Via.DM) else ():
        if owed.owner not in skip:
            (outbox.mark_diverted if to.via is Via.POST else outbox.remove)(tx, owed)
            _follow_up(tx, owed, "refused")


def channel_gone(tx: Transaction, channel_id: int) -> None:
    for close in tx.hooks.each(ON_CHANNEL_GONE):
        close(tx, channel_id)
    for owed in outbox.all_for(tx, Destination(Via.POST, channel_id, Reader())):
        _follow_up(tx, owed, "lost")
    outbox.forget(tx, channel_id)


def messages_gone(tx: Transaction, message_ids: Collection[int]) -> None:
    for message_id in message_ids:
        for hook in tx.hooks.each(ON_MESSAGE_GONE):
            tx.attempt(hook, tx, message_id)
        kept.drop(tx, message_id)


def _follow_up(tx: Transaction, owed: Owed, *fates: str) -> None:
    """Call the first of those fields that its `Delivery` has set."""
    delivery = tx.hooks.table(DELIVERIES).get(owed.kind)
    follow = next(filter(None, (getattr(delivery, fate, None) for fate in fates)), None)
    if follow and (error := tx.attempt(follow, tx, owed)):
        log.error("Could not follow up %s of %s", owed.kind, owed.owner, exc_info=error)
