"""Who made a request, and from where."""

import discord

from bot.chat import permissions
from bot.core.actor import Actor
from bot.core.venues import Place


def place_of(interaction: discord.Interaction) -> Place:
    if interaction.guild_id is None:
        return Place.FRIENDS if interaction.context.private_channel else Place.BOT_DM
    if interaction.is_guild_integration() or interaction.client.get_guild(interaction.guild_id):
        return Place.SERVER
    # discord.py's test of a user install is false when someone without the app taps.
    is_users = interaction.is_user_integration() or interaction.message
    return Place.FRIENDS if is_users else Place.SERVER


def actor_of(interaction: discord.Interaction) -> Actor:
    user, pressed, place = interaction.user, interaction.message, place_of(interaction)
    assert interaction.channel_id
    actor = Actor(
        user.id,
        name_of(user, place),
        place,
        None,
        interaction.channel_id,
        interaction.id,
        tapped=pressed is not None,
        message_id=pressed.id if pressed and not pressed.flags.ephemeral else None,
    )
    if place is not Place.SERVER:
        return actor
    return actor._replace(
        guild_id=interaction.guild_id,
        age_restricted=permissions.age_restricted(interaction.channel),
        manages_server=interaction.permissions.manage_guild
        or interaction.permissions.administrator,
        threads_allowed=permissions.threads_allowed(interaction),
    )


def name_of(user: discord.User | discord.Member, place: Place) -> str:
    """One name is kept for all places but servers, so a nickname would spread to other chats."""
    return user.display_name if place is Place.SERVER else user.global_name or user.name


def sender_of(dm: discord.Message) -> Actor:
    return Actor(dm.author.id, dm.author.display_name, Place.BOT_DM, None, dm.channel.id, dm.id)


def is_me(interaction: discord.Interaction, user_id: int) -> bool:
    return bool(interaction.client.user and interaction.client.user.id == user_id)
