"""/history, /replay, /stats and /leaderboard."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

import discord
from cachetools import TTLCache
from discord import Interaction, app_commands

from bot.chat.client import BattleshipBot
from bot.chat.cog import FeatureCog
from bot.chat.controls import button, handles, picked
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.members import MOST_IDS, still_in
from bot.chat.menu import MENU_BUTTONS
from bot.chat.post import Attachment, Post
from bot.chat.rates import COMMANDS, FILES, MAKES_A_FILE, Limit
from bot.chat.replies import SEND_FAILURES, redraw_or_reply, reply
from bot.chat.requests import is_me
from bot.core.jobs import JOBS
from bot.core.people import ERASE, EXPORT
from bot.core.time import HOUR
from bot.drawing.pictures.oceans import alt_text, animation
from bot.features.duel.hooks import EXPORT_GAME, ON_ENDING
from bot.features.duel.messages.endings import WRAP_UP_EXTRAS, finish_of
from bot.features.duel.messages.words import as_player, game_heading
from bot.features.duel.model import THE_COMPUTER, Player
from bot.features.records.hooks import Chore
from bot.features.records.messages import Action
from bot.features.records.messages.choosing import (
    WHICH_GAME,
    GameNumber,
    is_shared,
    suggest_games,
    think_about,
)
from bot.features.records.messages.history import history_page, past_game
from bot.features.records.messages.stats import career_text, leaderboard_text, rivalry_text
from bot.features.records.messages.wrap_up import score_and_ratings
from bot.features.records.model import Leaderboard
from bot.features.records.service import history, ratings, voiding
from bot.language import phrase

_PLAYER = phrase("Whose. Yours unless you choose")
_MOST_IN_LINE = 8
# For the whole bot. A gateway takes 120 requests a minute, and the clocks need some of them.
_LOOKUPS = Limit("member lookups", 40)
_LOOKUP_SECONDS = 1


class Records(FeatureCog):
    wiring = (
        ON_ENDING.add(ratings.note_result),
        WRAP_UP_EXTRAS.add(score_and_ratings),
        EXPORT.add(ratings.export),
        EXPORT_GAME.add(ratings.export_change),
        ERASE.add(ratings.erase),
        JOBS.add(voiding.RATE_AGAIN, voiding.rate_again),
        MENU_BUTTONS.add(lambda me, say: button(say("History"), Action.HISTORY, me.id, 0)),
        HELP.add(HelpLine(Section.AFTERWARDS, phrase("`/replay` watch it again"))),
        HELP.add(HelpLine(Section.AFTERWARDS, phrase("`/history` `/stats` `/leaderboard`"))),
    )

    def __init__(self, bot: BattleshipBot) -> None:
        super().__init__(bot)
        self._places_in_line = asyncio.Semaphore(_MOST_IN_LINE)
        self._doing_chores = asyncio.Lock()
        self._leavers: TTLCache[int, set[int]] = TTLCache(1_000, HOUR, bot.runner.clock)

    @app_commands.command(description=phrase("Finished games, each with its replay and review"))
    @app_commands.describe(player=_PLAYER)
    async def history(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self.turn_page(interaction, (player or interaction.user).id, 0)

    @handles(Action.HISTORY, COMMANDS)
    async def turn_page(self, interaction: Interaction, player_id: int, page: int) -> None:
        player = THE_COMPUTER if is_me(interaction, player_id) else Player(player_id, "")
        found = await self.read(interaction, history.page_of, player, page)
        await redraw_or_reply(interaction, history_page(found, player_id, language_of(interaction)))

    @handles(Action.LOOK_BACK, COMMANDS)
    async def look_back(self, interaction: Interaction) -> None:
        [match_id], say = picked(interaction), language_of(interaction)
        await reply(interaction, await self.read(interaction, past_game, match_id, say))

    @app_commands.command(description=phrase("Watch a finished game again"), extras=MAKES_A_FILE)
    @app_commands.describe(game=WHICH_GAME)
    @app_commands.autocomplete(game=suggest_games)
    async def replay(self, interaction: Interaction, game: GameNumber | None = None) -> None:
        await self.show_replay(interaction, await self.read(interaction, history.game_meant, game))

    @handles(Action.REPLAY, FILES)
    async def show_replay(self, interaction: Interaction, match_id: int) -> None:
        scene = await self.read(interaction, history.finished_game, match_id)
        await think_about(interaction, scene.match)
        say = language_of(interaction, shared=is_shared(interaction, scene.match))
        finish = finish_of(scene, say)
        gif = await self.runner.workers.reports.run(animation, finish, say)
        described = " ".join([say("Each shot lands in turn."), alt_text(finish, say)])
        file = Attachment(f"replay-{scene.match.number}.gif", gif, described)
        await reply(interaction, Post(game_heading(scene.match, say), files=[file]))

    @app_commands.command(description=phrase("Wins, streaks and aim"))
    @app_commands.describe(player=_PLAYER, versus=phrase("Only the games against this player"))
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        versus: discord.User | None = None,
    ) -> None:
        who = as_player(interaction, player or interaction.user)
        say = language_of(interaction, shared=True)
        if versus:
            pair = (who, as_player(interaction, versus))
            text = rivalry_text(pair, await self.read(interaction, history.rivalry, *pair), say)
            await reply(interaction, Post(text), shared=True)
            return
        # Looked for first, so that no line is left waiting for work that ended in between.
        chores = await self.read(interaction, history.career_chores, who)
        text = await self.read(interaction, career_text, who, say)
        await reply(interaction, Post(text), shared=True)
        if chores and await self._did(chores):
            post = Post(await self.read(interaction, career_text, who, say))
            with suppress(*SEND_FAILURES):
                await interaction.edit_original_response(**post.fields())

    async def _did(self, chores: Sequence[Chore]) -> bool:
        """One player's at a time. If too many are waiting, these are left for the next /stats."""
        if self._places_in_line.locked():
            return False
        async with self._places_in_line, self._doing_chores:
            for chore in chores:
                await chore(self.runner)
        return True

    @app_commands.command(description=phrase("This server's players, by rating"))
    @app_commands.describe(season=phrase("Which season. The present one unless you choose"))
    async def leaderboard(
        self, interaction: Interaction, season: app_commands.Range[int, 1, 10**6] | None = None
    ) -> None:
        board = await self.read(interaction, history.leaderboard, season)
        if interaction.guild and board.season == board.latest:
            board = await self._without_leavers(interaction.guild, board)
        text = leaderboard_text(board, interaction.user.id, language_of(interaction, shared=True))
        await reply(interaction, Post(text), shared=True)

    async def _without_leavers(self, guild: discord.Guild, board: Leaderboard) -> Leaderboard:
        """If Discord cannot be asked just now, its last answer will do."""
        ids = [each.player.id or 0 for each in board.standings[:MOST_IDS]]
        may_ask = ids and not self.bot.rates.excess(_LOOKUPS, 0)
        if may_ask and (here := await still_in(guild, ids, _LOOKUP_SECONDS)) is not None:
            self._leavers[guild.id] = set(ids) - here
        gone = self._leavers.get(guild.id, set())
        return board._replace(standings=[it for it in board.standings if it.player.id not in gone])
