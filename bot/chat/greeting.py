"""Before a request is served: noting the asker's name and language, if they are news."""

from contextlib import suppress

import discord

from bot.chat.languages import code_of
from bot.chat.requests import actor_of
from bot.core import languages, names
from bot.core.actor import Actor
from bot.core.database import StorageFailure
from bot.core.languages import GREETED
from bot.core.owed import Reader
from bot.core.runner import Runner
from bot.core.transaction import Transaction


async def greet(interaction: discord.Interaction, runner: Runner) -> None:
    """It waits only if there is news, so requests are served in the order that they came."""
    user, locales = interaction.user, (interaction.locale, interaction.guild_locale)
    described = (user.display_name, interaction.guild_id, *locales)
    last, codes = runner.memory[GREETED].get(user.id) or (None, [])
    if described != last:
        actor = actor_of(interaction)
        readers = dict.fromkeys([Reader(user.id), actor.venue.reader])
        seen = dict(zip(readers, map(code_of, locales), strict=False))
        with runner.reading() as tx:
            known = [languages.choice_of(tx, reader) for reader in seen]
            renamed = names.of(tx, user.id).get(actor.guild_id, actor.name) != actor.name
        codes = [choice.chosen or code for choice, code in zip(known, seen.values(), strict=True)]
        if renamed or [choice.seen for choice in known] != list(seen.values()):
            with suppress(StorageFailure):
                await runner.write(_note, actor, seen)
        else:
            runner.memory[GREETED][user.id] = described, codes
    interaction.extras["languages"] = codes


def _note(tx: Transaction, actor: Actor, seen: dict[Reader, str]) -> None:
    names.rename(tx, actor.id, actor.guild_id, actor.name)
    for reader, code in seen.items():
        languages.note_seen(tx, reader, code)
