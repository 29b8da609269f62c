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


def can_see_channel(user: discord.User | discord.Member) -> bool:
    """For a user named in a command. One who is not in the server arrives as a plain `User`."""
    if not isinstance(user, discord.Member):
        return False
    return user.resolved_permissions is None or user.resolved_permissions.view_channel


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
