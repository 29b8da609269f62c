"""/fire, and firing by taps."""

from discord import Interaction, app_commands

from bot.game.squares import squares_in
from bot.referee import shots
from bot.referee.results import Refused, Why
from bot.ui import aiming
from bot.ui.controls import Action, handles, picked
from bot.ui.post import Post, show, tell
from cogs.base import FREE, RefereeCog, actor


class Shots(RefereeCog):
    @app_commands.command(description="Fire at a square", extras=FREE)
    @app_commands.describe(square="Like D5. For a salvo, all your squares: A1 B2 C3")
    async def fire(self, interaction: Interaction, square: str) -> None:
        news = await self.referee.do(shots.fire, actor(interaction), square)
        await self.courier.deliver(news, interaction)

    @fire.autocomplete("square")
    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            scene = await self.referee.ask(shots.aim, actor(interaction), None)
        except Refused as refusal:
            remark = "not your turn" if refusal.why is Why.NOT_YOUR_TURN else "no game under way"
            return [aiming.as_typed(typed, remark)]
        return aiming.suggestions(scene.view, typed)

    @handles(Action.AIM)
    async def aim(self, interaction: Interaction, match_id: int, moves: int | None = None) -> None:
        scene = await self.referee.ask(shots.aim, actor(interaction), match_id, moves)
        if scene.match.rules.salvo:
            await tell(interaction, aiming.volley_panel(scene))
        else:
            await interaction.response.send_modal(aiming.aim_form(scene))

    @handles(Action.FIRE)
    async def fire_aimed(self, interaction: Interaction, match_id: int, moves: int) -> None:
        squares = [aiming.read_aim_form(interaction)]
        news = await self.referee.do(shots.fire_aimed, actor(interaction), match_id, moves, squares)
        await self.courier.deliver(news, interaction)

    @handles(Action.VOLLEY)
    async def aim_volley(
        self, interaction: Interaction, match_id: int, moves: int, row: int, aimed: int
    ) -> None:
        scene = await self.referee.ask(shots.aim, actor(interaction), match_id, moves)
        await show(interaction, aiming.volley_panel(scene, row, aimed))

    @handles(Action.VOLLEY_ROW)
    async def pick_row(
        self, interaction: Interaction, match_id: int, moves: int, aimed: int
    ) -> None:
        await self.aim_volley(interaction, match_id, moves, picked(interaction)[0], aimed)

    @handles(Action.FIRE_VOLLEY)
    async def fire_volley(
        self, interaction: Interaction, match_id: int, moves: int, aimed: int
    ) -> None:
        squares = squares_in(aimed)
        news = await self.referee.do(shots.fire_aimed, actor(interaction), match_id, moves, squares)
        await self.courier.deliver(news, interaction, receipt=Post("Volley fired."))
