"""/watch."""

from functools import partial

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.replies import reply
from bot.features.spectators.messages import can_see, watch_list
from bot.features.spectators.service import under_way
from bot.language import phrase


class Spectators(FeatureCog):
    wiring = (HELP.add(HelpLine(Section.PLAYING, phrase("`/watch` other people's games"))),)

    @app_commands.command(description=phrase("List the games under way in this server"))
    async def watch(self, interaction: Interaction) -> None:
        games, more = await self.read(interaction, under_way, partial(can_see, interaction))
        await reply(interaction, watch_list(games, more, language_of(interaction)))
