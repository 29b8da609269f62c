"""/review, and the steps of its lessons."""

from discord import Interaction, app_commands

from bot.chat.client import BattleshipBot
from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.rates import COMMANDS, FILES, MAKES_A_FILE, Limit
from bot.chat.replies import redraw_or_reply, reply, think
from bot.chat.requests import place_of
from bot.computer.findings import Findings
from bot.core.refusals import OUT_OF_DATE, Refused
from bot.core.venues import Place
from bot.features.duel.hooks import EXPORT_GAME
from bot.features.records.hooks import CAREER_CHORES, CAREER_LINES
from bot.features.records.messages.choosing import WHICH_GAME, GameNumber, is_shared, suggest_games
from bot.features.records.messages.history import LOOK_BACK
from bot.features.records.service.history import finished_game, game_meant
from bot.features.review.messages import lessons
from bot.features.review.messages.buttons import NO_PICK, Action, review_button
from bot.features.review.messages.picture import odds_picture
from bot.features.review.messages.summary import summary, whose_shots
from bot.features.review.messages.trend import aim_lines
from bot.features.review.model import MATCHES, Study, Subject
from bot.features.review.service import studies, trend
from bot.game.squares import SQUARES
from bot.language import phrase

# Each may draw a picture or judge a game, but one review has several of them.
_STEPS = Limit("review steps", 30)


class Review(FeatureCog):
    wiring = (
        LOOK_BACK.add(review_button),
        CAREER_LINES.add(aim_lines),
        CAREER_CHORES.add(trend.catching_up),
        EXPORT_GAME.add(studies.export),
        HELP.add(HelpLine(Section.AFTERWARDS, phrase("`/review` good, or just lucky?"))),
    )

    def __init__(self, bot: BattleshipBot) -> None:
        super().__init__(bot)
        self._judge = studies.Judge(self.runner)

    @app_commands.command(
        description=phrase("Good or lucky? Learn from a finished game"), extras=MAKES_A_FILE
    )
    @app_commands.describe(game=WHICH_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def review(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        await self.open_match(interaction, await self.read(interaction, game_meant, game))

    @handles(Action.REVIEW, FILES)
    async def open_match(self, interaction: Interaction, match_id: int) -> None:
        match = (await self.read(interaction, finished_game, match_id)).match
        if (side := match.side_of(interaction.user.id)) is None:
            await reply(interaction, whose_shots(match, language_of(interaction)))
            return
        shared = is_shared(interaction, match)
        await self._open(interaction, Subject(MATCHES, match_id, side), shared=shared)

    @handles(Action.REVIEW_HUNT, FILES)
    async def open_hunt(self, interaction: Interaction, source: int, subject_id: int) -> None:
        await self._open(interaction, Subject(source, subject_id, 0), shared=False)

    @handles(Action.SUMMARY, _STEPS)
    async def show_summary(
        self, interaction: Interaction, source: int, id_: int, side: int
    ) -> None:
        study, findings = await self._load(interaction, Subject(source, id_, side))
        await redraw_or_reply(interaction, summary(study, findings, language_of(interaction)))

    @handles(Action.LESSON, COMMANDS)
    async def show_lesson(
        self, interaction: Interaction, source: int, id_: int, side: int, index: int, row: int
    ) -> None:
        study, findings = await self._load(interaction, Subject(source, id_, side), index)
        say = language_of(interaction)
        await redraw_or_reply(interaction, lessons.question(study, findings, index, row, say))

    @handles(Action.ODDS, _STEPS)
    async def show_odds(
        self, interaction: Interaction, source: int, id_: int, side: int, index: int, square: int
    ) -> None:
        study, findings = await self._load(interaction, Subject(source, id_, side), index)
        say = language_of(interaction)
        lesson, picture = findings.lessons[index], None
        pick = None if square == NO_PICK else SQUARES[square]
        if not study.plain_text:
            await _ask_for_time(interaction)
            chart = lessons.chart_before(study, lesson)
            picture = await self.runner.workers.reports.run(odds_picture, chart, lesson, pick, say)
        await redraw_or_reply(interaction, lessons.odds(study, findings, index, pick, picture, say))

    async def _open(self, interaction: Interaction, subject: Subject, *, shared: bool) -> None:
        study = await self.read(interaction, studies.study_of, subject)
        await think(interaction, shared=shared)
        findings, say = await self._findings(study), language_of(interaction, shared=shared)
        others_read = shared and place_of(interaction) is not Place.BOT_DM
        await reply(interaction, summary(study, findings, say, shared=others_read))

    async def _load(
        self, interaction: Interaction, subject: Subject, lesson: int = -1
    ) -> tuple[Study, Findings]:
        study = await self.read(interaction, studies.study_of, subject)
        if not (findings := await self._judge.known(study)):
            await _ask_for_time(interaction)
            findings = await self._findings(study)
        if lesson >= len(findings.lessons):
            raise Refused(OUT_OF_DATE)
        return study, findings

    async def _findings(self, study: Study) -> Findings:
        async with self.locks[hash(study.subject)]:
            return await self._judge.findings(study)


async def _ask_for_time(interaction: Interaction) -> None:
    """A private step stays until it is redrawn. A shared one gets a private placeholder."""
    if interaction.response.is_done():
        return
    in_dm = place_of(interaction) is Place.BOT_DM
    if in_dm or (interaction.message and interaction.message.flags.ephemeral):
        await interaction.response.defer()
    else:
        await think(interaction)
