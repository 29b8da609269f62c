"""Whether a game could be played where it is asked for."""

from dataclasses import dataclass

import discord

from bot.game.match import MINUTE, Pace, Terms
from bot.game.refusals import Refusal
from bot.render.words import listed
from bot.ui.permissions import invite_link, missing


@dataclass
class Unplayable(Refusal):
    reason: str


async def check_venue(interaction: discord.Interaction, terms: Terms) -> None:
    """A game's start and its reminders are ordinary messages, not replies to a command."""
    client, channel = interaction.client, interaction.channel
    if interaction.guild_id is None:
        return
    if client.get_guild(interaction.guild_id) is None:
        raise Unplayable(
            "My commands were added to this server, but I wasn't. "
            f"Ask a moderator to [invite me](<{invite_link(interaction.application_id)}>)."
        )
    in_thread = isinstance(channel, discord.Thread)
    needed = discord.Permissions(
        view_channel=True,
        send_messages=not in_thread,
        send_messages_in_threads=in_thread,
        embed_links=bool(terms.deck),
    )
    if await _shut_out(interaction):
        raise Unplayable(
            "I'm not in this private thread, so I can't post here. "
            f"Send a message that mentions <@{interaction.application_id}>, then try again."
        )
    if names := missing(needed, interaction.app_permissions):
        raise Unplayable(
            f"I need {listed(f'**{each}**' for each in names)} in this channel. "
            "Ask a moderator to allow it."
        )
    hurried = terms.pace is Pace.LIVE and not (terms.thread or terms.level)
    if hurried and getattr(channel, "slowmode_delay", 0) > MINUTE:
        raise Unplayable(
            "Slow mode here could keep a player from firing in time. "
            "Add `thread:True`, or choose a longer `pace`."
        )


async def _shut_out(interaction: discord.Interaction) -> bool:
    """Using a command in a private thread does not let the bot into it."""
    thread, me = interaction.channel, interaction.client.user
    private = isinstance(thread, discord.Thread) and thread.is_private()
    if not private or interaction.app_permissions.manage_threads:
        return False
    assert isinstance(thread, discord.Thread)
    assert me
    try:
        await thread.fetch_member(me.id)
    except (discord.Forbidden, discord.NotFound):
        return True
    return False
