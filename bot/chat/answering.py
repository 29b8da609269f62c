"""Runs a use case for an interaction, and answers with the first message that it owes."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

import discord

from bot.chat import mailroom
from bot.chat.announcers import Edit, Message, NotYet, audience_in
from bot.chat.courier import Courier
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.replies import SEND_FAILURES, is_thinking, redraw_or_reply, reply, think
from bot.chat.transport import Failure, failure_of
from bot.core import outbox
from bot.core.database import StorageFailure
from bot.core.owed import Job, Owed, Parcel, Via
from bot.core.referee import Referee
from bot.core.transaction import Transaction
from bot.language import phrase

log = logging.getLogger(__name__)

T = TypeVar("T")
# What to tell the asker in private, when the news is not to be their answer.
Receipt = Post | Callable[[T], Post | None] | None

# discord.py would go on retrying a reply for minutes. A post will do instead.
_REPLY_SECONDS = 5
# A job that is done by then needs no placeholder. Discord allows three seconds.
_JOB_SECONDS = 1.5
_REJECTED = phrase(
    "That went through, but Discord would not take my answer. `/games` shows where things stand."
)


class Answering(Generic[T]):
    """One interaction's answer. Once its use case has committed, no failure to send is raised."""

    def __init__(
        self,
        interaction: discord.Interaction,
        referee: Referee,
        courier: Courier,
        otherwise: Callable[[Transaction, T], Post] | None,
    ) -> None:
        self._interaction = interaction
        self._referee = referee
        self._courier = courier
        self._otherwise = otherwise
        self._say = language_of(interaction)
        self._jobs: list[Job] = []
        # The first row owed to a channel, all that goes with it, and its message.
        self._first: Owed | None = None
        self._parcel: Parcel | None = None
        self._message: Message | NotYet | None = None
        # The private answer, if that message cannot be the answer.
        self._instead: Post | None = None

    async def run(self, work: Callable[[Transaction], T], receipt: Receipt[T]) -> T:
        more = True
        try:
            result = await self._referee.write(self._commit, work)
            try:
                more = await self._answer(result, receipt(result) if callable(receipt) else receipt)
            except StorageFailure as error:
                log.error("Could not note what was sent, so it may be repeated: %s", error)
        finally:
            if self._first:
                self._courier.held.discard(self._first)
            self._courier.in_flight.difference_update(self._parcel.ids if self._parcel else ())
        if self._first and more:
            await self._courier.send_rest(self._first, self._interaction)
        return result

    def _commit(self, tx: Transaction, work: Callable[[Transaction], T]) -> T:
        result = work(tx)
        self._jobs = tx.jobs
        self._first = next((o for o in tx.owed if o.destination.via in (Via.POST, Via.EDIT)), None)
        if self._first:
            self._courier.held.add(self._first)
            self._compose(tx, self._first, result)
        return result

    def _compose(self, tx: Transaction, first: Owed, result: T) -> None:
        """Earlier rows of the same kind that never went are told too."""
        in_flight = self._courier.in_flight
        in_flight.difference_update(self._parcel.ids if self._parcel else ())
        self._parcel = outbox.parcel_with(tx, first, but=in_flight)
        in_flight.update(self._parcel.ids if self._parcel else ())
        say = language_of(self._interaction, shared=True)
        audience = audience_in(self._interaction.client, self._interaction.channel_id, say)
        self._message = self._parcel and mailroom.compose(tx, self._parcel, audience)
        if self._otherwise and not (self._is_answer or isinstance(self._message, NotYet)):
            self._instead = self._otherwise(tx, result)

    async def _answer(self, result: T, receipt: Post | None) -> bool:
        """Returns whether the first row's destination may be owed more."""
        if self._first and isinstance(self._message, NotYet) and not receipt:
            await self._wait_for_jobs()
            await self._referee.write_lazily(self._compose, self._first, result)
        placeholder = is_thinking(self._interaction)
        try:
            async with asyncio.timeout(_REPLY_SECONDS):
                message_id = await self._respond(receipt)
        except SEND_FAILURES as error:
            with suppress(*SEND_FAILURES):
                await asyncio.wait_for(self._make_do(error, placeholder), _REPLY_SECONDS)
            return True
        if message_id is None or self._parcel is None:
            return True
        self._courier.tokens.keep(message_id, self._interaction)
        write = self._referee.write_lazily
        return await write(mailroom.delivered, self._parcel, message_id, as_reply=True)

    async def _make_do(self, error: Exception, placeholder: bool) -> None:
        """The answer did not arrive."""
        interaction = self._interaction
        if failure_of(error) is Failure.REJECTED:
            log.error("Discord rejected the answer to interaction %s: %s", interaction.id, error)
            await reply(interaction, Post(self._say(_REJECTED)))
            return
        log.warning("Could not answer interaction %s: %r", interaction.id, error)
        if placeholder:
            await interaction.delete_original_response()

    async def _wait_for_jobs(self) -> None:
        interaction, jobs = self._interaction, list(map(self._courier.jobs.wake, self._jobs))
        if not jobs or not (await asyncio.wait(jobs, timeout=_JOB_SECONDS))[1]:
            return
        if not interaction.response.is_done():
            tapped = interaction.message is not None
            waiting = (
                interaction.response.defer() if tapped else think(interaction, shared=self._here)
            )
            with suppress(*SEND_FAILURES):
                await asyncio.wait_for(waiting, _REPLY_SECONDS)
        await asyncio.wait(jobs)

    @property
    def _here(self) -> bool:
        return bool(self._first and self._first.destination.address == self._interaction.channel_id)

    @property
    def _is_answer(self) -> bool:
        """A post can answer in its own channel, and an edit can answer a tap on its message."""
        message, pressed = self._message, self._interaction.message
        if isinstance(message, Edit):
            return bool(message.post and pressed and pressed.id == message.message_id)
        return isinstance(message, Post) and self._here

    async def _respond(self, receipt: Post | None) -> int | None:
        """Returns the id of the owed message, if the answer was that."""
        interaction, message = self._interaction, self._message
        if isinstance(message, Edit) and message.post and self._is_answer:
            if not interaction.response.is_done():
                await interaction.response.edit_message(**message.post.fields())
                return message.message_id
            if not receipt:
                await interaction.edit_original_response(**message.post.fields())
                return message.message_id
        elif isinstance(message, NotYet):
            receipt = receipt or Post(message.excuse, is_aside=True)
        elif isinstance(message, Post) and not receipt:
            if self._is_answer:
                return await reply(interaction, message, shared=True)
            receipt = self._instead or message
        await redraw_or_reply(interaction, receipt or self._instead or Post(self._say("Done.")))
        return None
