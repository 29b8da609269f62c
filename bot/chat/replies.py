"""Answering an interaction, and who sees the answer."""

from typing import Any

import aiohttp
import discord

from bot.chat.post import Post
from bot.chat.requests import place_of
from bot.core.time import MINUTE
from bot.core.venues import Place

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
ALREADY_ANSWERED = 40060
# A token lasts 15 minutes.
TOKEN_SECONDS = 14 * MINUTE


async def reply(interaction: discord.Interaction, post: Post, *, shared: bool = False) -> int:
    """Answer with a new message, or fill in the one that says "thinking". Returns its id.

    Only the asker sees it, unless it is `shared` with the channel.
    """
    response = interaction.response
    if not response.is_done():
        return _drawn(interaction, await _first_reply(interaction, post, shared=shared), post)
    if is_thinking(interaction):
        interaction.extras["filled"] = True
        filled = await interaction.edit_original_response(**post.to_replace())
        interaction.extras["private"] = filled.flags.ephemeral
        return _drawn(interaction, filled.id, post)
    message: discord.WebhookMessage = await interaction.followup.send(
        **post.to_send(), ephemeral=not shared, wait=True
    )
    interaction.extras["private"] = message.flags.ephemeral
    return _drawn(interaction, message.id, post, is_original=False)


async def _first_reply(interaction: discord.Interaction, post: Post, *, shared: bool) -> int:
    try:
        sent = await interaction.response.send_message(**post.to_send(), ephemeral=not shared)
    except discord.HTTPException as error:
        # discord.py sends it again after a server's error, though it may have arrived.
        arrived = error.code == ALREADY_ANSWERED and await interaction.original_response()
        if arrived and arrived.content == post.content:
            return arrived.id
        raise
    interaction.extras["private"] = sent.is_ephemeral()
    return sent.message_id or 0


def came_out_private(interaction: discord.Interaction) -> bool:
    """Of its last reply. Discord can make one so without saying that anything went wrong."""
    return bool(interaction.extras.get("private"))


async def think(interaction: discord.Interaction, *, shared: bool = False) -> None:
    """Answer in time with a placeholder, which fixes who will see the reply."""
    await interaction.response.defer(thinking=True, ephemeral=not shared)


def is_thinking(interaction: discord.Interaction) -> bool:
    deferred = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    return deferred and "filled" not in interaction.extras


async def redraw_or_reply(interaction: discord.Interaction, post: Post) -> None:
    """Redraw the message whose control was used if only the asker sees it, or reply in private."""
    tapped = interaction.message
    if is_thinking(interaction) or not (tapped and _only_asker_sees(interaction, tapped, post)):
        await reply(interaction, post)
        return
    if interaction.response.is_done():
        await interaction.edit_original_response(**post.to_replace())
    else:
        await interaction.response.edit_message(**post.to_replace())
    _drawn(interaction, tapped.id, post)


def _drawn(
    interaction: discord.Interaction[Any], message_id: int, post: Post, *, is_original: bool = True
) -> int:
    interaction.client.panels.drawn(interaction, message_id, post, is_original)
    if place_of(interaction) is Place.FRIENDS:
        # There, a tap whose first reply goes to the chat has no other way to redraw its panel.
        interaction.client.courier.tokens.keep(message_id, interaction)
    return message_id


def _only_asker_sees(interaction: discord.Interaction, tapped: discord.Message, post: Post) -> bool:
    in_dm = place_of(interaction) is Place.BOT_DM
    return not post.is_aside and (tapped.flags.ephemeral or (in_dm and post.is_panel))
