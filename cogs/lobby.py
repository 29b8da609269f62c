"""/challenge and its buttons, Rematch, and /games."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord import Interaction, app_commands

from bot.chat.channels import check_can_post, open_thread
from bot.chat.cog import FeatureCog
from bot.chat.controls import handles, named_by, picked
from bot.chat.delivery.answers import Answer, News
from bot.chat.delivery.kinds import DELIVERIES, Delivery
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.options import command_with
from bot.chat.post import Post
from bot.chat.rates import COMMANDS, UNLIMITED
from bot.chat.replies import SEND_FAILURES, redraw_or_reply, reply
from bot.chat.requests import actor_of
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.hooks import ON_PROGRESS
from bot.features.duel.messages.endings import WRAP_UP_EXTRAS
from bot.features.duel.messages.words import plain_name
from bot.features.duel.model import Match, Pace, Terms
from bot.features.lobby import service, store
from bot.features.lobby.messages import challenge, defaults, games
from bot.features.lobby.messages.challenge import Action
from bot.features.lobby.messages.options import OPTIONS, challenge_options, read_offer
from bot.features.lobby.refusals import SLOW_MODE, THREAD_IS_SLOW, NeedsThread
from bot.features.lobby.service import Message
from bot.features.server.messages.settings import SERVER_SETTINGS
from bot.game.rules import RULE_SETS, Rules
from bot.language import phrase

T = TypeVar("T")
_SLOW_SECONDS = 4


class Lobby(FeatureCog):
    wiring = (
        DELIVERIES.add(
            Message.CHALLENGE, Delivery(challenge.posted, unseen=service.take_back, kept=True)
        ),
        DELIVERIES.add(Message.DECLINED, Delivery(challenge.declined)),
        ON_PROGRESS.add(service.update_challenge),
        WRAP_UP_EXTRAS.add(challenge.rematch_button),
        SERVER_SETTINGS.add(defaults.RULES),
        SERVER_SETTINGS.add(defaults.PACE),
        SERVER_SETTINGS.add(defaults.THREADS),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/games` all your games"))),
    )

    async def cog_load(self) -> None:
        options = challenge_options(self.runner.hooks.each(OPTIONS))
        about = phrase("Start a game of Battleship")
        self.bot.tree.add_command(command_with("challenge", about, options, self.challenge))

    async def challenge(self, interaction: Interaction, chosen: dict[str, Any]) -> None:
        usual = await self.runner.read(store.defaults, actor_of(interaction).guild_id)
        offer = read_offer(interaction, chosen, usual)
        await _check_venue(interaction, offer.terms)
        await self._with_room(interaction, service.challenge, offer)

    @handles(Action.ACCEPT)
    async def accept(self, interaction: Interaction, match_id: int, terms_mark: int) -> None:
        await self._with_room(interaction, service.accept, service.Shown(match_id, terms_mark))

    @handles(Action.SET_RULES, COMMANDS)
    async def set_rules(self, interaction: Interaction, match_id: int) -> None:
        rules = RULE_SETS[named_by(picked(interaction)[0], RULE_SETS)]
        await self._change_terms(interaction, match_id, rules, None)

    @handles(Action.SET_PACE, COMMANDS)
    async def set_pace(self, interaction: Interaction, match_id: int) -> None:
        pace = named_by(picked(interaction)[0], Pace)
        match = await self.read(interaction, service.changeable, match_id)
        channel = self.bot.get_channel(match.channel_id)
        _check_slow_mode(channel, match.terms._replace(pace=pace))
        await self._change_terms(interaction, match_id, None, pace)

    async def _change_terms(
        self, interaction: Interaction, match_id: int, rules: Rules | None, pace: Pace | None
    ) -> None:
        audience, actor = self.audience(interaction), actor_of(interaction)
        card = News(lambda tx: games.opened_game(tx, actor, match_id, audience))
        await self.act(interaction, service.change_terms, match_id, rules, pace, answer=card)

    @handles(Action.DECLINE)
    async def decline(self, interaction: Interaction, match_id: int) -> None:
        say = language_of(interaction)
        await self.act(
            interaction, service.decline, match_id, answer=Post(say("Challenge declined."))
        )

    @handles(Action.WITHDRAW)
    async def withdraw(self, interaction: Interaction, match_id: int) -> None:
        say = language_of(interaction)
        await self.act(
            interaction, service.withdraw, match_id, answer=Post(say("Challenge withdrawn."))
        )

    @handles(Action.REMATCH, COMMANDS)
    async def rematch(self, interaction: Interaction, match_id: int) -> None:
        terms = await self.read(interaction, service.rematch_terms, match_id)
        await _check_venue(interaction, terms)
        await self._with_room(interaction, service.rematch, match_id)

    @app_commands.command(description=phrase("List your games and challenges"), extras=UNLIMITED)
    async def games(self, interaction: Interaction) -> None:
        say = language_of(interaction)
        await reply(interaction, await self.read(interaction, games.game_list, say))

    @handles(Action.OPEN_GAME)
    async def open_game(self, interaction: Interaction) -> None:
        [match_id], audience = picked(interaction), self.audience(interaction)
        post = await self.read(interaction, games.opened_game, match_id, audience)
        await redraw_or_reply(interaction, post)

    async def _with_room(
        self,
        interaction: Interaction,
        case: Callable[[Transaction, Actor, T, int | None], Match],
        subject: T,
    ) -> None:
        """Run a use case that may start a game, making a thread for it if it asks for one."""

        def told(match: Match) -> Answer:
            return challenge.accepted(match, language_of(interaction)) or News()

        async def attempt(thread_id: int | None) -> Match | NeedsThread:
            try:
                return await self.act(interaction, case, subject, thread_id, answer=told)
            except NeedsThread as need:
                return need

        if isinstance(need := await attempt(None), NeedsThread):
            await interaction.response.defer(ephemeral=True)
            opening = self._in_thread(interaction, need.match, attempt)
            if opened := await _with_word_if_slow(interaction, opening):
                await _invite(*opened)

    async def _in_thread(
        self,
        interaction: Interaction,
        match: Match,
        attempt: Callable[[int | None], Awaitable[Match | NeedsThread]],
    ) -> tuple[discord.Thread, Match] | None:
        # Asking again under the lock keeps two people who accept at once from making two threads.
        async with self.locks[match.user_ids[0]]:
            if not isinstance(need := await attempt(None), NeedsThread):
                return None
            say = language_of(interaction, shared=True)
            one, another = (plain_name(player, say) for player in need.match.players)
            name = say("{one} vs {another}", one=one, another=another)
            if not (thread := await open_thread(self.bot, match.channel_id, name)):
                usual = await self.runner.read(store.defaults, match.guild_id)
                if need.running or not usual.threads:
                    raise service.no_room(need.running)
                # A server's liking for threads is no reason to refuse a game.
                if isinstance(need := await attempt(match.channel_id), NeedsThread):
                    raise service.no_room(need.running)
                return None
            await attempt(thread.id)
            return thread, need.match


async def _invite(thread: discord.Thread, match: Match) -> None:
    with suppress(*SEND_FAILURES):
        for user_id in match.user_ids:
            await thread.add_user(discord.Object(user_id))


async def _with_word_if_slow(interaction: Interaction, opening: Coroutine[Any, Any, T]) -> T:
    """discord.py sleeps through a rate limit, which for threads can be minutes."""
    task, say = asyncio.create_task(opening), language_of(interaction)
    try:
        if not (await asyncio.wait([task], timeout=_SLOW_SECONDS))[0]:
            with suppress(*SEND_FAILURES):
                await reply(interaction, Post(say(THREAD_IS_SLOW)))
        return await task
    finally:
        task.cancel()


async def _check_venue(interaction: Interaction, terms: Terms) -> None:
    await check_can_post(interaction)
    _check_slow_mode(interaction.channel, terms)


def _check_slow_mode(channel: object, terms: Terms) -> None:
    hurried = terms.pace in (Pace.BLITZ, Pace.LIVE) and not (terms.thread or terms.level)
    if hurried and getattr(channel, "slowmode_delay", 0) > terms.pace.turn_seconds / 5:
        raise Refused(SLOW_MODE)
