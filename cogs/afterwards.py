"""/review and /replay."""

from discord import Interaction, app_commands

from bot.referee import records
from bot.referee.results import Scene
from bot.referee.reviews import review_of
from bot.render.pictures.replay import alt_text, animation
from bot.render.pictures.review import review_picture
from bot.render.review import review_alt_text, review_text
from bot.ui.challenge_card import game_heading
from bot.ui.controls import Action, handles
from bot.ui.gate import Cost
from bot.ui.history import game_choices
from bot.ui.post import Attachment, Post, tell
from cogs.base import FILE, RefereeCog, actor, as_player

_GAME = "Which finished game. Your last unless you choose"
GameNumber = app_commands.Range[int, 1, 10**15]


class Afterwards(RefereeCog):
    @app_commands.command(
        description="Good or lucky? Judge each shot of a finished game", extras=FILE
    )
    @app_commands.describe(game=_GAME)
    async def review(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        match_id = await self.referee.ask(records.game_meant, actor(interaction), game)
        await self.show_review(interaction, match_id)

    @app_commands.command(description="Watch a finished game again", extras=FILE)
    @app_commands.describe(game=_GAME)
    async def replay(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        match_id = await self.referee.ask(records.game_meant, actor(interaction), game)
        await self.show_replay(interaction, match_id)

    @review.autocomplete("game")
    @replay.autocomplete("game")
    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
        me = as_player(interaction, interaction.user)
        results = await self.referee.jot(records.history, actor(interaction), me)
        return game_choices(results, str(typed))

    @handles(Action.REVIEW, Cost.FILE)
    async def show_review(self, interaction: Interaction, match_id: int) -> None:
        scene = await self._start_work(interaction, match_id)
        match, view = scene.match, scene.view
        async with self.locks[match.id]:
            review = await review_of(self.referee, scene)
        picture = await self.referee.workers.reports.run(review_picture, match, view, review)
        file = Attachment(
            f"review-{match.number}.png", picture, review_alt_text(match, view, review)
        )
        await tell(interaction, Post(review_text(match, review), files=[file]))

    @handles(Action.REPLAY, Cost.FILE)
    async def show_replay(self, interaction: Interaction, match_id: int) -> None:
        match, view, _ = await self._start_work(interaction, match_id)
        gif = await self.referee.workers.reports.run(animation, match, view)
        described = f"Each shot lands in turn. {alt_text(match, view)}"
        file = Attachment(f"replay-{match.number}.gif", gif, described)
        await tell(interaction, Post(game_heading(match), files=[file]))

    async def _start_work(self, interaction: Interaction, match_id: int) -> Scene:
        """A command shares a game that was played here. A button, or any other game, is private."""
        scene = await self.referee.ask(records.finished_game, actor(interaction), match_id)
        here = scene.match.belongs_in(interaction.guild_id, interaction.channel_id)
        await interaction.response.defer(
            thinking=True, ephemeral=not here or bool(interaction.message)
        )
        return scene
