"""/review."""

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.post import Attachment, Post
from bot.chat.rates import FILES, MAKES_A_FILE
from bot.chat.replies import reply
from bot.chat.requests import language_of
from bot.features.duel.hooks import EXPORT_GAME
from bot.features.duel.messages.words import plain_name
from bot.features.records.messages.choosing import (
    WHICH_GAME,
    GameNumber,
    suggest_games,
    think_about,
)
from bot.features.records.messages.history import LOOK_BACK
from bot.features.records.service.history import finished_game, game_meant
from bot.features.review import service
from bot.features.review.messages.picture import review_picture
from bot.features.review.messages.text import Action, review_alt_text, review_button, review_text
from bot.language import phrase


class Review(FeatureCog):
    wiring = (
        LOOK_BACK.add(review_button),
        EXPORT_GAME.add(service.export),
        HELP.add(HelpLine(Section.AFTERWARDS, phrase("`/review` good, or just lucky?"))),
    )

    @app_commands.command(
        description=phrase("Good or lucky? Judge each shot of a finished game"), extras=MAKES_A_FILE
    )
    @app_commands.describe(game=WHICH_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def review(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        await self.show(interaction, await self.read(interaction, game_meant, game))

    @handles(Action.REVIEW, FILES)
    async def show(self, interaction: Interaction, match_id: int) -> None:
        scene, say = await self.read(interaction, finished_game, match_id), language_of(interaction)
        match, draw = scene.match, self.referee.workers.reports.run
        await think_about(interaction, match)
        async with self.locks[match.id]:
            review = await service.review_of(self.referee, scene)
        names = [plain_name(player, say) for player in match.players]
        picture = await draw(review_picture, names, scene.view, review, say)
        file = Attachment(
            f"review-{match.number}.png", picture, review_alt_text(scene, review, say)
        )
        await reply(interaction, Post(review_text(match, review, say), files=[file]))
