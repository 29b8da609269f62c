"""`battleship doctor`: checks that change nothing and spend none of the day's logins."""

import os
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple, cast

import discord
from discord.app_commands import CommandTree

from bot.chat.permissions import INVITE, invite_link, missing, own_install_link
from bot.chat.registration import registered_names
from bot.chat.replies import SEND_FAILURES
from bot.cli.assembly import assemble
from bot.cli.diagnosis import diagnose
from bot.cli.exits import Stop
from bot.cli.features import hooks
from bot.cli.logs import start_logging
from bot.cli.settings import checked_token, load_settings
from bot.config import Settings
from bot.core.backups import check_not_lost
from bot.core.database import Database
from bot.core.faults import CHECKUPS
from bot.core.files import UnusableDatabase, backups_of, check_sqlite, how_to_restore, reading
from bot.core.schema import checked_version, has_its_tables, migrations
from bot.core.transaction import Transaction
from bot.core.workers import Workers
from bot.drawing.text import one_line
from bot.language import ENGLISH

_LOW_DISK = 100 * 2**20


class Finding(NamedTuple):
    fine: bool
    text: str


async def doctor() -> int:
    settings = load_settings()
    start_logging("ERROR", settings.token)
    findings = list(_database(settings.database_path.absolute()))
    try:
        async for finding in _discord(settings):
            findings.append(finding)  # noqa: PERF401, to keep what was found before a failure
    except Stop as stop:
        findings.append(Finding(False, str(stop)))
    except Exception as error:
        findings.append(Finding(False, diagnose(error)))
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
    elif not (path.exists() or backups_of(path)):
        yield Finding(True, f"The database will be created at {path}.")
    try:
        check_sqlite()
        check_not_lost(path)
        if not path.exists():
            return
        with reading(path) as database:
            version = checked_version(database, path)
            sound = database.execute("PRAGMA quick_check").fetchone()[0] == "ok"
            sound = sound and has_its_tables(database, version)
            faults = _checkups(database) if sound and version == len(migrations()) else []
    except UnusableDatabase as error:
        yield Finding(False, str(error))
        return
    verdict = f"is sound (format {version})" if sound else f"is damaged; {how_to_restore(path)}"
    yield from [Finding(False, fault) for fault in faults] or [
        Finding(sound, f"The database at {path} {verdict}.")
    ]
    if daily := backups_of(path):
        yield Finding(True, f"The newest daily backup is {daily[-1]}.")
    if os.name == "posix" and path.stat().st_mode & 0o077:
        yield Finding(False, f"Other users can read the fleets; run: chmod 600 {path}")


def _checkups(database: sqlite3.Connection) -> list[str]:
    tx = Transaction(database, time.time(), hooks(), Random())
    return [fault for checkup in tx.hooks.each(CHECKUPS) for fault in checkup(tx)]


async def _discord(settings: Settings) -> AsyncIterator[Finding]:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(checked_token(settings))
        assert client.application
        yield Finding(True, f"The token belongs to {client.user}.")
        for finding in _portal(client.application):
            yield finding
        yield await _commands(client, settings.database_path)
        invite = invite_link(client.application.id)
        servers = [server async for server in client.fetch_guilds(limit=None)]
        if not servers:
            yield Finding(False, f"The bot is in no server; invite it with {invite}")
        for server in servers:
            yield await _server(client, server.id, one_line(server.name), invite)


def _portal(application: discord.AppInfo) -> Iterator[Finding]:
    if application.interactions_endpoint_url:
        fix = "clear the Interactions Endpoint URL in the Developer Portal"
        yield Finding(False, f"Commands are sent to another server; {fix}.")
    if application.user_integration_config:
        link = own_install_link(application.id)
        yield Finding(True, f"People can add it to their own account with {link}")
    else:
        yield Finding(
            True,
            "Friends cannot play in their own DMs; to let them, tick User Install on the Developer "
            "Portal's Installation page, and restart the bot.",
        )
    for_servers = application.guild_integration_config
    install = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes and not application.custom_install_url:
        # The logged invite link works regardless, so this is a note and not a fault.
        yield Finding(
            True,
            "Add App would add the commands without the bot; on the Developer Portal's "
            "Installation page, add the bot scope and its permissions under Guild Install, "
            "or set Install Link to None.",
        )


async def _commands(client: discord.Client, path: Path) -> Finding:
    # Assembled only to be asked for its commands, so it needs no database.
    bot = await assemble(cast(Database, None), Workers())
    ours = {command.name for command in bot.tree.get_commands()}
    registered = await registered_names(CommandTree(client))
    if registered == ours:
        return Finding(True, "Discord has this bot's commands.")
    faults = []
    if lacking := ours - registered:
        which = "all of this bot's commands" if lacking == ours else _slashed(lacking)
        faults.append(f"lacks {which}")
    if foreign := registered - ours:
        faults.append(f"has commands that are not this bot's ({_slashed(foreign)})")
    state = f"Discord {' and '.join(faults)}"
    if not _has_connected(path):
        return Finding(True, f"{state}; the bot's first start will put that right.")
    return Finding(
        False,
        f"{state}; stop any other program that uses this token, restart the bot, "
        "and look in its log for a refusal.",
    )


def _slashed(names: set[str]) -> str:
    return ENGLISH.all_of([f"/{name}" for name in sorted(names)])


def _has_connected(path: Path) -> bool:
    try:
        with reading(path) as database:
            return database.execute("SELECT 1 FROM heartbeat").fetchone() is not None
    except UnusableDatabase:
        return False


async def _server(client: discord.Client, server_id: int, name: str, invite: str) -> Finding:
    assert client.user
    try:
        server = await client.fetch_guild(server_id)
        me, channels = await server.fetch_member(client.user.id), await server.fetch_channels()
    except SEND_FAILURES as error:
        return Finding(False, f"{name}: could not be checked ({error}); try again.")
    if lacking := missing(INVITE, me.guild_permissions, ENGLISH):
        return Finding(
            False, f"{name}: lacks {ENGLISH.all_of(lacking)}; invite it again with {invite}"
        )
    limited = [
        f"#{one_line(channel.name)} ({ENGLISH.all_of(lacking)})"
        for channel in channels
        if isinstance(channel, discord.TextChannel)
        and (allowed := channel.permissions_for(me)).view_channel
        and (lacking := missing(INVITE, allowed, ENGLISH))
    ]
    if not limited:
        return Finding(True, f"{name}: has every permission that it needs.")
    # Read-only channels are normal, so this is a note and not a fault.
    return Finding(
        True, f"{name}: to play in {ENGLISH.all_of(limited)}, allow those in the channel."
    )
