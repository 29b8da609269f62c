"""/server settings, to which each feature adds its own."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import discord
from discord.app_commands import Choice

from bot.chat.client import BattleshipBot
from bot.chat.languages import language_of
from bot.chat.options import Option
from bot.chat.post import Post
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.drawing.text import lines, small
from bot.features.server import service, zones
from bot.features.server.messages.zones import suggestions
from bot.language import Language, phrase


class ServerSetting(NamedTuple):
    option: Option
    # Each is given the server's id. `change` is called only if the option was given.
    change: Callable[[Transaction, int, Any], None]
    describe: Callable[[Transaction, int, Language], str] | None = None


SERVER_SETTINGS: Hook[ServerSetting] = Hook()


def change_settings(
    tx: Transaction, actor: Actor, chosen: Mapping[str, Any], say: Language
) -> Post:
    guild_id, settings = service.managed_server(actor), tx.hooks.each(SERVER_SETTINGS)
    for setting in settings:
        if (value := chosen[setting.option.name]) is not None:
            setting.change(tx, guild_id, value)
    described = [each.describe(tx, guild_id, say) for each in settings if each.describe]
    hint = say("Change any of them with the options of `/server settings`.")
    return Post(lines(say("**This server's settings**"), *described, small(hint)))


async def _suggest_zones(
    interaction: discord.Interaction[BattleshipBot], typed: str
) -> list[Choice[str]]:
    return suggestions(typed, interaction.client.runner.clock(), language_of(interaction))


def _describe_zone(tx: Transaction, guild_id: int, say: Language) -> str:
    return say("The time zone is **{zone}**.", zone=zones.shown(service.zone_of(tx, guild_id).key))


TIME_ZONE = ServerSetting(
    Option(
        "time_zone", phrase("When a day begins here, like Europe/Warsaw"), suggest=_suggest_zones
    ),
    service.set_zone,
    _describe_zone,
)
