"""Runs a use case for an interaction, and answers with the first message that it owes."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

import discord

from bot.chat import mailroom
from bot.chat.announcers import Edit, NotYet, audience_in
from bot.chat.courier import Courier
from bot.chat.post import Post
from bot.chat.replies import SEND_FAILURES, is_thinking, redraw_or_reply, reply, think
from bot.chat.requests import language_of
from bot.core import outbox
from bot.core.database import StorageFailure
from bot.core.owed import Destination, Owed, Parcel, Via, parcels
from bot.core.referee import Referee
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)

T = TypeVar("T")
# What to tell the asker in private, when the news is not to be their answer.
Receipt = Post | Callable[[T], Post | None] | None

# discord.py would go on retrying a reply for minutes. A post will do instead.
_REPLY_SECONDS = 5


class Answering(Generic[T]):
    """One interaction's answer. Once its use case has committed, no failure to send is raised."""

    def __init__(
        self, interaction: discord.Interaction, referee: Referee, courier: Courier
    ) -> None:
        self._interaction = interaction
        self._referee = referee
        self._courier = courier
        self._say = language_of(interaction)
        self._jobs: set[Destination] = set()
        # The first row owed to a channel, all that goes with it, and its message.
        self._first: Owed | None = None
        self._parcel: Parcel | None = None
        self._message: Post | Edit | NotYet | None = None

    async def run(self, work: Callable[[Transaction], T], receipt: Receipt[T]) -> T:
        more = True
        try:
            result = await self._referee.write(self._commit, work)
            try:
                more = await self._answer(receipt(result) if callable(receipt) else receipt)
            except StorageFailure as error:
                log.error("Could not note what was sent, so it may be repeated: %s", error)
        finally:
            if self._first:
                self._courier.held.discard(self._first)
        if self._first and more:
            await self._courier.send_rest(self._first, self._interaction)
        return result

    def _commit(self, tx: Transaction, work: Callable[[Transaction], T]) -> T:
        result = work(tx)
        self._jobs = {each.destination for each in tx.owed if each.destination.via is Via.JOB}
        for_channels = [each for each in tx.owed if each.destination.via in (Via.POST, Via.EDIT)]
        if for_channels:
            self._first = for_channels[0]
            self._courier.held.add(self._first)
            self._compose(tx, parcels(for_channels))
        return result

    def _compose(self, tx: Transaction, owed: list[Parcel]) -> None:
        audience = audience_in(self._interaction.client, self._interaction.channel_id, self._say)
        self._parcel = owed[0] if owed else None
        self._message = self._parcel and mailroom.compose(tx, self._parcel, audience)

    async def _answer(self, receipt: Post | None) -> bool:
        """Returns whether the first row's destination may be owed more."""
        if isinstance(self._message, NotYet) and not receipt:
            await self._wait_for_jobs()
        placeholder = is_thinking(self._interaction)
        try:
            async with asyncio.timeout(_REPLY_SECONDS):
                message_id = await self._respond(receipt)
        except SEND_FAILURES as error:
            log.warning("Could not answer interaction %s: %r", self._interaction.id, error)
            if placeholder:
                with suppress(*SEND_FAILURES):
                    await asyncio.wait_for(
                        self._interaction.delete_original_response(), _REPLY_SECONDS
                    )
            return True
        if message_id is None or self._parcel is None:
            return True
        write = self._referee.write_lazily
        return await write(mailroom.delivered, self._parcel, message_id, as_reply=True)

    async def _wait_for_jobs(self) -> None:
        first = self._first
        assert first
        if not self._interaction.response.is_done():
            with suppress(*SEND_FAILURES):
                await asyncio.wait_for(think(self._interaction, shared=self._here), _REPLY_SECONDS)
        for queue in self._jobs:
            await asyncio.wait([self._courier.queues.wake(queue)])
        await self._referee.write_lazily(
            lambda tx: self._compose(tx, outbox.parcels_from(tx, first))
        )

    @property
    def _here(self) -> bool:
        return bool(self._first and self._first.destination.address == self._interaction.channel_id)

    async def _respond(self, receipt: Post | None) -> int | None:
        """Returns the id of the owed message, if the answer was that."""
        interaction, message = self._interaction, self._message
        if isinstance(message, Edit):
            pressed = interaction.message and interaction.message.id == message.message_id
            if pressed and not interaction.response.is_done():
                await interaction.response.edit_message(**message.post.fields())
                return message.message_id
        elif isinstance(message, NotYet):
            receipt = receipt or Post(message.excuse)
        elif message and not receipt:
            if self._here:
                return await reply(interaction, message, shared=True)
            receipt = message
        await redraw_or_reply(interaction, receipt or Post(self._say("Done.")))
        return None
