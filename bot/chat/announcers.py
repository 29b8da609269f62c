"""What a feature registers for each kind of message that it can owe."""

from collections.abc import Callable
from typing import NamedTuple

import discord

from bot.chat.permissions import age_restricted
from bot.chat.post import Post
from bot.core.hooks import ByKind, Hook
from bot.core.owed import Destination, Parcel, Via
from bot.core.transaction import Transaction
from bot.language import Language


class Audience(NamedTuple):
    """Who will read a message."""

    say: Language
    # None for a DM.
    channel_id: int | None = None
    is_age_restricted: Callable[[int], bool] = lambda _: False


def audience_in(client: discord.Client, channel_id: int | None, say: Language) -> Audience:
    return Audience(say, channel_id, lambda id_: age_restricted(client.get_channel(id_)))


class Edit(NamedTuple):
    """An earlier message drawn again, with the files that it has. With no post, it is deleted."""

    message_id: int
    post: Post | None


class NewThread(NamedTuple):
    """What a composer gives for a destination of threads. Its id stands for a message's."""

    name: str
    # The newest thread in that channel that is known to have a use.
    after: int


class NotYet(NamedTuple):
    """It waits for a job, and so does all that its owner owes after it."""

    # For someone who is waiting for it as their reply, if the job fails.
    excuse: str


Message = Post | Edit | NewThread


class Announcer(NamedTuple):
    # Draws it from what is committed, however late. None if it is no longer worth sending.
    compose: Callable[[Transaction, Parcel, Audience], Message | NotYet | None]
    # Discord has taken it, as the message with this id.
    delivered: Callable[[Transaction, Parcel, int], None] | None = None
    # Its destination said no. This is the chance to owe it somewhere else.
    refused: Callable[[Transaction, Parcel], None] | None = None
    # Discord found fault with the message itself. Without this, that counts as a refusal.
    rejected: Callable[[Transaction, Parcel], None] | None = None
    # Its channel was deleted.
    lost: Callable[[Transaction, Parcel], None] | None = None


ANNOUNCERS: ByKind[Announcer] = ByKind()
ON_CHANNEL_GONE: Hook[Callable[[Transaction, int], object]] = Hook()
ON_MESSAGE_GONE: Hook[Callable[[Transaction, int], object]] = Hook()


def channel_of(destination: Destination) -> int | None:
    return None if destination.via is Via.DM else destination.address
