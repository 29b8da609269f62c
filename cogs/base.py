"""What every cog shares."""

from discord import Interaction
from discord.app_commands import Choice
from discord.ext import commands

from bot.client import BattleshipBot
from bot.referee.results import Actor
from bot.render.rules import SUMMARIES

# For a command's `extras`: moves are never rate limited.
MOVE = {"move": True}
RULE_CHOICES = [Choice(name=f"{name}: {about}", value=name) for name, about in SUMMARIES.items()]


class RefereeCog(commands.Cog):
    def __init__(self, bot: BattleshipBot) -> None:
        self.bot = bot
        self.referee = bot.referee
        self.courier = bot.courier


def actor(interaction: Interaction) -> Actor:
    user = interaction.user
    assert interaction.channel_id
    return Actor(
        user.id, user.display_name, interaction.guild_id, interaction.channel_id, interaction.id
    )
