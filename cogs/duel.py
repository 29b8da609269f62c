"""/fire, /board and /resign, firing by taps, and what to do when time is up."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

import discord
from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.delivery.answers import Answer, News
from bot.chat.delivery.kinds import DELIVERIES, ON_CHANNEL_GONE, ON_MESSAGE_GONE, Delivery
from bot.chat.failures import EXPLAINERS
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.rates import UNLIMITED
from bot.chat.replies import redraw_or_reply, reply
from bot.chat.requests import actor_of, place_of
from bot.core.faults import CHECKUPS
from bot.core.people import ERASE, EXPORT, LEAVE
from bot.core.restores import ON_RESTORED
from bot.core.timers import FINAL, TIMERS
from bot.core.transaction import Transaction
from bot.core.unseen import CATCH_UP
from bot.core.uptime import ON_TIME_LOST
from bot.core.venues import Place
from bot.features.duel import refusals
from bot.features.duel.messages import explanations, private, targets, turns
from bot.features.duel.messages.announcing import board_news, news
from bot.features.duel.messages.buttons import Action
from bot.features.duel.messages.endings import ending, last_word, truce, wrap_up
from bot.features.duel.messages.words import as_player
from bot.features.duel.model import Match, Message, Timer
from bot.features.duel.service import (
    boards,
    clocks,
    delivery,
    endings,
    missed,
    people,
    restoring,
    scenes,
    shots,
    truces,
)
from bot.game.squares import squares_in
from bot.language import phrase

# Seconds that a shot waits for word that its row has opened. After that, its board is posted anew.
_BEHIND_A_ROW = 0.25


class Duel(FeatureCog):
    wiring = (
        TIMERS.add(Timer.LAPSE, endings.lapse),
        TIMERS.add(Timer.NUDGE, clocks.nudge),
        TIMERS.add(Timer.REMIND, clocks.remind),
        TIMERS.add(Timer.TIME_UP, endings.call_time),
        TIMERS.add(Timer.ABANDON, endings.abandon),
        FINAL.add(Timer.LAPSE),
        FINAL.add(Timer.TIME_UP),
        ON_TIME_LOST.add(clocks.give_back),
        ON_RESTORED.add(restoring.show_again),
        CATCH_UP.add(missed.catch_up_asker),
        DELIVERIES.add(Message.TURN, board_news(turns.turn)),
        DELIVERIES.add(Message.NUDGE, board_news(turns.nudge)),
        DELIVERIES.add(Message.BOARD, board_news(turns.board_again)),
        DELIVERIES.add(Message.SUMMONS, news(turns.summons, delivery.summons_arrived)),
        DELIVERIES.add(Message.REMINDER, board_news(turns.reminder)),
        DELIVERIES.add(Message.TIME_UP, news(turns.time_up, delivery.board_arrived)),
        DELIVERIES.add(Message.SHRINK, Delivery(turns.shrunk, boards.shrunk, boards.shrunk)),
        DELIVERIES.add(Message.TRUCE, news(truce, kept=True)),
        DELIVERIES.add(Message.ENDING, news(ending, delivery.ending_arrived, last=True)),
        DELIVERIES.add(Message.WRAP_UP, news(wrap_up, last=True, kept=True)),
        DELIVERIES.add(Message.LAST_WORD, Delivery(last_word)),
        ON_CHANNEL_GONE.add(endings.close_channel),
        ON_MESSAGE_GONE.add(boards.replace_deleted),
        EXPLAINERS.add(refusals.RefusedAbout, explanations.about_match),
        EXPLAINERS.add(refusals.NotAPlayer, explanations.not_a_player),
        EXPLAINERS.add(refusals.StaleAim, explanations.stale_aim),
        EXPORT.add(people.export_names),
        LEAVE.add(people.leave),
        ERASE.add(people.erase),
        CHECKUPS.add(scenes.checkup),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/board` your own copy of the board"))),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/resign` give up or call it off"))),
    )

    @app_commands.command(description=phrase("Fire at a square"), extras=UNLIMITED)
    @app_commands.describe(square=phrase("Like D5"))
    async def fire(self, interaction: Interaction, square: str) -> None:
        say = language_of(interaction)
        await self.act(interaction, targets.fire, square, say, answer=partial(_shot, interaction))

    @fire.autocomplete("square")
    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.read(interaction, targets.suggest, typed, language_of(interaction))

    @handles(Action.ROW)
    async def open_row(self, interaction: Interaction, match_id: int, moves: int, row: int) -> None:
        await self.aim_volley(interaction, match_id, moves, row, 0)

    @handles(Action.VOLLEY)
    async def aim_volley(
        self, interaction: Interaction, match_id: int, moves: int, row: int, aimed: int
    ) -> None:
        if await self._caught_up(interaction, match_id, moves):
            return
        choice = ((match_id, moves), row, aimed, self.audience(interaction))
        assert interaction.message
        with self.bot.courier.unconfirmed.editing(interaction.message.id):
            async with self._shrinking_strays(interaction, moves):
                drawn = await self.write(interaction, private.aiming, *choice)
            if isinstance(drawn, Post):
                await redraw_or_reply(interaction, drawn)
            elif drawn.post:
                await interaction.response.edit_message(**drawn.post.fields())
                self.bot.courier.tokens.keep(drawn.message_id, interaction)

    @handles(Action.SHOOT)
    async def shoot(self, interaction: Interaction, match_id: int, moves: int, square: int) -> None:
        await self.fire_volley(interaction, match_id, moves, 1 << square)

    @handles(Action.FIRE_VOLLEY)
    async def fire_volley(
        self, interaction: Interaction, match_id: int, moves: int, aimed: int
    ) -> None:
        assert interaction.message
        await self.bot.courier.unconfirmed.wait_for(interaction.message.id, _BEHIND_A_ROW)
        if await self._caught_up(interaction, match_id, moves):
            return
        shot = (match_id, moves, squares_in(aimed))
        async with self._shrinking_strays(interaction, moves):
            await self.act(
                interaction, shots.fire_tapped, *shot, answer=partial(_shot, interaction)
            )

    async def _caught_up(self, interaction: Interaction, match_id: int, moves: int) -> bool:
        """Among friends, a board that is out of date answers with the game as it stands."""
        if place_of(interaction) is not Place.FRIENDS or not actor_of(interaction).message_id:
            return False
        if is_stale := await self.read(interaction, missed.is_out_of_step, match_id, moves):
            await self._catch_up(interaction, match_id)
        return is_stale

    async def _catch_up(self, interaction: Interaction, match_id: int) -> None:
        """With what the chat has missed, or else with a private copy."""
        copy = _copy(interaction, match_id)
        await self.act(interaction, missed.catch_up, match_id, answer=News(copy))

    @asynccontextmanager
    async def _shrinking_strays(self, interaction: Interaction, moves: int) -> AsyncIterator[None]:
        try:
            yield
        except refusals.StrayBoard as stray:
            assert interaction.message
            where = (stray.match, interaction.message.id, moves)
            await self.runner.write(boards.retire_stray, *where)
            raise

    @app_commands.command(description=phrase("Your own copy of the board, or a player's game"))
    @app_commands.describe(player=phrase("Whose game. Yours unless you choose"))
    async def board(self, interaction: Interaction, player: discord.User | None = None) -> None:
        whose, say = as_player(interaction, player) if player else None, language_of(interaction)
        await reply(interaction, await self.read(interaction, targets.board, whose, say))

    @handles(Action.AIM)
    async def my_board(self, interaction: Interaction, match_id: int) -> None:
        if place_of(interaction) is Place.FRIENDS:
            await self._catch_up(interaction, match_id)
            return
        post = await self.read(interaction, private.my_board, match_id, language_of(interaction))
        await redraw_or_reply(interaction, post._replace(is_panel=False))

    @handles(Action.MY_OCEAN)
    async def my_ocean(self, interaction: Interaction, match_id: int) -> None:
        post = await self.read(interaction, private.my_ocean, match_id, language_of(interaction))
        await redraw_or_reply(interaction, post)

    @app_commands.command(description=phrase("Give up your game, or call it off"), extras=UNLIMITED)
    async def resign(self, interaction: Interaction) -> None:
        await self.ask_resign(interaction)

    @handles(Action.ASK_RESIGN)
    async def ask_resign(self, interaction: Interaction, match_id: int | None = None) -> None:
        say = language_of(interaction)
        question = await self.read(interaction, targets.resign_question, match_id, say)
        await redraw_or_reply(interaction, question)

    @handles(Action.RESIGN)
    async def confirm_resign(self, interaction: Interaction, match_id: int, started: int) -> None:
        say = language_of(interaction)

        def told(just_started: Match | None) -> Post:
            if just_started:
                question = private.resign_question(just_started, actor_of(interaction), say)
                return question.under(say("The game has just started."))
            return Post(say("You resigned.") if started else say("You called the game off."))

        await self.act(interaction, endings.resign, match_id, bool(started), answer=told)

    @handles(Action.OFFER_TRUCE)
    async def offer_truce(self, interaction: Interaction, match_id: int) -> None:
        say = language_of(interaction)
        asked, agreed = say("I've asked them."), say("You both offered, so the game is off.")
        await self.act(
            interaction,
            truces.offer,
            match_id,
            answer=lambda open_: Post(asked if open_ else agreed),
        )

    @handles(Action.AGREE)
    async def agree(self, interaction: Interaction, match_id: int) -> None:
        await self.act(interaction, truces.agree, match_id, answer=News())

    @handles(Action.CLAIM)
    async def claim(self, interaction: Interaction, match_id: int) -> None:
        await self.act(interaction, endings.claim, match_id, answer=News())

    @handles(Action.WAIT)
    async def keep_waiting(self, interaction: Interaction, match_id: int) -> None:
        await self.write(interaction, endings.keep_waiting, match_id)
        say = language_of(interaction)
        post = Post(say("The game stays open. You can claim the win until they fire."))
        await reply(interaction, post)


def _shot(interaction: Interaction, fired_in: Match | Post) -> Answer:
    """One that was not fired from the live board or its channel gets a private copy."""
    if isinstance(fired_in, Post):
        return fired_in
    by_ear = private.plays_by_ear(fired_in, interaction.user.id)
    return News(_copy(interaction, fired_in.id), in_private=by_ear)


def _copy(interaction: Interaction, match_id: int) -> Callable[[Transaction], Post]:
    return lambda tx: private.my_board(
        tx, actor_of(interaction), match_id, language_of(interaction)
    )
