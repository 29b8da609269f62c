"""`battleship doctor`: checks that change nothing and spend none of the day's logins."""

import os
import shutil
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import NamedTuple

import discord

from bot.cli.exits import Stop
from bot.cli.logs import start_logging
from bot.cli.settings import WRONG_TOKEN, checked_token, load_settings
from bot.config import Settings
from bot.render.words import listed, one_line
from bot.storage.files import UnusableDatabase, reading
from bot.storage.schema import checked_version
from bot.ui.permissions import INVITE, invite_link, missing
from bot.ui.post import SEND_FAILURES

_LOW_DISK = 100 * 2**20


class Finding(NamedTuple):
    fine: bool
    text: str


async def doctor() -> int:
    settings = load_settings()
    start_logging("ERROR", settings.token)
    findings = [*_database(settings.database_path), *[each async for each in _discord(settings)]]
    for fine, text in findings:
        print(f"{'ok ' if fine else 'FIX'}  {text}")
    return 0 if all(finding.fine for finding in findings) else 1


def _database(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    in_use = [folder, path] if path.exists() else [folder]
    if not folder.is_dir() or not all(os.access(each, os.W_OK) for each in in_use):
        yield Finding(False, f"Cannot write to {path}; fix that, or change DATABASE_PATH.")
    elif shutil.disk_usage(folder).free < _LOW_DISK:
        yield Finding(False, f"The disk under {folder} is nearly full; free some space.")
    elif not path.exists():
        yield Finding(True, f"The database will be created at {path}.")
    if not path.exists():
        return
    try:
        with reading(path) as database:
            version = checked_version(database, path)
            sound = database.execute("PRAGMA quick_check").fetchone()[0] == "ok"
    except UnusableDatabase as error:
        yield Finding(False, str(error))
        return
    verdict = f"is sound (format {version})" if sound else "is damaged; restore a backup"
    yield Finding(sound, f"The database at {path} {verdict}.")
    if os.name == "posix" and path.stat().st_mode & 0o077:
        yield Finding(False, f"Other users can read the fleets; run: chmod 600 {path}")


async def _discord(settings: Settings) -> AsyncIterator[Finding]:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(checked_token(settings))
            servers = [server async for server in client.fetch_guilds(limit=None)]
        except Stop as stop:
            yield Finding(False, str(stop))
            return
        except discord.LoginFailure:
            yield Finding(False, WRONG_TOKEN)
            return
        except SEND_FAILURES:
            yield Finding(
                False, "Cannot reach Discord; check this machine's network and try again."
            )
            return
        assert client.application
        invite = invite_link(client.application.id)
        yield Finding(True, f"The token belongs to {client.user}.")
        if client.application.interactions_endpoint_url:
            fix = "clear the Interactions Endpoint URL in the Developer Portal"
            yield Finding(False, f"Commands are sent to another server; {fix}.")
        if not servers:
            yield Finding(False, f"The bot is in no server; invite it with {invite}")
        for server in servers:
            yield await _server(client, server.id, one_line(server.name), invite)


async def _server(client: discord.Client, server_id: int, name: str, invite: str) -> Finding:
    assert client.user
    try:
        server = await client.fetch_guild(server_id)
        me, channels = await server.fetch_member(client.user.id), await server.fetch_channels()
    except SEND_FAILURES as error:
        return Finding(False, f"{name}: could not be checked ({error}); try again.")
    if lacking := missing(INVITE, me.guild_permissions):
        return Finding(False, f"{name}: lacks {listed(lacking)}; invite it again with {invite}")
    limited = [
        f"#{one_line(channel.name)} ({listed(lacking)})"
        for channel in channels
        if isinstance(channel, discord.TextChannel)
        and (allowed := channel.permissions_for(me)).view_channel
        and (lacking := missing(INVITE, allowed))
    ]
    if not limited:
        return Finding(True, f"{name}: has every permission that it needs.")
    # Read-only channels are normal, so this is a note and not a fault.
    return Finding(True, f"{name}: to play in {listed(limited)}, allow those in the channel.")
