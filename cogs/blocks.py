"""/block and /unblock."""

import discord
from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.rates import COMMANDS
from bot.chat.replies import redraw_or_reply, reply
from bot.core.people import ERASE, EXPORT
from bot.core.refusals import Refused
from bot.features.blocks import messages, refusals, service, store
from bot.features.duel.messages.words import as_player
from bot.features.lobby.hooks import MUFFLERS, ON_ACCEPT, ON_OFFER
from bot.language import phrase

_PLAYER = phrase("Whom. Leave it empty to see whom you have blocked")


class Blocks(FeatureCog):
    wiring = (
        ON_OFFER.add(service.check_offer),
        ON_ACCEPT.add(service.check_accept),
        MUFFLERS.add(service.is_unwanted),
        EXPORT.add(service.export),
        ERASE.add(store.erase),
        HELP.add(HelpLine(Section.MORE, phrase("`/block` `/unblock` someone's challenges"))),
    )

    @app_commands.command(description=phrase("Stop someone's challenges, without telling them"))
    @app_commands.describe(player=_PLAYER)
    async def block(self, interaction: Interaction, player: discord.User | None = None) -> None:
        if player is None:
            await self._list(interaction)
            return
        if player.bot:
            raise Refused(refusals.A_BOT)
        await self.write(interaction, service.block, as_player(interaction, player))
        await reply(interaction, messages.blocked(player.id, language_of(interaction)))

    @app_commands.command(description=phrase("Let someone challenge you again"))
    @app_commands.describe(player=_PLAYER)
    async def unblock(self, interaction: Interaction, player: discord.User | None = None) -> None:
        if player is None:
            await self._list(interaction)
            return
        await self.write(interaction, service.unblock, player.id)
        await reply(interaction, messages.unblocked(player.id, language_of(interaction)))

    @handles(messages.Action.UNBLOCK_FORGOTTEN, COMMANDS)
    async def unblock_forgotten(self, interaction: Interaction) -> None:
        left = await self.write(interaction, service.unblock_forgotten)
        await redraw_or_reply(interaction, messages.block_list(left, language_of(interaction)))

    async def _list(self, interaction: Interaction) -> None:
        players = await self.read(interaction, service.blocked)
        await reply(interaction, messages.block_list(players, language_of(interaction)))
