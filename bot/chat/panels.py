"""Redraws each person's newest private panel as its game moves, for as long as its token lasts.

It is a courtesy: nothing depends on it, and after a restart the next tap mends the panel.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from cachetools import TTLCache
from discord import Interaction, Webhook

from bot.chat.post import Follow, Post
from bot.chat.replies import SEND_FAILURES, TOKEN_SECONDS
from bot.core.owed import Owner
from bot.core.queues import Queues
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.game.refusals import Refusal

_MOST_KEPT = 2_000
# Seconds. Hundreds can fall due together, and must not keep anyone's tap waiting.
_BETWEEN_REDRAWS = 0.003


class _Original:
    """Stands for the id of a token's original response. discord.py would escape a string."""

    def __str__(self) -> str:
        return "@original"


@dataclass(eq=False)
class _Panel:
    message_id: int
    token: Webhook
    # What that token knows it as: its id, or else the original response.
    handle: Any
    follows: Follow
    expires_at: float
    is_being_redrawn: bool = False
    # It was tapped during a redraw, which may land on top of the tap's answer.
    is_contested: bool = False
    # Such an answer, to be sent again once that redraw is through.
    covered: Post | None = None

    async def delete(self) -> None:
        with suppress(*SEND_FAILURES):
            await self.token.delete_message(self.handle)


class Panels:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._queues, self._deletions = Queues(self._redraw), Queues(_Panel.delete)
        self._next_turn = 0.0
        # By what they follow, and then by user.
        self._panels: TTLCache[Owner, dict[int, _Panel]] = TTLCache(
            _MOST_KEPT, TOKEN_SECONDS, runner.clock
        )
        self._owners: TTLCache[int, Owner] = TTLCache(4 * _MOST_KEPT, TOKEN_SECONDS, runner.clock)
        # The message of each tap that is being answered. It may have become a panel since.
        self._taps: dict[int, int] = {}
        runner.after_commit.append(self._wake_for)

    def close(self) -> None:
        self._queues.close()
        self._deletions.close()

    def drawn(
        self, interaction: Interaction, message_id: int, post: Post, is_original: bool
    ) -> None:
        """That interaction's answer now shows the post."""
        user_id, now = interaction.user.id, self._runner.clock()
        if before := self._shown_in(message_id, user_id):
            del self._panels[self._owners.pop(message_id)][user_id]
        if follows := post.follows:
            panels = self._panels.get(follows.owner, {})
            if follows.takes_over and (last := panels.get(user_id)) and now < last.expires_at:
                self._deletions.wake(last)
            handle = _Original() if is_original else message_id
            panel = _Panel(message_id, interaction.followup, handle, follows, now + TOKEN_SECONDS)
            if before and (before.is_contested or before.covered):
                panel.covered = post
            self._panels[follows.owner] = panels | {user_id: panel}
            self._owners[message_id] = follows.owner
            # The game may have moved while the panel was on its way.
            self._queues.wake((follows.owner, user_id))

    @contextmanager
    def in_use(self, tap: Interaction) -> Iterator[None]:
        """A tap's own answer may redraw its panel, and must not race with this."""
        if tap.message:
            self._taps[tap.id] = tap.message.id
        if panel := self._tapped(tap):
            panel.is_contested |= panel.is_being_redrawn
        try:
            yield
        finally:
            self.answered(tap)

    def answered(self, tap: Interaction) -> None:
        """Whatever else it sends will leave its panel alone."""
        self._taps.pop(tap.id, None)
        if panel := self._tapped(tap):
            self._queues.wake((panel.follows.owner, tap.user.id))

    def _tapped(self, tap: Interaction) -> _Panel | None:
        return self._shown_in(tap.message.id, tap.user.id) if tap.message else None

    def _shown_in(self, message_id: int, user_id: int) -> _Panel | None:
        owner = self._owners.get(message_id)
        panel = owner and self._panels.get(owner, {}).get(user_id)
        return panel if panel and panel.message_id == message_id else None

    def _wake_for(self, committed: Transaction) -> None:
        for owner in sorted(committed.moved):
            self._queues.wake_all((owner, user_id) for user_id in self._panels.get(owner, ()))

    async def _redraw(self, key: tuple[Owner, int]) -> None:
        turn = max(now := time.monotonic(), self._next_turn)
        self._next_turn = turn + _BETWEEN_REDRAWS
        await asyncio.sleep(turn - now)
        panels, user_id = self._panels.get(key[0], {}), key[1]
        if (panel := panels.get(user_id)) is None or panel.message_id in self._taps.values():
            return
        try:
            with self._runner.reading() as tx:
                post = panel.follows.draw(tx)
            covered, panel.covered = panel.covered, None
            if post.follows and post.follows.state == panel.follows.state:
                if covered is None:
                    return
                post = covered
            if self._runner.clock() < panel.expires_at:
                panel.is_being_redrawn = True
                await panel.token.edit_message(panel.handle, **post.to_replace())
                panel.is_being_redrawn = False
                if post.follows:
                    panel.follows = post.follows
                    return
        except (Refusal, *SEND_FAILURES):
            pass
        if (panels := self._panels.get(key[0], {})).get(user_id) is panel:
            del panels[user_id]
