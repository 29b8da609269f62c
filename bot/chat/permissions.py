"""What the bot needs to be allowed in a server."""

import discord

from bot.language import Language, phrase

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    embed_links=True,
)


# As Discord's settings name them.
_NAMES = {
    "view_channel": phrase("View Channel"),
    "send_messages": phrase("Send Messages"),
    "embed_links": phrase("Embed Links"),
    "attach_files": phrase("Attach Files"),
    "create_public_threads": phrase("Create Public Threads"),
    "send_messages_in_threads": phrase("Send Messages in Threads"),
}


def missing(needed: discord.Permissions, granted: discord.Permissions, say: Language) -> list[str]:
    if granted.administrator:
        return []
    lacking = needed & ~granted
    return [say(name) for flag, name in _NAMES.items() if getattr(lacking, flag)]


def can_see_channel(user: discord.User | discord.Member) -> bool:
    """For a user named in a command. One who is not in the server arrives as a plain `User`."""
    if not isinstance(user, discord.Member):
        return False
    return user.resolved_permissions is None or user.resolved_permissions.view_channel


def threads_allowed(interaction: discord.Interaction) -> bool:
    mine = interaction.app_permissions
    allowed = mine.administrator or (mine.create_public_threads and mine.send_messages_in_threads)
    return allowed and isinstance(interaction.channel, discord.TextChannel)


def age_restricted(channel: object) -> bool:
    """A thread takes this from its parent. A DM, or a channel not in the cache, is not."""
    is_nsfw = getattr(channel, "is_nsfw", None)
    return bool(is_nsfw and is_nsfw())


def own_install_link(application_id: int) -> str:
    """It adds the app to a person's account."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)
