"""Before a request is served: noting the asker's name and language, if they are news."""

import discord

from bot.chat.languages import code_of
from bot.chat.requests import actor_of
from bot.core import languages
from bot.core.actor import Actor
from bot.core.database import StorageFailure
from bot.core.languages import GREETED
from bot.core.owed import Reader
from bot.core.people import ON_GREETING
from bot.core.runner import Runner
from bot.core.transaction import Transaction


async def greet(interaction: discord.Interaction, runner: Runner) -> None:
    user, locales = interaction.user, (interaction.locale, interaction.guild_locale)
    described = (user.display_name, interaction.guild_id, *locales)
    last, codes = runner.memory[GREETED].get(user.id) or (None, [])
    if described != last:
        actor = actor_of(interaction)
        readers = dict.fromkeys([Reader(user.id), actor.venue.reader])
        seen = dict(zip(readers, map(code_of, locales), strict=False))
        try:
            codes = await runner.write(_note, actor, described, seen)
        except StorageFailure:
            codes = await runner.read(_codes, seen)
    interaction.extras["languages"] = codes


def _note(tx: Transaction, actor: Actor, described: object, seen: dict[Reader, str]) -> list[str]:
    for hook in tx.hooks.each(ON_GREETING):
        hook(tx, actor)
    for reader, code in seen.items():
        languages.note_seen(tx, reader, code)
    tx.memory[GREETED][actor.id] = described, (codes := _codes(tx, seen))
    return codes


def _codes(tx: Transaction, seen: dict[Reader, str]) -> list[str]:
    return [languages.choice_of(tx, reader).chosen or code for reader, code in seen.items()]
