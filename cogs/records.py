"""/history, /stats and /leaderboard."""

import discord
from discord import Interaction, app_commands

from bot.game.match import THE_COMPUTER, Player
from bot.referee import records
from bot.render.records import leaderboard_text, rivalry_text, stats_text
from bot.render.words import name
from bot.ui.controls import Action, handles, picked
from bot.ui.gate import Cost
from bot.ui.history import history_page, past_game
from bot.ui.post import Post, show, tell
from cogs.base import RefereeCog, actor, as_player, is_me

_PLAYER = "Whose. Yours unless you choose"


class Records(RefereeCog):
    @app_commands.command(description="Finished games, each with its replay and review")
    @app_commands.describe(player=_PLAYER)
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.turn_page(interaction, (player or interaction.user).id, 0)

    @handles(Action.HISTORY, Cost.COMMAND)
    async def turn_page(self, interaction: Interaction, player_id: int, page: int) -> None:
        player = THE_COMPUTER if is_me(interaction, player_id) else Player(player_id, "")
        results = await self.referee.jot(records.history, actor(interaction), player)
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
        asker, who = actor(interaction), as_player(interaction, player or interaction.user)
        if versus:
            pair = (who, as_player(interaction, versus))
            text = rivalry_text(pair, await self.referee.jot(records.rivalry, asker, *pair))
        else:
            where = "in this server" if interaction.guild_id else "everywhere"
            where = "against you" if who.id is None and not interaction.guild_id else where
            record = await self.referee.jot(records.record, asker, who)
            text = stats_text(f"**{name(who)}** {where}", *record)
        await tell(interaction, Post(text), private=False)

    @app_commands.command(description="This server's players, by rating")
    async def leaderboard(self, interaction: Interaction) -> None:
        standings = await self.referee.jot(records.leaderboard, actor(interaction))
        await tell(
            interaction, Post(leaderboard_text(standings, interaction.user.id)), private=False
        )
