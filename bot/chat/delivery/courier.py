"""Sends what is owed. A message stays owed until Discord has taken it."""

import asyncio
import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import discord
from cachetools import TLRUCache

from bot.chat.delivery import outcomes, transport
from bot.chat.delivery.kinds import DELIVERIES, Drawn, Edit, NotYet, draw
from bot.chat.delivery.throttle import Throttle
from bot.chat.delivery.tokens import Tokens
from bot.chat.delivery.transport import Failure
from bot.chat.delivery.trouble import Trouble
from bot.chat.delivery.unconfirmed import Unconfirmed
from bot.chat.post import Post, with_files_drawn
from bot.chat.replies import SEND_FAILURES
from bot.core import outbox
from bot.core.database import StorageFailure
from bot.core.owed import Destination, Owed, Owner, Via
from bot.core.queues import Queues
from bot.core.runner import Runner
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)

# Each new thread leads to DMs, and Discord blocks a bot that opens many of those at once.
_BETWEEN_THREADS = 1
# In case the system's clock is put back.
_LONGEST_PAUSE = 5
# Seconds that a board's shrinking waits for an edit that would bring its buttons back.
_BEHIND_AN_EDIT = 5
# A DM takes a call to open its channel. An edit may need none of the bot's own.
_CALLS = {Via.POST: 1, Via.THREAD: 1, Via.DM: 2}


class Loan:
    """A message that someone is sending. Its owner's others for that destination wait behind it."""

    owed: Owed | None = None
    # Whether that destination may be owed anything when the loan ends.
    more = True


