"""What every feature's cog is built on."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar, TypeVarTuple

from discord import Interaction
from discord.ext import commands

from bot.chat.client import BattleshipBot
from bot.chat.delivery.answers import Answer, act
from bot.chat.delivery.kinds import Audience, audience_in
from bot.chat.languages import language_of
from bot.chat.locks import Locks
from bot.chat.requests import actor_of
from bot.core.actor import Actor
from bot.core.hooks import Wire
from bot.core.transaction import Transaction

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class FeatureCog(commands.Cog):
    """A feature's commands and controls: each parses, runs one use case, and presents."""

    # What the feature adds to timers, the outbox and other features.
    wiring: ClassVar[Sequence[Wire]] = ()

    def __init__(self, bot: BattleshipBot) -> None:
        self.bot = bot
        self.runner = bot.runner
        self.locks = Locks()

    async def read(
        self, interaction: Interaction, case: Callable[[Transaction, Actor, *Ts], T], *args: *Ts
    ) -> T:
        return await self.runner.read(case, actor_of(interaction), *args)

    async def write(
        self, interaction: Interaction, case: Callable[[Transaction, Actor, *Ts], T], *args: *Ts
    ) -> T:
        """The caller answers the interaction. Anything owed is posted."""
        return await self.runner.write(case, actor_of(interaction), *args)

    async def act(
        self,
        interaction: Interaction,
        case: Callable[[Transaction, Actor, *Ts], T],
        *args: *Ts,
        answer: Answer | Callable[[T], Answer],
    ) -> T:
        """Write, and answer. The answer may depend on the use case's result."""
        actor = actor_of(interaction)
        return await act(self.bot, interaction, lambda tx: case(tx, actor, *args), answer)

    def audience(self, interaction: Interaction) -> Audience:
        return audience_in(self.bot, interaction.channel_id, language_of(interaction))
