"""Edits made with an interaction's token, which Discord exempts from its global rate limit."""

import discord
from cachetools import FIFOCache

from bot.chat.delivery.kinds import Edit
from bot.chat.replies import SEND_FAILURES, TOKEN_SECONDS
from bot.core.time import Clock

_MOST_KEPT = 10_000


class Tokens:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # By message, with when each expires.
        self._webhooks: FIFOCache[int, tuple[discord.Webhook, float]] = FIFOCache(_MOST_KEPT)

    def __contains__(self, message_id: int) -> bool:
        return message_id in self._webhooks

    def keep(self, message_id: int, interaction: discord.Interaction) -> None:
        """That interaction's answer has just drawn the message."""
        self._webhooks[message_id] = interaction.followup, self._clock() + TOKEN_SECONDS

    async def edit(self, change: Edit) -> bool:
        """Returns False if it will take the bot's own token."""
        take = self._webhooks.pop if change.is_last else self._webhooks.get
        if not (kept := take(change.message_id, None)) or kept[1] < self._clock():
            return False
        try:
            if change.post:
                await kept[0].edit_message(change.message_id, **change.post.fields())
            else:
                await kept[0].delete_message(change.message_id)
        except SEND_FAILURES:
            return False
        return True
