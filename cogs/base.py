"""What every cog shares."""

from discord import Interaction, Member, User
from discord.app_commands import Choice
from discord.ext import commands

from bot.client import BattleshipBot
from bot.game.match import THE_COMPUTER, Player
from bot.referee import decks
from bot.referee.results import Actor
from bot.render.rules import SUMMARIES
from bot.ui.decks import deck_choices
from bot.ui.gate import Cost, Locks
from bot.ui.permissions import age_restricted

# For a command's `extras`. Without one, it counts as an ordinary command.
FREE = {"cost": Cost.FREE}
FILE = {"cost": Cost.FILE}
RULE_CHOICES = [Choice(name=f"{name}: {about}", value=name) for name, about in SUMMARIES.items()]


class RefereeCog(commands.Cog):
    def __init__(self, bot: BattleshipBot) -> None:
        self.bot = bot
        self.referee = bot.referee
        self.courier = bot.courier
        self.locks = Locks()


def actor(interaction: Interaction) -> Actor:
    user = interaction.user
    assert interaction.channel_id
    return Actor(
        user.id,
        user.display_name,
        interaction.guild_id,
        interaction.channel_id,
        interaction.id,
        age_restricted(interaction.channel),
        interaction.permissions.manage_guild or interaction.permissions.administrator,
    )


def is_me(interaction: Interaction, user_id: int) -> bool:
    return bool(interaction.client.user and interaction.client.user.id == user_id)


def as_player(interaction: Interaction, user: User | Member) -> Player:
    return THE_COMPUTER if is_me(interaction, user.id) else Player(user.id, user.display_name)


async def suggest_decks(interaction: Interaction[BattleshipBot], typed: str) -> list[Choice[str]]:
    available = await interaction.client.referee.ask(decks.available, actor(interaction))
    return deck_choices(available.values(), typed)
