"""The least that discord.py needs in each of Discord's objects."""

import discord

BOT_ID = 900
GUILD_ID = 800
CHANNEL_ID = 700
# A user's DM channel has their id plus this.
DM_OFFSET = 10**9
# Channels between friends, of whom only one has the app.
FRIENDS_CHATS, INSTALLER_ID = range(600, 610), 1
# Discord adds this command to an application that has Activities enabled.
ENTRY_POINT = {"name": "launch", "description": "Launch an activity", "type": 4, "handler": 2}
_MOMENT = "2026-01-01T00:00:00+00:00"


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"Player{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member(user_id):
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": _MOMENT,
        "flags": 0,
        "permissions": str(discord.Permissions(view_channel=True).value),
    }


def application(install_scopes=None, *, user_installs=True):
    install = {"oauth2_install_params": {"scopes": install_scopes, "permissions": "0"}}
    return {
        **dict.fromkeys(("name", "description", "verify_key"), "Battleship"),
        "id": str(BOT_ID),
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(1),
        "integration_types_config": {"0": install if install_scopes else {}}
        | ({"1": {}} if user_installs else {}),
    }


def registered(command):
    return {"id": "1", "application_id": str(BOT_ID), "type": 1, "description": ""} | command


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0}


def thread(thread_id, channel_id, name, archived=False):
    metadata = {"archived": archived, "auto_archive_duration": 10080, "archive_timestamp": _MOMENT}
    return {
        "id": str(thread_id),
        "guild_id": str(GUILD_ID),
        "parent_id": str(channel_id),
        "owner_id": str(BOT_ID),
        "name": name,
        "type": 11,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": metadata,
    }


def dm_channel(user_id):
    return {"id": str(user_id + DM_OFFSET), "type": 1, "recipients": [user(user_id)]}


def guild(permissions):
    everyone = {"id": str(GUILD_ID), "name": "@everyone", "permissions": str(permissions.value)}
    return {
        "id": str(GUILD_ID),
        "name": "Harbour",
        "owner_id": "1",
        "roles": [everyone],
        "channels": [channel(CHANNEL_ID)],
        "members": [member(BOT_ID)],
        "member_count": 1,
        "unavailable": False,
    }


def message(message_id, channel_id, body, author_id=BOT_ID):
    return {
        **{key: [] for key in ("attachments", "mentions", "mention_roles")},
        **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(author_id),
        "content": body.get("content") or "",
        "components": body.get("components") or [],
        "embeds": body.get("embeds") or [],
        "flags": body.get("flags", 0),
        "timestamp": _MOMENT,
        "edited_timestamp": None,
        "type": 0,
    }


def interaction(interaction_id, kind, user_id, channel_id, data, guild_id=GUILD_ID):
    payload = {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": kind,
        "token": f"token-{interaction_id}",
        "version": 1,
        "data": data,
        "attachment_size_limit": 10 * 2**20,
        "app_permissions": str(discord.Permissions.text().value | 1024),
    }
    if channel_id == user_id + DM_OFFSET:
        return payload | {"channel": dm_channel(user_id), "user": user(user_id), "context": 1}
    if channel_id in FRIENDS_CHATS:
        return payload | among_friends(channel_id, user(user_id), INSTALLER_ID)
    return payload | {
        "context": 0,
        "authorizing_integration_owners": {"0": str(guild_id)},
        "channel": channel(channel_id),
        "guild_id": str(guild_id),
        "member": member(user_id),
    }


def among_friends(channel_id, asker, installer_id, kind=1):
    """A DM, or with a `kind` of 3 a group DM, or with 0 a server that the bot is not in."""
    allowed = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
    common = {
        "authorizing_integration_owners": {"1": str(installer_id)},
        "app_permissions": str(allowed.value),
    }
    if kind:
        chat = {"id": str(channel_id), "type": kind, "owner_id": "1", "name": None, "icon": None}
        return common | {"context": 2, "channel": chat, "user": asker}
    admin = member(int(asker["id"])) | {"user": asker, "nick": "Nick", "permissions": "8"}
    server = {"guild_id": str(channel_id + 1), "channel": channel(channel_id) | {"nsfw": True}}
    return common | server | {"context": 0, "member": admin}


def command(name, options):
    given = [
        {"name": option, "type": 3 if isinstance(value, str) else 6, "value": str(value)}
        for option, value in options.items()
    ]
    users = {each["value"]: user(int(each["value"])) for each in given if each["type"] == 6}
    resolved = {"users": users, "members": {id_: member(int(id_)) for id_ in users}}
    name, _, subcommand = name.partition(" ")
    given = [{"name": subcommand, "type": 1, "options": given}] if subcommand else given
    return {"id": "1", "name": name, "type": 1, "options": given, "resolved": resolved}
