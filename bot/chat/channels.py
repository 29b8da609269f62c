"""Whether the bot can post where it is asked to, and making a thread when it needs one."""

from typing import Final

import discord
from discord import ChannelType

from bot.chat.languages import language_of
from bot.chat.permissions import invite_link, missing
from bot.chat.requests import place_of
from bot.core.refusals import Refused
from bot.core.venues import Place
from bot.language import phrase

NOT_INVITED_HERE = phrase(
    "My commands were added to this server, but I wasn't. Ask a moderator to [invite me](<{link}>)."
)
PRIVATE_THREAD = phrase(
    "I'm not in this private thread, so I can't post here. "
    "Send a message that mentions {me}, then try again."
)
LACKS_PERMISSIONS = phrase("I need {permissions} in this channel. Ask a moderator to allow it.")

_WEEK_IN_MINUTES: Final = 10080
_LONGEST_THREAD_NAME = 100


async def check_can_post(interaction: discord.Interaction) -> None:
    """A reply needs no permission, but what follows it does."""
    if interaction.guild_id is None or place_of(interaction) is Place.FRIENDS:
        return
    if interaction.client.get_guild(interaction.guild_id) is None:
        raise Refused(NOT_INVITED_HERE, link=invite_link(interaction.application_id))
    if await _shut_out(interaction):
        raise Refused(PRIVATE_THREAD, me=f"<@{interaction.application_id}>")
    say, in_thread = language_of(interaction), isinstance(interaction.channel, discord.Thread)
    needed = discord.Permissions(
        view_channel=True,
        embed_links=True,
        send_messages=not in_thread,
        send_messages_in_threads=in_thread,
    )
    if names := missing(needed, interaction.app_permissions, say):
        raise Refused(LACKS_PERMISSIONS, permissions=say.all_of(f"**{each}**" for each in names))


async def _shut_out(interaction: discord.Interaction) -> bool:
    """Using a command in a private thread does not let the bot into it."""
    thread, me = interaction.channel, interaction.client.user
    if not (me and isinstance(thread, discord.Thread) and thread.is_private()):
        return False
    if interaction.app_permissions.manage_threads:
        return False
    try:
        await thread.fetch_member(me.id)
    except (discord.Forbidden, discord.NotFound):
        return True
    return False


async def open_thread(client: discord.Client, channel_id: int, name: str) -> discord.Thread | None:
    """None if that channel cannot have one."""
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return None
    try:
        return await create_thread(channel, name)
    except discord.HTTPException:
        return None


async def create_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    return await channel.create_thread(
        name=name[:_LONGEST_THREAD_NAME],
        type=ChannelType.news_thread if channel.is_news() else ChannelType.public_thread,
        slowmode_delay=0,
        auto_archive_duration=_WEEK_IN_MINUTES,
    )