class Courier:
    def __init__(self, client: discord.Client, runner: Runner) -> None:
        self._client = client
        self._runner = runner
        self._throttle = Throttle()
        self._queues = Queues(self._step)
        self._loans: dict[tuple[Via, int], dict[Loan, Owed]] = {}
        # Until when each destination waits.
        self._resting: TLRUCache[tuple[Via, int], float] = TLRUCache(
            math.inf, lambda _key, until, _now: until, runner.clock
        )
        self.trouble = Trouble()
        self.tokens = Tokens(runner.clock)
        self.unconfirmed = Unconfirmed()
        runner.after_commit.append(self._wake_for)

    def close(self) -> None:
        self._queues.close()

    async def wake_due(self, *, reconnected: bool) -> None:
        due = await self._runner.write(outbox.destinations_due, reconnected=reconnected)
        self._queues.wake_all(due)

    @contextmanager
    def loan(self) -> Iterator[Loan]:
        """Whatever was lent and has not `arrived` by the end is the courier's to send."""
        loan = Loan()
        try:
            yield loan
        finally:
            if (owed := self._take_back(loan)) and loan.more:
                self._queues.wake(owed.to)

    def lend(self, tx: Transaction, loan: Loan, owed: Owed) -> Owed | None:
        """With all the rows that go with it. It is lent in a transaction, so no queue gets it."""
        busy = {id_ for each in self._lent(owed.to, but=loan) for id_ in each.ids}
        whole = outbox.find(tx, owed.kind, owed.owner, owed.to, but=busy)
        self._hold(loan, whole or owed)
        return whole

    def draw(
        self, tx: Transaction, owed: Owed, tapped_id: int | None = None
    ) -> Drawn | NotYet | None:
        def can_edit(message_id: int) -> bool:
            is_in_reach = owed.to.via is not Via.REPLY or message_id == tapped_id
            return is_in_reach and message_id not in self.unconfirmed

        return draw(tx, owed, self._client, can_edit)

    def lend_next(self, tx: Transaction, loan: Loan, last: Owed) -> Drawn | NotYet | None:
        """Its owner's next, unless someone else is sending theirs, which this could overtake."""
        if last.owner not in self._busy_owners(last.to, but=loan):
            for owed in outbox.all_for(tx, last.to):
                if owed.owner == last.owner and (drawn := self.draw(tx, owed)):
                    self._hold(loan, owed, drawn)
                    return drawn
        return None

    async def take_turn(self, via: Via) -> bool:
        return via not in _CALLS or await self._throttle.take_turn(_CALLS[via])

    async def send(self, loan: Loan, drawn: Drawn) -> None:
        assert loan.owed
        owed = loan.owed
        if owed.to.via.is_edit:
            if isinstance(drawn, Edit):
                await self.unconfirmed.wait_for(drawn.message_id, _BEHIND_AN_EDIT)
                if await self.tokens.edit(drawn):
                    await self.arrived(loan, drawn.message_id, by_token=True)
                    return
            if owed.to.via is Via.TOKEN:
                await self._runner.write(outcomes.drop, owed)
                loan.more = True
                return
            if not await self._throttle.take_spare_turn():
                return
        if isinstance(drawn, Post):
            drawn = await with_files_drawn(drawn, self._runner.workers)
        try:
            with self.trouble.watching():
                message_id = await transport.send(self._client, owed, drawn)
        except SEND_FAILURES as error:
            await self._failed(loan, owed, drawn, error)
        except Exception as error:
            await self._runner.write(outbox.set_aside, owed, error)
            loan.more = True
        else:
            self.trouble.is_quarantined &= owed.to.via is not Via.DM
            pinged = drawn.pings if isinstance(drawn, Post) else ()
            await self.arrived(loan, message_id, pinged, by_token=False)

    async def arrived(
        self, loan: Loan, message_id: int, pinged: Sequence[int] = (), *, by_token: bool
    ) -> None:
        assert loan.owed
        owed = loan.owed._replace(pinged=tuple(pinged))

        def note(tx: Transaction) -> Drawn | NotYet | None:
            outcomes.arrived(tx, owed, message_id, by_token=by_token)
            loan.more = bool(outbox.oldest(tx, owed.to, self._busy_owners(owed.to) - {owed.owner}))
            # An edit that follows from an answer need not queue, if it has a token too.
            edits = (it for it in tx.owed if it.to.via.is_edit and it.subject in self.tokens)
            if by_token and not loan.more and (edit := next(edits, None)):
                loan.more = True
                self._hold(loan, edit)
                return self.draw(tx, edit)
            return None

        try:
            drawn = await self._runner.write(note)
        except StorageFailure:
            raise
        except Exception as error:
            await self._runner.write(outbox.set_aside, owed, error)
        else:
            if isinstance(drawn, Edit):
                await self.send(loan, drawn)

    def _hold(self, loan: Loan, owed: Owed, drawn: Drawn | NotYet | None = None) -> None:
        self._take_back(loan)
        # It may be a second copy, so even a tap on the new board does not prove that it has landed.
        if isinstance(drawn, Edit) and owed.to.via.is_post:
            self.unconfirmed.begin(loan, drawn.message_id)
        loan.owed = self._loans.setdefault(owed.to.key, {})[loan] = owed

    def _take_back(self, loan: Loan) -> Owed | None:
        owed, loan.owed = loan.owed, None
        if owed:
            self.unconfirmed.end(loan)
            del self._loans[owed.to.key][loan]
            if not self._loans[owed.to.key]:
                del self._loans[owed.to.key]
        return owed

    def _lent(self, to: Destination, but: Loan | None = None) -> list[Owed]:
        return [owed for loan, owed in self._loans.get(to.key, {}).items() if loan is not but]

    def _busy_owners(self, to: Destination, but: Loan | None = None) -> set[Owner]:
        return {owed.owner for owed in self._lent(to, but)}

    def _wake_for(self, committed: Transaction) -> None:
        for owed in committed.owed:
            if owed.owner not in self._busy_owners(owed.to):
                self._queues.wake(owed.to)

    async def _step(self, to: Destination) -> None:
        await self._server_known(to.reader.guild_id)
        if not await self._runner.read(outbox.oldest, to, self._busy_owners(to)):
            return
        if to.via is Via.THREAD:
            await asyncio.sleep(_BETWEEN_THREADS)
        if until := self._resting.get(to.key):
            await asyncio.sleep(min(until - self._runner.clock(), _LONGEST_PAUSE))
        # It is drawn after its wait, so that it is fresh.
        if not await self.take_turn(to.via):
            return
        with self.loan() as loan:
            # A failure here must wait for the next tick.
            loan.more = False
            if (drawn := await self._runner.write(self._next, loan, to)) and loan.owed:
                if pause := self._runner.hooks.table(DELIVERIES)[loan.owed.kind].pause:
                    self._resting[to.key] = self._runner.clock() + pause
                await self.send(loan, drawn)

    def _next(self, tx: Transaction, loan: Loan, to: Destination) -> Drawn | None:
        backoff, skip = outbox.backoff(tx, to), self._busy_owners(to)
        if backoff and (backoff.waiting or not self._throttle.allows_retries):
            if backoff.refused:
                outcomes.reroute(tx, to, skip)
            return None
        while owed := outbox.oldest(tx, to, skip):
            if to.via is Via.REPLY:
                outcomes.drop(tx, owed)
            elif isinstance(drawn := self.draw(tx, owed), NotYet):
                skip.add(owed.owner)
            elif drawn:
                self._hold(loan, owed, drawn)
                return drawn
        return None

    async def _server_known(self, guild_id: int) -> None:
        """Servers arrive just after a login. Only they tell which channels are age-restricted."""
        guild = self._client.get_guild(guild_id)
        while guild and guild.unavailable and not self._client.is_ready():  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _failed(self, loan: Loan, owed: Owed, drawn: Drawn, error: Exception) -> None:
        failure = transport.failure_of(error)
        before = await self._runner.read(outbox.backoff, owed.to)
        self._throttle.count(error)
        closed = failure is Failure.CLOSED and owed.to.via is Via.POST
        if transport.is_quarantine(error):
            self.trouble.note_quarantine()
        elif failure is Failure.REJECTED:
            log.error("Discord rejected %s of %s: %s", owed.kind, owed.owner, error)
        elif failure is Failure.PASSING or (closed and not (before and before.refused)):
            log.warning("Could not send %s of %s yet: %r", owed.kind, owed.owner, error)
            self.trouble.failed(error)
        await self._runner.write(outcomes.failed, owed, drawn, failure)
        loan.more = failure is not Failure.PASSING
