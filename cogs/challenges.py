"""/challenge, its card's buttons, and Rematch."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Final, TypeVar

import discord
from discord import ChannelType, Interaction, app_commands
from discord.app_commands import Choice

from bot.game.cards import DeckLabel
from bot.game.match import ANYONE, THE_COMPUTER, Level, Match, Pace, Player, Terms
from bot.game.rules import RULE_SETS, Naming, Repeats, Shots
from bot.game.ships import FLEETS
from bot.referee import challenges, upkeep
from bot.referee.results import NeedsThread, Refused, Why
from bot.render.rules import LEVELS, SUMMARIES, TURN_TIMES
from bot.render.words import counted, plain_name
from bot.ui import permissions
from bot.ui.challenge_card import place_button
from bot.ui.controls import Action, handles
from bot.ui.gate import Cost
from bot.ui.post import SEND_FAILURES, Post, tell
from bot.ui.venues import check_venue
from cogs.base import RULE_CHOICES, RefereeCog, actor, as_player, suggest_decks

T = TypeVar("T")
_WEEK_IN_MINUTES: Final = 10080


def _choices(labels: Mapping[Any, str]) -> list[Choice[str]]:
    return [Choice(name=f"{value}: {label}", value=str(value)) for value, label in labels.items()]


class Challenges(RefereeCog):
    @app_commands.command(description="Start a game of Battleship")
    @app_commands.describe(
        opponent="A friend, or me for the computer. Leave it empty and anyone may accept",
        rules="The way to play. Classic unless you choose",
        pace="The time for each turn. 24 hours unless you choose",
        thread="Play in a thread of its own",
        level="Play the computer, at this level",
        cards="A deck of forfeit cards, drawn when a ship sinks",
        fleet="House rule: which ships",
        touching="House rule: may ships touch?",
        fire_again="House rule: fire again after a hit?",
        naming="House rule: when is a ship named?",
        shots="House rule: how many shots a turn?",
        repeats="House rule: what if a square is fired at twice?",
    )
    @app_commands.choices(
        rules=RULE_CHOICES,
        pace=_choices({pace: f"{time} a turn" for pace, time in TURN_TIMES.items()}),
        level=_choices(LEVELS),
        fleet=_choices({name: counted(len(ships), "ship") for name, ships in FLEETS.items()}),
        naming=_choices(
            {
                Naming.WHEN_SUNK: "a ship is named when it sinks",
                Naming.EVERY_HIT: "a ship is named on every hit",
                Naming.NEVER: "ships are never named",
            }
        ),
        shots=_choices(
            {
                Shots.ONE: "one shot a turn",
                Shots.SALVO: SUMMARIES["salvo"],
                Shots.SALVO_COUNT: SUMMARIES["salvo-count"],
            }
        ),
        repeats=_choices({Repeats.MISS: "it counts as a miss", Repeats.FORGIVE: "pick again"}),
    )
    @app_commands.autocomplete(cards=suggest_decks)
    async def challenge(
        self,
        interaction: Interaction,
        opponent: discord.User | None = None,
        rules: str = "classic",
        pace: str = Pace.RELAXED.value,
        thread: bool = False,
        level: str | None = None,
        cards: str | None = None,
        fleet: str | None = None,
        touching: bool | None = None,
        fire_again: bool | None = None,
        naming: str | None = None,
        shots: str | None = None,
        repeats: str | None = None,
    ) -> None:
        rival, agreed_level = self._opponent(interaction, opponent, level)
        agreed = RULE_SETS[rules].with_house_rules(
            fleet=fleet,
            touching=touching,
            fire_again=fire_again,
            naming=naming and Naming(naming),
            shots=shots and Shots(shots),
            repeats=repeats and Repeats(repeats),
        )
        terms = Terms(agreed, Pace(pace), thread, agreed_level, DeckLabel(cards) if cards else None)
        await check_venue(interaction, terms)
        challenge = partial(
            self.referee.do,
            challenges.challenge,
            actor(interaction),
            rival,
            terms,
            threads_allowed=permissions.threads_allowed(interaction),
        )
        await self.courier.deliver(await self._with_room(interaction, challenge), interaction)

    @handles(Action.ACCEPT)
    async def accept(self, interaction: Interaction, match_id: int) -> None:
        accept = partial(self.referee.do, challenges.accept, actor(interaction), match_id)
        news = await self._with_room(interaction, accept)
        receipt = Post("Accepted! Now place your ships.", [place_button(news.scene.match)])
        await self.courier.deliver(news, interaction, receipt)

    @handles(Action.DECLINE)
    async def decline(self, interaction: Interaction, match_id: int) -> None:
        news = await self.referee.do(challenges.decline, actor(interaction), match_id)
        await self.courier.deliver(news, interaction, Post("Challenge declined."))

    @handles(Action.WITHDRAW)
    async def withdraw(self, interaction: Interaction, match_id: int) -> None:
        news = await self.referee.do(challenges.withdraw, actor(interaction), match_id)
        await self.courier.deliver(news, interaction, Post("Challenge withdrawn."))

    @handles(Action.REMATCH, Cost.COMMAND)
    async def rematch(self, interaction: Interaction, match_id: int) -> None:
        terms = await self.referee.ask(challenges.rematch_terms, actor(interaction), match_id)
        await check_venue(interaction, terms)
        rematch = partial(
            self.referee.do,
            challenges.rematch,
            actor(interaction),
            match_id,
            threads_allowed=permissions.threads_allowed(interaction),
        )
        result = await self._with_room(interaction, rematch)
        if isinstance(result, Match):
            await self.accept(interaction, result.id)
            return
        await self.courier.deliver(result, interaction)
        if (await self.referee.ask(upkeep.current, match_id)).terms.deck and not terms.deck:
            await tell(interaction, Post("That deck is no longer here, so this one has no cards."))

    def _opponent(
        self, interaction: Interaction, user: discord.User | None, level: str | None
    ) -> tuple[Player, Level | None]:
        if user == self.bot.user or (user is None and (level or not interaction.guild_id)):
            return THE_COMPUTER, Level(level or Level.NORMAL)
        if user and user.bot:
            raise Refused(Why.BOT_CHALLENGE)
        if level:
            raise Refused(Why.LEVEL_WITH_FRIEND)
        if user and interaction.guild_id and not permissions.can_see_channel(user):
            raise Refused(Why.OPPONENT_NOT_HERE)
        return as_player(interaction, user) if user else ANYONE, None

    async def _with_room(self, interaction: Interaction, case: Callable[..., Awaitable[T]]) -> T:
        """Run a use case that starts a game, making a thread for it if it asks for one."""
        try:
            return await case()
        except NeedsThread as need:
            await interaction.response.defer(ephemeral=True)
            lock = self.locks[need.match.id]
        # Asking again under the lock keeps two people who accept at once from making two threads.
        async with lock:
            try:
                return await case()
            except NeedsThread as need:
                thread, challenger = await self._open_thread(need), need.match.players[0]
            result = await case(thread_id=thread.id)
        with suppress(*SEND_FAILURES):
            await tell(interaction, Post(f"Your game is in {thread.mention}."))
            for user_id in {interaction.user.id, challenger.id or interaction.user.id}:
                await thread.add_user(discord.Object(user_id))
        return result

    async def _open_thread(self, need: NeedsThread) -> discord.Thread:
        refusal = Refused(Why.CHANNEL_BUSY if need.running else Why.NO_THREADS, need.running)
        channel = self.bot.get_channel(need.match.channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise refusal
        try:
            return await channel.create_thread(
                name=" vs ".join(map(plain_name, need.match.players))[:100],
                type=ChannelType.news_thread if channel.is_news() else ChannelType.public_thread,
                slowmode_delay=0,
                auto_archive_duration=_WEEK_IN_MINUTES,
            )
        except discord.HTTPException:
            raise refusal from None
