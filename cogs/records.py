"""/history, /stats and /leaderboard."""

import discord
from discord import Interaction, app_commands

from bot.referee import records
from bot.render.records import leaderboard_text, rivalry_text, stats_text
from bot.render.words import name
from bot.ui.controls import Action, handles, picked
from bot.ui.gate import Cost
from bot.ui.history import history_page, past_game
from bot.ui.post import Post, show, tell
from cogs.base import RefereeCog, actor, as_player

_PLAYER = "Whose. Yours unless you choose"


class Records(RefereeCog):
    @app_commands.command(description="Finished games, each with its replay and review")
    @app_commands.describe(player=_PLAYER)
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.turn_page(interaction, (player or interaction.user).id, 0)

    @handles(Action.HISTORY, Cost.COMMAND)
    async def turn_page(self, interaction: Interaction, player_id: int, page: int) -> None:
        results = await self.referee.ask(records.history, actor(interaction), player_id)
        await show(interaction, history_page(results, player_id, page))

    @handles(Action.LOOK_BACK, Cost.COMMAND)
    async def look_back(self, interaction: Interaction) -> None:
        [match_id] = picked(interaction)
        scene = await self.referee.ask(records.finished_game, actor(interaction), match_id)
        await tell(interaction, past_game(scene))

    @app_commands.command(description="Wins, streaks and accuracy")
    @app_commands.describe(player=_PLAYER, versus="Only the games against this player")
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        versus: discord.User | None = None,
    ) -> None:
        asker, user = actor(interaction), player or interaction.user
        who, where = as_player(user), "in this server" if interaction.guild_id else "everywhere"
        if versus and versus != self.bot.user:
            both = await self.referee.ask(records.rivalry, asker, user.id, versus.id)
            text = rivalry_text((who, as_player(versus)), both)
        elif versus:
            record = await self.referee.ask(records.against_computer, asker, user.id)
            text = stats_text(f"**{name(who)}** against the computer, {where}", *record)
        else:
            record = await self.referee.ask(records.record, asker, user.id)
            text = stats_text(f"**{name(who)}** {where}", *record)
        await tell(interaction, Post(text), private=False)

    @app_commands.command(description="This server's players, by rating")
    async def leaderboard(self, interaction: Interaction) -> None:
        standings = await self.referee.ask(records.leaderboard, actor(interaction))
        await tell(
            interaction, Post(leaderboard_text(standings, interaction.user.id)), private=False
        )
