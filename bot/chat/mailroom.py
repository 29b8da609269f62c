"""The part of delivery that runs in a transaction: what to send next, and what came of it."""

import logging
from collections.abc import Callable, Collection
from typing import NamedTuple

from bot.chat.announcers import (
    ANNOUNCERS,
    ON_CHANNEL_GONE,
    ON_MESSAGE_GONE,
    Announcer,
    Audience,
    Edit,
    Message,
    NotYet,
)
from bot.chat.transport import Failure
from bot.core import outbox
from bot.core.database import is_everyones_trouble
from bot.core.owed import Destination, Parcel, Via
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)


class Letter(NamedTuple):
    parcel: Parcel
    message: Message
    # Whether its destination has been saying no, and whether it may be asked again yet.
    refused_before: bool = False
    may_post: bool = True


def compose(tx: Transaction, parcel: Parcel, audience: Audience) -> Message | NotYet | None:
    """With None, it is no longer owed, or has been set aside."""
    try:
        message = tx.hooks.table(ANNOUNCERS)[parcel.kind].compose(tx, parcel, audience)
    except Exception as error:
        if is_everyones_trouble(error):
            raise
        outbox.set_aside(tx, parcel, error)
        return None
    if message is None:
        outbox.remove(tx, parcel)
    return message


def next_letter(
    tx: Transaction,
    to: Destination,
    audience: Audience,
    *,
    held: Collection[int],
    repliable: Collection[int],
    may_retry: bool,
) -> Letter | None:
    """Owners in `held` are being answered. Those in `repliable` can go where a post cannot."""
    backoff, skip = outbox.backoff(tx, to), set(held)
    refused = bool(backoff and backoff.refused)
    may_post = not backoff or (may_retry and not backoff.waiting)
    if not may_post:
        if refused and to.via is Via.DM:
            # Waiting to be refused again would only hold up the other way of telling them.
            for unwanted in outbox.parcels_for(tx, to):
                _give_up(tx, unwanted)
        if not (refused and to.via is Via.POST):
            return None
        _divert(tx, to, keep=skip.union(repliable))
        if not repliable:
            return None
        skip |= {parcel.owner for parcel in outbox.parcels_for(tx, to)}.difference(repliable)
    while parcel := outbox.next_parcel(tx, to, skip):
        message = compose(tx, parcel, audience)
        if isinstance(message, NotYet):
            skip.add(parcel.owner)
        elif message:
            return Letter(parcel, message, refused, may_post)
    return None


def delivered(tx: Transaction, parcel: Parcel, message_id: int, *, as_reply: bool) -> bool:
    """Returns whether its destination is owed more."""
    outbox.remove(tx, parcel)
    if not as_reply:
        outbox.recovered(tx, parcel.destination)
    _tell(tx, parcel, lambda its: its.delivered and its.delivered(tx, parcel, message_id))
    return outbox.has_any(tx, parcel.destination)


def undelivered(tx: Transaction, letter: Letter, failure: Failure) -> None:
    parcel, to = letter.parcel, letter.parcel.destination
    if failure is Failure.MESSAGE_GONE and isinstance(letter.message, Edit):
        messages_gone(tx, [letter.message.message_id])
        # What was to be a post anyway can still be one.
        if to.via is Via.EDIT:
            outbox.remove(tx, parcel)
        return
    if failure is Failure.CHANNEL_GONE and to.via is not Via.DM:
        channel_gone(tx, to.address)
        return
    if failure is not Failure.REJECTED or to.via is Via.THREAD:
        outbox.back_off(tx, to, refused=failure is not Failure.PASSING)
    if failure is Failure.REJECTED:
        outbox.remove(tx, parcel)
        _tell(tx, parcel, lambda its: (told := its.rejected or its.refused) and told(tx, parcel))
    # A channel is caught up when it opens again, but a DM or an edit is not.
    elif failure is not Failure.PASSING and to.via in (Via.DM, Via.EDIT):
        _give_up(tx, parcel)


def channel_gone(tx: Transaction, channel_id: int) -> None:
    for close in tx.hooks.each(ON_CHANNEL_GONE):
        close(tx, channel_id)
    for parcel in outbox.parcels_for(tx, Destination.channel(channel_id, None)):
        _tell_lost(tx, parcel)
    outbox.forget(tx, channel_id)


def messages_gone(tx: Transaction, message_ids: Collection[int]) -> None:
    for hook in tx.hooks.each(ON_MESSAGE_GONE):
        for message_id in message_ids:
            tx.attempt(hook, tx, message_id)


def _divert(tx: Transaction, to: Destination, keep: Collection[int]) -> None:
    for parcel in outbox.parcels_for(tx, to, undiverted=True):
        if parcel.owner not in keep:
            outbox.mark_diverted(tx, parcel)
            _tell_refused(tx, parcel)


def _give_up(tx: Transaction, parcel: Parcel) -> None:
    outbox.remove(tx, parcel)
    _tell_refused(tx, parcel)


def _tell_refused(tx: Transaction, parcel: Parcel) -> None:
    _tell(tx, parcel, lambda its: its.refused and its.refused(tx, parcel))


def _tell_lost(tx: Transaction, parcel: Parcel) -> None:
    _tell(tx, parcel, lambda its: its.lost and its.lost(tx, parcel))


def _tell(tx: Transaction, parcel: Parcel, call: Callable[[Announcer], object]) -> None:
    if error := tx.attempt(lambda: call(tx.hooks.table(ANNOUNCERS)[parcel.kind])):
        log.error("Could not follow up %s of %s", parcel.kind, parcel.owner, exc_info=error)
