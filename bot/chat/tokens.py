"""Edits made with an interaction's token, which Discord exempts from its global rate limit."""

import discord
from cachetools import TTLCache

from bot.chat.announcers import Edit
from bot.chat.replies import SEND_FAILURES
from bot.core.time import MINUTE, Clock

# A token lasts 15 minutes.
_KEPT_FOR = 14 * MINUTE
_MOST_KEPT = 20_000


class Tokens:
    def __init__(self, clock: Clock) -> None:
        self._webhooks: TTLCache[int, discord.Webhook] = TTLCache(_MOST_KEPT, _KEPT_FOR, clock)

    def keep(self, message_id: int, interaction: discord.Interaction) -> None:
        """That interaction's answer has just drawn the message."""
        self._webhooks[message_id] = interaction.followup

    async def edit(self, change: Edit) -> bool:
        """Returns False if it will take the bot's own token."""
        if (webhook := self._webhooks.pop(change.message_id, None)) is None:
            return False
        try:
            if change.post:
                await webhook.edit_message(change.message_id, **change.post.fields())
            else:
                await webhook.delete_message(change.message_id)
        except SEND_FAILURES:
            return False
        return True
