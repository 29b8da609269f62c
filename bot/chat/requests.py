"""Who made a request, and from where."""

import discord

from bot.chat import permissions
from bot.core.actor import Actor
from bot.core.venues import Place


def place_of(interaction: discord.Interaction) -> Place:
    """The commands are offered in servers and in the bot's DM, and nowhere else."""
    return Place.SERVER if interaction.guild_id else Place.BOT_DM


def actor_of(interaction: discord.Interaction) -> Actor:
    user, theirs, pressed = interaction.user, interaction.permissions, interaction.message
    assert interaction.channel_id
    return Actor(
        user.id,
        user.display_name,
        place_of(interaction),
        interaction.guild_id,
        interaction.channel_id,
        interaction.id,
        tapped=pressed is not None,
        message_id=pressed.id if pressed and not pressed.flags.ephemeral else None,
        age_restricted=permissions.age_restricted(interaction.channel),
        manages_server=theirs.manage_guild or theirs.administrator,
        threads_allowed=permissions.threads_allowed(interaction),
    )


def sender_of(dm: discord.Message) -> Actor:
    return Actor(dm.author.id, dm.author.display_name, Place.BOT_DM, None, dm.channel.id, dm.id)


def is_me(interaction: discord.Interaction, user_id: int) -> bool:
    return bool(interaction.client.user and interaction.client.user.id == user_id)
