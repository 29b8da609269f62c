"""Posts, edits and DMs made with the bot's own token, and what a failure of one means.

None has a time limit: cancelling a request while discord.py waits out a global rate limit would
block every later one.
"""

from enum import Enum, auto
from functools import partial
from http import HTTPStatus

import discord

from bot.chat.channels import create_thread
from bot.chat.delivery.kinds import Archive, Drawn, Edit, NewThread
from bot.chat.replies import ALREADY_ANSWERED
from bot.core.owed import Owed, Via

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008
_QUARANTINED = 20026
_DMS_OPENED_TOO_FAST = 40003
_THREAD_ARCHIVED = 50083
_TOO_MANY_THREADS = 160006
_BLOCKED_BY_AUTOMOD = 200000


class Failure(Enum):
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    # The destination takes nothing for now.
    CLOSED = auto()
    # Discord will not take this one message.
    REJECTED = auto()
    # An outage or a rate limit.
    PASSING = auto()


class _NotThere(OSError):
    """The bot is not in that channel's server, so Discord was not asked."""


def is_quarantine(error: Exception) -> bool:
    """Discord has flagged the bot as spam, and it can open no DM with anyone."""
    return isinstance(error, discord.HTTPException) and error.code == _QUARANTINED


def failure_of(error: Exception) -> Failure:
    if isinstance(error, _NotThere):
        return Failure.CLOSED
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING
    if error.code in (_DMS_OPENED_TOO_FAST, ALREADY_ANSWERED):
        return Failure.PASSING
    if error.code == _UNKNOWN_CHANNEL:
        return Failure.CHANNEL_GONE
    if error.code == _UNKNOWN_MESSAGE:
        return Failure.MESSAGE_GONE
    if error.code == _BLOCKED_BY_AUTOMOD:
        return Failure.REJECTED
    if isinstance(error, discord.Forbidden | discord.NotFound):
        return Failure.CLOSED
    if error.code in (_THREAD_ARCHIVED, _TOO_MANY_THREADS, _QUARANTINED):
        return Failure.CLOSED
    bad_message = error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    return Failure.REJECTED if bad_message else Failure.PASSING


async def send(client: discord.Client, owed: Owed, message: Drawn) -> int:
    """Returns the message's id."""
    via, address = owed.to.key
    if isinstance(message, NewThread):
        return await _thread(client, address, message)
    if isinstance(message, Archive):
        await _set_archived(client, address, archived=True)
        return address
    if via is Via.DM:
        address = (await client.create_dm(discord.Object(address))).id
    channel = client.get_partial_messageable(address)
    if isinstance(message, Edit):
        await _edit(client, channel, message)
        return message.message_id
    # Discord drops a second message with the same nonce, for a few minutes.
    nonce = f"{address % 10**9}-{owed.ids[-1]}"
    try:
        return (await channel.send(**message.to_send(), nonce=nonce)).id
    except discord.Forbidden:
        if not message.files:
            raise
        # The words are complete without the picture, which may be all that was forbidden.
        return (await channel.send(**message.fields(), nonce=nonce)).id


async def _edit(client: discord.Client, channel: discord.PartialMessageable, change: Edit) -> None:
    """An archived thread refuses edits, which would leave live buttons in it."""
    earlier = channel.get_partial_message(change.message_id)
    call = partial(earlier.edit, **change.post.fields()) if change.post else earlier.delete
    try:
        await call()
    except discord.HTTPException as error:
        if error.code != _THREAD_ARCHIVED:
            raise
        await _set_archived(client, channel.id, archived=False)
        await call()


async def _set_archived(client: discord.Client, thread_id: int, *, archived: bool) -> None:
    thread = await client.fetch_channel(thread_id)
    if isinstance(thread, discord.Thread) and thread.archived != archived:
        await thread.edit(archived=archived)


async def _thread(client: discord.Client, channel_id: int, wanted: NewThread) -> int:
    if not isinstance(channel := client.get_channel(channel_id), discord.TextChannel):
        raise _NotThere
    assert client.user
    # A kill can come between making a thread and noting it.
    unnoted = (each for each in channel.threads if each.id > wanted.after)
    unused = discord.utils.get(
        unnoted, name=wanted.name, owner_id=client.user.id, last_message_id=None
    )
    return (unused or await create_thread(channel, wanted.name)).id
