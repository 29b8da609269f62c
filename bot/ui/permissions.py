"""What the bot needs to be allowed in a server."""

import discord

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
)


def missing(needed: discord.Permissions, granted: discord.Permissions) -> list[str]:
    """The permissions not granted, named as Discord's settings name them."""
    if granted.administrator:
        return []
    flags = (flag for flag, wanted in needed if wanted and not getattr(granted, flag))
    labels = (flag.replace("read_messages", "view_channel").replace("_", " ") for flag in flags)
    return [label.title().replace(" In ", " in ") for label in labels]


def missing_to_host(interaction: discord.Interaction, *, cards: bool) -> list[str]:
    """A game's start and its reminders are ordinary messages, not replies to a command."""
    if interaction.guild_id is None:
        return []
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = discord.Permissions(
        view_channel=True,
        send_messages=not in_thread,
        send_messages_in_threads=in_thread,
        embed_links=cards,
    )
    return missing(needed, interaction.app_permissions)


def threads_allowed(interaction: discord.Interaction) -> bool:
    needed = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)
    can_hold_threads = isinstance(interaction.channel, discord.TextChannel)
    return can_hold_threads and not missing(needed, interaction.app_permissions)


def age_restricted(channel: object) -> bool:
    """A thread takes this from its parent. A DM, or a channel not in the cache, is not."""
    is_nsfw = getattr(channel, "is_nsfw", None)
    return bool(is_nsfw and is_nsfw())


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)
