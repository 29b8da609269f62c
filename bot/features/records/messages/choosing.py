"""The `game` option of a command about a finished game, and who sees the answer."""

from discord import Interaction, app_commands

from bot.chat.client import BattleshipBot
from bot.chat.controls import game_choices
from bot.chat.languages import language_of
from bot.chat.replies import think
from bot.chat.requests import actor_of
from bot.features.duel.model import Match
from bot.features.records.messages.history import label_of
from bot.features.records.service.history import games_to_suggest
from bot.language import phrase

WHICH_GAME = phrase("Which finished game. Your last unless you choose")
GameNumber = app_commands.Range[int, 1, 10**15]


async def suggest_games(
    interaction: Interaction[BattleshipBot], typed: str
) -> list[app_commands.Choice[int]]:
    say, typed = language_of(interaction), str(typed)
    games = await interaction.client.runner.read(games_to_suggest, actor_of(interaction), typed)
    return game_choices({each.number: label_of(each, say) for each in games}, typed)


def is_shared(interaction: Interaction, match: Match) -> bool:
    """A command shares a game that was played here. A button, or any other game, is private."""
    here = match.belongs_in(actor_of(interaction).guild_id, interaction.channel_id)
    return here and not interaction.message


async def think_about(interaction: Interaction, match: Match) -> None:
    await think(interaction, shared=is_shared(interaction, match))
