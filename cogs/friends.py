"""The Menu button."""

from discord import Interaction

from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.languages import language_of
from bot.chat.menu import MENU
from bot.chat.replies import redraw_or_reply
from bot.features.friends import messages


class Friends(FeatureCog):
    @handles(MENU)
    async def menu(self, interaction: Interaction) -> None:
        post = await self.read(interaction, messages.menu, language_of(interaction))
        await redraw_or_reply(interaction, post)
