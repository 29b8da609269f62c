"""/board, /games, /resign, and what to do when time is up."""

import discord
from discord import Interaction, app_commands

from bot.game.match import Match, Stage
from bot.referee import endings, preferences, shots
from bot.ui import boards
from bot.ui.challenge_card import challenge_card, place_button
from bot.ui.controls import Action, handles, picked
from bot.ui.post import Post, show, tell
from cogs.base import FREE, RefereeCog, actor, as_player


class Games(RefereeCog):
    @app_commands.command(
        description="See your boards, or a player's ocean as the channel knows it"
    )
    @app_commands.describe(player="Whose ocean. Leave it empty for your own boards")
    async def board(self, interaction: Interaction, player: discord.User | None = None) -> None:
        if player is None:
            await self.my_boards(interaction)
            return
        watched = as_player(interaction, player)
        scene, owner = await self.referee.ask(shots.public_board, actor(interaction), watched)
        viewer = await self.referee.ask(preferences.of, interaction.user.id)
        await tell(interaction, boards.public_board(scene, owner, plain=viewer.plain_text))

    @handles(Action.BOARDS)
    async def my_boards(
        self, interaction: Interaction, match_id: int | None = None, own_ocean: int = False
    ) -> None:
        mine = await self.referee.ask(shots.boards, actor(interaction), match_id)
        await show(interaction, boards.private_board(mine, own_ocean=bool(own_ocean)))

    @app_commands.command(description="List your games and challenges", extras=FREE)
    async def games(self, interaction: Interaction) -> None:
        scenes = await self.referee.ask(shots.open_games, actor(interaction))
        await tell(interaction, boards.game_list(scenes, interaction.user.id))

    @handles(Action.OPEN_GAME)
    async def open_game(self, interaction: Interaction) -> None:
        match = await self.referee.ask(
            endings.still_open, actor(interaction), picked(interaction)[0]
        )
        if match.stage is Stage.PLAYING:
            await self.my_boards(interaction, match.id)
            return
        card = challenge_card(match, discreet=not actor(interaction).age_restricted)
        placing = [place_button(match), boards.resign_button(match)]
        controls = placing if match.stage is Stage.PLACING else card.controls
        await show(interaction, Post(card.content, controls))

    @app_commands.command(description="Give up your game, or call it off", extras=FREE)
    async def resign(self, interaction: Interaction) -> None:
        await self.ask_resign(interaction)

    @handles(Action.ASK_RESIGN)
    async def ask_resign(self, interaction: Interaction, match_id: int | None = None) -> None:
        match = await self.referee.ask(endings.still_open, actor(interaction), match_id)
        await show(interaction, boards.resign_question(match, interaction.user.id))

    @handles(Action.RESIGN)
    async def confirm_resign(self, interaction: Interaction, match_id: int, started: int) -> None:
        result = await self.referee.do(endings.resign, actor(interaction), match_id, bool(started))
        if isinstance(result, Match):
            question = boards.resign_question(result, interaction.user.id)
            await show(interaction, question.under("The game has just started."))
        else:
            receipt = Post("You resigned." if started else "You called the game off.")
            await self.courier.deliver(result, interaction, receipt)

    @handles(Action.DISMISS)
    async def dismiss(self, interaction: Interaction) -> None:
        await show(interaction, Post("Nothing changed."))

    @handles(Action.CLAIM)
    async def claim(self, interaction: Interaction, match_id: int) -> None:
        news = await self.referee.do(endings.claim, actor(interaction), match_id)
        await self.courier.deliver(news, interaction)

    @handles(Action.WAIT)
    async def keep_waiting(self, interaction: Interaction, match_id: int) -> None:
        await self.referee.do(endings.keep_waiting, actor(interaction), match_id)
        await tell(interaction, Post("The game stays open. You can claim the win until they fire."))
