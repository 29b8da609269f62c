"""What a feature registers for each kind of message that it can owe."""

from collections.abc import Callable
from typing import NamedTuple

import discord

from bot.chat.languages import language_for
from bot.chat.permissions import age_restricted
from bot.chat.post import Post
from bot.core import outbox
from bot.core.database import is_everyones_trouble
from bot.core.hooks import ByKind, Hook
from bot.core.owed import Owed, Via
from bot.core.transaction import Transaction
from bot.language import Language


class Audience(NamedTuple):
    """Who will read a message."""

    say: Language
    # None for a DM.
    channel_id: int | None = None
    is_age_restricted: Callable[[int], bool] = lambda _: False
    # Whether a message there can surely be edited.
    can_edit: Callable[[int], bool] = lambda _: True


def audience_in(client: discord.Client, channel_id: int | None, say: Language) -> Audience:
    return Audience(say, channel_id, lambda id_: age_restricted(client.get_channel(id_)))


class Edit(NamedTuple):
    """An earlier message drawn again, with the files that it has. With no post, it is deleted."""

    message_id: int
    post: Post | None
    # Whether it will never be drawn again.
    is_last: bool = False


class NewThread(NamedTuple):
    """What is drawn for a destination of threads. Its id stands for a message's."""

    name: str
    # The newest thread in that channel that is known to have a use.
    after: int


class Archive:
    """What is drawn for a thread's destination of edits, to take it off the channel's list."""


class NotYet(NamedTuple):
    """It waits for a job, and so does all that its owner owes after it."""

    # For someone who is waiting for it as their reply, if the job fails.
    excuse: str


Drawn = Post | Edit | NewThread | Archive


class Delivery(NamedTuple):
    """How one kind of message is drawn, and what follows from its fate."""

    # Draws it from what is committed, however late. None if it is no longer worth sending.
    draw: Callable[[Transaction, Owed, Audience], Drawn | NotYet | None]
    # Discord has taken it, as the message with this id.
    arrived: Callable[[Transaction, Owed, int], None] | None = None
    # Its destination said no. This is the chance to owe it somewhere else.
    refused: Callable[[Transaction, Owed], None] | None = None
    # Discord found fault with the message itself. Without this, that counts as a refusal.
    rejected: Callable[[Transaction, Owed], None] | None = None
    # Its channel was deleted.
    lost: Callable[[Transaction, Owed], None] | None = None
    # It could go only as a reply, and did not reach the chat.
    unseen: Callable[[Transaction, Owed], None] | None = None
    # Whether its post is remembered, so that `kept.redraw` can owe an edit of it.
    kept: bool = False
    # Seconds that its destination then waits. For a kind that is owed faster than a channel takes.
    pause: float = 0


DELIVERIES: ByKind[Delivery] = ByKind()
ON_CHANNEL_GONE: Hook[Callable[[Transaction, int], object]] = Hook()
ON_MESSAGE_GONE: Hook[Callable[[Transaction, int], object]] = Hook()


def draw(
    tx: Transaction,
    owed: Owed,
    client: discord.Client,
    can_edit: Callable[[int], bool] = lambda _: True,
) -> Drawn | NotYet | None:
    """With None, it is no longer owed, or has been set aside."""
    via, address, reader = owed.to
    audience = audience_in(client, None if via is Via.DM else address, language_for(tx, reader))
    audience = audience._replace(can_edit=can_edit)
    try:
        drawn = tx.hooks.table(DELIVERIES)[owed.kind].draw(tx, owed, audience)
    except Exception as error:
        if is_everyones_trouble(error):
            raise
        outbox.set_aside(tx, owed, error)
        return None
    if drawn is None:
        outbox.remove(tx, owed)
    # A post that is owed as an edit takes the place of its subject.
    return Edit(owed.subject, drawn) if via.is_edit and isinstance(drawn, Post) else drawn
