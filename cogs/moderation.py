"""/server end, void and season."""

from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.announcers import ANNOUNCERS, Announcer
from bot.chat.client import BattleshipBot
from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.rates import COMMANDS
from bot.chat.replies import reply
from bot.chat.requests import actor_of
from bot.core.actor import Actor
from bot.core.people import ERASE
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.moderation import messages, refusals, service
from bot.features.moderation.messages import Action
from bot.features.moderation.service import Listed, Notice
from bot.features.records.messages.choosing import GameNumber
from bot.language import phrase


def _suggesting(
    games: Callable[[Transaction, Actor], list[Listed]],
) -> Callable[[Interaction[Any], str], Coroutine[Any, Any, list[Choice[int]]]]:
    async def suggest(asking: Interaction[BattleshipBot], typed: str) -> list[Choice[int]]:
        try:
            found = await asking.client.referee.read(games, actor_of(asking))
        except Refused:
            return []
        return messages.game_choices(found, str(typed), language_of(asking))

    return suggest


class Moderation(FeatureCog):
    wiring = (
        *(ANNOUNCERS.add(notice, Announcer(messages.news)) for notice in Notice),
        ERASE.add(service.erase),
    )

    async def cog_load(self) -> None:
        group = self.bot.tree.get_command("server")
        assert isinstance(group, app_commands.Group), "the server feature is listed first"
        group.command(description=phrase("Close a stuck game or challenge, with no result"))(
            self.end
        )
        group.command(description=phrase("Take a game, or a player's games, out of the ratings"))(
            self.void
        )
        group.command(description=phrase("Start a new leaderboard, and keep the old one"))(
            self.season
        )

    @app_commands.describe(game=phrase("Which game or challenge"))
    @app_commands.autocomplete(game=_suggesting(service.open_games))
    async def end(self, interaction: Interaction, game: GameNumber) -> None:
        found = await self.read(interaction, service.closable, game)
        await reply(interaction, messages.end_question(found, language_of(interaction)))

    @handles(Action.END, COMMANDS)
    async def confirm_end(self, interaction: Interaction, match_id: int) -> None:
        say = language_of(interaction)
        await self.act(
            interaction, service.close, match_id, receipt=Post(say("The game is closed."))
        )

    @app_commands.describe(
        game=phrase("One rated game"), player=phrase("All of this player's rated games this season")
    )
    @app_commands.autocomplete(game=_suggesting(service.rated_games))
    async def void(
        self,
        interaction: Interaction,
        game: GameNumber | None = None,
        player: discord.User | None = None,
    ) -> None:
        say = language_of(interaction)
        if game and not player:
            match = await self.read(interaction, service.voidable_game, game)
            await reply(interaction, messages.void_game_question(match, say))
        elif player and not game:
            run = await self.read(interaction, service.voidable_run, player.id)
            await reply(interaction, messages.void_run_question(run, say))
        else:
            raise Refused(refusals.GAME_OR_PLAYER)

    @handles(Action.VOID_GAME, COMMANDS)
    async def confirm_void_game(self, interaction: Interaction, match_id: int) -> None:
        receipt = await _before_voiding(interaction)
        await self.act(interaction, service.void_game, match_id, receipt=receipt)

    @handles(Action.VOID_PLAYER, COMMANDS)
    async def confirm_void_player(
        self, interaction: Interaction, user_id: int, season: int, last: int
    ) -> None:
        receipt = await _before_voiding(interaction)
        await self.act(interaction, service.void_run, user_id, season, last, receipt=receipt)

    async def season(self, interaction: Interaction) -> None:
        season = await self.read(interaction, service.next_season)
        await reply(interaction, messages.season_question(season, language_of(interaction)))

    @handles(Action.SEASON, COMMANDS)
    async def confirm_season(self, interaction: Interaction, season: int) -> None:
        say = language_of(interaction)
        receipt = Post(say("Season {season} has begun.", season=season))
        await self.act(interaction, service.start_season, season, receipt=receipt)


async def _before_voiding(interaction: Interaction) -> Post:
    """Answers in time, since a long season is slow to replay. Returns the receipt."""
    say = language_of(interaction)
    await interaction.response.defer()
    return Post(say("The ratings have been worked out again."))
