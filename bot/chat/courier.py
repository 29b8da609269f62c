"""Sends what is owed. A message stays owed until Discord has taken it."""

import asyncio
import logging
from functools import partial

import discord

from bot.chat import mailroom, transport
from bot.chat.announcers import Edit, audience_in, channel_of
from bot.chat.languages import stored_language
from bot.chat.mailroom import Letter
from bot.chat.post import Post
from bot.chat.replies import SEND_FAILURES, reply
from bot.chat.throttle import Throttle
from bot.chat.tokens import Tokens
from bot.chat.transport import Failure
from bot.chat.trouble import Trouble
from bot.core import jobs, outbox
from bot.core.owed import Destination, Owed, Via
from bot.core.queues import Queues
from bot.core.referee import Referee
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)

# Each new thread leads to DMs, and Discord blocks a bot that opens many of those at once.
_BETWEEN_THREADS = 1


class Courier:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client = client
        self._referee = referee
        self._throttle = Throttle()
        self.trouble = Trouble()
        self.queues = Queues(self._step)
        self.jobs = Queues(partial(jobs.run, referee))
        # Rows that are about to go as replies. Their owners' other messages wait behind them.
        # They are added in their transaction, so that no queue can take one first.
        self.held: set[Owed] = set()
        # The ids of rows that are on their way.
        self.in_flight: set[int] = set()
        self.tokens = Tokens(referee.clock)
        self._interactions: dict[Destination, dict[int, discord.Interaction]] = {}
        referee.on_owed = self._wake_for

    def close(self) -> None:
        self.queues.close()
        self.jobs.close()

    async def send_rest(self, first: Owed, interaction: discord.Interaction) -> None:
        """Send what its owner still owes there, as replies if the channel refuses posts."""
        to = first.destination
        if to.key != (Via.POST, interaction.channel_id):
            self.queues.wake(to)
            return
        self._interactions.setdefault(to, {})[first.owner] = interaction
        try:
            await asyncio.wait([self.queues.wake(to)])
        finally:
            self._drop_interaction(to, first.owner)

    def _drop_interaction(self, to: Destination, owner: int) -> None:
        self._interactions.get(to, {}).pop(owner, None)
        if not self._interactions.get(to):
            self._interactions.pop(to, None)

    def _wake_for(self, committed: Transaction) -> None:
        for job in committed.jobs:
            self.jobs.wake(job)
        for each in committed.owed:
            if each.owner not in self._held_for(each.destination):
                self.queues.wake(each.destination)

    def _held_for(self, to: Destination) -> list[int]:
        return [each.owner for each in self.held if each.destination == to]

    async def _step(self, to: Destination) -> bool:
        await self._server_known(to.reader.guild_id)
        if to.via is Via.THREAD:
            await asyncio.sleep(_BETWEEN_THREADS)
        # A DM takes a call to open its channel.
        calls = {Via.POST: 1, Via.THREAD: 1, Via.DM: 2}.get(to.via)
        # An edit may need no turn. Anything else is drawn after its wait, so that it is fresh.
        if calls and not await self._throttle.take_turn(calls):
            return False
        repliable, may_retry = set(self._interactions.get(to, ())), self._throttle.allows_retries

        def choose(tx: Transaction) -> Letter | None:
            say = stored_language(tx, to.reader)
            audience = audience_in(self._client, channel_of(to), say)
            held = self._held_for(to)
            return mailroom.next_letter(
                tx, to, audience, held=held, repliable=repliable, may_retry=may_retry
            )

        if (letter := await self._referee.write_lazily(choose)) is None:
            return False
        self.in_flight.update(letter.parcel.ids)
        try:
            return await (self._send(letter) if letter.may_post else self._reply_with(letter))
        finally:
            self.in_flight.difference_update(letter.parcel.ids)

    async def _server_known(self, guild_id: int) -> None:
        """Servers arrive just after a login. Only they tell which channels are age-restricted."""
        guild = self._client.get_guild(guild_id)
        while guild and guild.unavailable and not self._client.is_ready():  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _send(self, letter: Letter) -> bool:
        parcel, message = letter.parcel, letter.message
        if parcel.destination.via is not Via.EDIT:
            return await self._post(letter)
        if isinstance(message, Edit) and await self.tokens.edit(message):
            write = self._referee.write_lazily
            return await write(mailroom.delivered, parcel, message.message_id, as_reply=True)
        return await self._throttle.take_spare_turn() and await self._post(letter)

    async def _post(self, letter: Letter) -> bool:
        parcel, write = letter.parcel, self._referee.write_lazily
        self.trouble.sending()
        try:
            message_id = await transport.send(self._client, parcel, letter.message)
        except SEND_FAILURES as error:
            failure = transport.failure_of(error)
            self._note_failure(letter, error, failure)
            await write(mailroom.undelivered, letter, failure)
            return failure is not Failure.PASSING
        except Exception as error:
            await write(outbox.set_aside, parcel, error)
            return True
        finally:
            self.trouble.answered()
        self.trouble.clear()
        return await write(mailroom.delivered, parcel, message_id, as_reply=False)

    def _note_failure(self, letter: Letter, error: Exception, failure: Failure) -> None:
        self._throttle.count(error)
        via, kind = letter.parcel.destination.via, letter.parcel.kind
        newly_closed = failure is Failure.CLOSED and via is Via.POST and not letter.refused_before
        if failure is Failure.REJECTED:
            log.error("Discord rejected %s of %s: %s", kind, letter.parcel.owner, error)
        elif newly_closed or failure is Failure.PASSING:
            log.warning("Could not send %s of %s yet: %r", kind, letter.parcel.owner, error)
            self.trouble.failed(error)

    async def _reply_with(self, letter: Letter) -> bool:
        """A reply needs no permission."""
        parcel = letter.parcel
        interaction = self._interactions.get(parcel.destination, {}).get(parcel.owner)
        if interaction and isinstance(letter.message, Post):
            try:
                message_id = await reply(interaction, letter.message, shared=True)
            except SEND_FAILURES:
                pass
            else:
                write = self._referee.write_lazily
                return await write(mailroom.delivered, parcel, message_id, as_reply=True)
        self._drop_interaction(parcel.destination, parcel.owner)
        return True
