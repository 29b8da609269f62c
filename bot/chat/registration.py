"""Telling Discord which commands the bot has."""

import asyncio
import logging
from http import HTTPStatus
from typing import Any

import discord
from discord.app_commands import CommandTree
from discord.backoff import ExponentialBackoff

from bot.chat.replies import SEND_FAILURES

log = logging.getLogger(__name__)

# The type of the command that Discord adds when Activities are enabled. discord.py lacks it.
_ENTRY_POINT = 4
_DROPS_ENTRY_POINT = 50240


def is_refusal(error: BaseException) -> bool:
    """Whether Discord understood a request, and would give the same answer again."""
    return (
        isinstance(error, discord.HTTPException)
        and error.status < HTTPStatus.INTERNAL_SERVER_ERROR
        and error.status not in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    )


async def register_commands(tree: CommandTree[Any]) -> None:
    backoff = ExponentialBackoff(base=5)
    while not tree.client.is_closed():
        try:
            await _sync(tree)
            log.info("Registered %d commands", len(tree.get_commands()))
            return
        except SEND_FAILURES as error:
            if is_refusal(error):
                log.error(
                    "Discord refused the commands (%s), so players may not see them; "
                    "run `battleship doctor`, fix what it or Discord names, and restart the bot.",
                    error,
                )
                return
            log.warning("Could not register the commands, and will try again: %s", error)
            await asyncio.sleep(backoff.delay())


async def registered_names(tree: CommandTree[Any]) -> set[str]:
    """The commands that Discord offers for this application, other than its own."""
    return {each.name for each in await tree.fetch_commands() if each.type.value != _ENTRY_POINT}


async def _sync(tree: CommandTree[Any]) -> None:
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.code != _DROPS_ENTRY_POINT:
            raise
        # Raw payloads, since discord.py's models lose an Entry Point's handler.
        http, application_id = tree.client.http, tree.client.application_id
        present = await http.get_global_commands(application_id)
        kept = [each for each in present if each.get("type") == _ENTRY_POINT]
        assert tree.translator
        ours = [
            await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
        ]
        await http.bulk_upsert_global_commands(application_id, [*ours, *kept])
