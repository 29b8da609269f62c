"""/server end, void and season."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice

from bot.chat.client import BattleshipBot
from bot.chat.cog import FeatureCog
from bot.chat.controls import game_choices, handles
from bot.chat.delivery.kinds import DELIVERIES, Delivery
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.rates import COMMANDS
from bot.chat.replies import redraw_or_reply, reply
from bot.chat.requests import actor_of
from bot.core.actor import Actor
from bot.core.owed import Job
from bot.core.people import ERASE
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.moderation import messages, refusals, service
from bot.features.moderation.messages import Action
from bot.features.moderation.service import Listed, Message
from bot.features.records.messages.choosing import GameNumber
from bot.features.records.store import ledger
from bot.language import phrase


def _suggesting(
    games: Callable[[Transaction, Actor, str], list[Listed]],
) -> Callable[[Interaction[Any], str], Coroutine[Any, Any, list[Choice[int]]]]:
    async def suggest(asking: Interaction[BattleshipBot], typed: str) -> list[Choice[int]]:
        try:
            found = await asking.client.runner.read(games, actor_of(asking), str(typed))
        except Refused:
            return []
        say = language_of(asking)
        return game_choices({it.number: messages.label_of(it, say) for it in found}, str(typed))

    return suggest


class Moderation(FeatureCog):
    wiring = (
        *(DELIVERIES.add(kind, Delivery(messages.news)) for kind in Message),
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

    @app_commands.describe(
        game=phrase("Which game or challenge. Leave it out to end the party here")
    )
    @app_commands.autocomplete(game=_suggesting(service.open_games))
    async def end(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        say = language_of(interaction)
        await reply(interaction, await self.read(interaction, messages.end_question, game, say))

    @handles(Action.END, COMMANDS)
    async def confirm_end(self, interaction: Interaction, match_id: int) -> None:
        say = language_of(interaction)
        await self.act(
            interaction, service.close, match_id, answer=Post(say("The game is closed."))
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
        await self._voided(interaction, await self.write(interaction, service.void_game, match_id))

    @handles(Action.VOID_PLAYER, COMMANDS)
    async def confirm_void_player(
        self, interaction: Interaction, user_id: int, season: int, last: int
    ) -> None:
        job = await self.write(interaction, service.void_run, user_id, season, last)
        await self._voided(interaction, job)

    async def _voided(self, interaction: Interaction, rating_again: Job) -> None:
        say = language_of(interaction)
        await interaction.response.defer()
        await asyncio.wait([self.bot.jobs.wake(rating_again)])
        if await self.runner.read(ledger.leaving, rating_again.owner.id):
            told = say("The ratings are still being worked out again.")
        else:
            told = say("The ratings have been worked out again.")
        await redraw_or_reply(interaction, Post(told))

    async def season(self, interaction: Interaction) -> None:
        season = await self.read(interaction, service.next_season)
        await reply(interaction, messages.season_question(season, language_of(interaction)))

    @handles(Action.SEASON, COMMANDS)
    async def confirm_season(self, interaction: Interaction, season: int) -> None:
        say = language_of(interaction)
        begun = Post(say("Season {season} has begun.", season=season))
        await self.act(interaction, service.start_season, season, answer=begun)
