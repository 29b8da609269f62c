"""Runs a use case for an interaction, and answers it. Once it has committed, nothing is raised."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from discord import Interaction

from bot.chat.delivery.courier import Courier, Loan
from bot.chat.delivery.kinds import Drawn, Edit, NotYet
from bot.chat.delivery.transport import Failure, failure_of
from bot.chat.languages import language_of
from bot.chat.post import Post, with_files_drawn
from bot.chat.replies import (
    SEND_FAILURES,
    came_out_private,
    is_thinking,
    redraw_or_reply,
    reply,
    think,
)
from bot.core import chatter, outbox
from bot.core.database import StorageFailure
from bot.core.outbox import Backoff
from bot.core.owed import Job, Owed, Via
from bot.core.transaction import Transaction
from bot.language import phrase

if TYPE_CHECKING:
    from bot.chat.client import BattleshipBot

log = logging.getLogger(__name__)

T = TypeVar("T")

# discord.py would go on retrying a reply for minutes. A post will do instead.
_REPLY_SECONDS = 5
# A job that is done by then needs no placeholder. Discord allows three seconds.
_JOB_SECONDS = 1.5
_REJECTED = phrase(
    "That went through, but Discord would not take my answer. `/games` shows where things stand."
)
_HIDDEN = phrase(
    "Discord showed my answer to you alone, so a game can't be played here for now. It does that "
    "in slow mode, or if you may not send messages, embed links or use external apps. A challenge "
    "or party that nobody else saw is called off. Anything else that you did still counts."
)


class News(NamedTuple):
    """The first message that the use case owes to a channel."""

    # Draws a private answer, if that message belongs elsewhere. Without it, they get a copy.
    elsewhere: Callable[[Transaction], Post] | None = None
    # Whether they get that private answer in any case.
    in_private: bool = False


# A post is for the asker alone. It is not sent if the tapped message is owed an edit instead.
Answer = News | Post


class _Shared(NamedTuple):
    post: Post


class _AmongFriends(NamedTuple):
    """Only the first reply is sure to reach the chat, so the private answer takes second place."""

    first: _Shared | Edit
    private: Post | None


# What is sent: to the channel, over the tapped message, in private, or nothing until a job is done.
_Reply = _Shared | Edit | Post | NotYet


async def act(
    bot: "BattleshipBot",
    interaction: Interaction,
    work: Callable[[Transaction], T],
    answer: Answer | Callable[[T], Answer],
) -> T:
    courier, write = bot.courier, bot.runner.write

    def commit(tx: Transaction) -> tuple[T, Answer, list[Job], _Reply | _AmongFriends]:
        result = work(tx)
        wanted = answer(result) if callable(answer) else answer
        owed = _news_in(tx.owed, interaction, wanted)
        return result, wanted, tx.jobs, _reply(tx, interaction, courier, loan, owed, wanted)

    with courier.loan() as loan:
        result, wanted, jobs, sending = await write(commit)
        try:
            if isinstance(sending, NotYet):
                here = _is_here(loan.owed, interaction)
                await _wait(interaction, bot.jobs.wake_all(jobs), shared=here)
                sending = await write(_reply, interaction, courier, loan, loan.owed, wanted)
            if isinstance(sending, _AmongFriends):
                await _send_among_friends(interaction, courier, loan, sending)
            elif await _sent(interaction, courier, loan, sending):
                await _send_the_rest(bot, interaction, loan)
        except StorageFailure as error:
            log.error("Could not note what was sent, so it may be repeated: %s", error)
    return result


def _news_in(owed: list[Owed], interaction: Interaction, wanted: Answer) -> Owed | None:
    tapped = interaction.message and interaction.message.id
    edits = [each for each in owed if each.to.via.is_edit and each.subject == tapped]
    posts = [each for each in owed if each.to.via is Via.POST]
    replies = [each for each in owed if each.to.key == (Via.REPLY, interaction.channel_id)]
    return next(
        iter(replies + (posts + edits if isinstance(wanted, News) else edits + posts)), None
    )


def _is_here(owed: Owed | None, interaction: Interaction) -> bool:
    return bool(owed and owed.to.via.is_post and owed.to.address == interaction.channel_id)


def _reply(
    tx: Transaction,
    interaction: Interaction,
    courier: Courier,
    loan: Loan,
    owed: Owed | None,
    wanted: Answer,
) -> _Reply | _AmongFriends:
    owed = owed and courier.lend(tx, loan, owed)
    if owed and owed.to.via is Via.REPLY:
        tapped_id = interaction.message.id if interaction.message else None
        match courier.draw(tx, owed, tapped_id):
            case NotYet() as waiting:
                return waiting
            case Post() as post:
                return _AmongFriends(_Shared(post), _private_part(tx, wanted))
            case Edit() as in_place:
                return _AmongFriends(in_place, _private_part(tx, wanted))
        owed = None
    if isinstance(wanted, Post):
        is_tapped = owed and owed.to.via.is_edit and not interaction.response.is_done()
        edit = courier.draw(tx, owed) if owed and is_tapped else None
        return edit if isinstance(edit, Edit) else wanted
    match drawn := owed and courier.draw(tx, owed):
        case NotYet():
            return drawn
        case _ if wanted.in_private:
            pass
        case Edit(message_id) if interaction.message and interaction.message.id == message_id:
            return drawn
        case Post() if _is_here(owed, interaction):
            return _Shared(drawn)
    if wanted.elsewhere:
        return wanted.elsewhere(tx)
    say = language_of(interaction)
    return drawn if isinstance(drawn, Post) else Post(say("Done."))


def _private_part(tx: Transaction, wanted: Answer) -> Post | None:
    if isinstance(wanted, Post):
        return wanted
    return wanted.elsewhere(tx) if wanted.in_private and wanted.elsewhere else None


async def _send_among_friends(
    interaction: Interaction, courier: Courier, loan: Loan, sending: _AmongFriends
) -> None:
    first, private = sending
    has_arrived = await _sent(interaction, courier, loan, first)
    if not (private and (has_arrived or private.is_aside)):
        return
    tapped = interaction.message
    if not (tapped and tapped.flags.ephemeral) or private.is_aside:
        with suppress(*SEND_FAILURES):
            await reply(interaction, private)
    elif not private.follows:
        await courier.tokens.edit(Edit(tapped.id, private))


async def _wait(interaction: Interaction, jobs: list[asyncio.Task[None]], *, shared: bool) -> None:
    if not jobs or not (await asyncio.wait(jobs, timeout=_JOB_SECONDS))[1]:
        return
    if not interaction.response.is_done():
        tapped = interaction.message is not None
        waiting = interaction.response.defer() if tapped else think(interaction, shared=shared)
        with suppress(*SEND_FAILURES):
            await asyncio.wait_for(waiting, _REPLY_SECONDS)
    await asyncio.wait(jobs)


async def _sent(
    interaction: Interaction[Any], courier: Courier, loan: Loan, sending: _Reply
) -> bool:
    placeholder = is_thinking(interaction)
    try:
        async with asyncio.timeout(_REPLY_SECONDS):
            message_id = await _send(interaction, sending)
    except SEND_FAILURES as error:
        if loan.owed and isinstance(sending, _Shared):
            chatter.note_doubt(interaction.client.runner.memory, loan.owed.to.address)
        with suppress(*SEND_FAILURES):
            await asyncio.wait_for(_make_do(interaction, error, placeholder), _REPLY_SECONDS)
        return False
    interaction.client.panels.answered(interaction)
    if message_id is not None:
        courier.tokens.keep(message_id, interaction)
        if isinstance(sending, _Shared) and came_out_private(interaction):
            # In a server the courier goes on to post it.
            if loan.owed and loan.owed.to.via is Via.REPLY:
                await courier.tokens.edit(Edit(message_id, Post(language_of(interaction)(_HIDDEN))))
            return False
        pinged = sending.post.pings if isinstance(sending, _Shared) else ()
        await courier.arrived(loan, message_id, pinged, by_token=True)
    return True


async def _send(interaction: Interaction, sending: _Reply) -> int | None:
    """Returns the id of the message, if it is the one that was owed."""
    match sending:
        case _Shared(post):
            return await reply(interaction, post, shared=True)
        case Edit(message_id, Post() as post):
            done = interaction.response.is_done()
            edit = interaction.edit_original_response if done else interaction.response.edit_message
            await edit(**post.fields())
            return message_id
        case NotYet(excuse):
            await redraw_or_reply(interaction, Post(excuse, is_aside=True))
        case Post():
            await redraw_or_reply(interaction, sending)
    return None


async def _make_do(interaction: Interaction, error: Exception, placeholder: bool) -> None:
    """The answer did not arrive."""
    if failure_of(error) is Failure.REJECTED:
        log.error("Discord rejected the answer to interaction %s: %s", interaction.id, error)
        await reply(interaction, Post(language_of(interaction)(_REJECTED)))
        return
    log.warning("Could not answer interaction %s: %r", interaction.id, error)
    if placeholder:
        await interaction.delete_original_response()


async def _send_the_rest(bot: "BattleshipBot", interaction: Interaction, loan: Loan) -> None:
    """What its owner still owes here. A reply needs no permission, so it can stand in."""

    def next_one(tx: Transaction, last: Owed) -> tuple[Drawn | NotYet | None, Backoff | None]:
        return bot.courier.lend_next(tx, loan, last), outbox.backoff(tx, last.to)

    while loan.owed and loan.more and loan.owed.to.key == (Via.POST, interaction.channel_id):
        match await bot.runner.write(next_one, loan.owed):
            case Post() | Edit() as drawn, None if await bot.courier.take_turn(Via.POST):
                await bot.courier.send(loan, drawn)
            case Post() as post, Backoff(refused=True):
                post = await with_files_drawn(post, bot.runner.workers)
                if not await _sent(interaction, bot.courier, loan, _Shared(post)):
                    return
            case _:
                return
