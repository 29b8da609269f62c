"""What every feature's cog is built on."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar, TypeVarTuple

from discord import Interaction
from discord.ext import commands

from bot.chat.announcers import Audience, audience_in
from bot.chat.answering import Answering, Receipt
from bot.chat.client import BattleshipBot
from bot.chat.languages import language_of
from bot.chat.locks import Locks
from bot.chat.post import Post
from bot.chat.requests import actor_of
from bot.core.actor import Actor
from bot.core.hooks import Wire
from bot.core.people import ON_REQUEST
from bot.core.transaction import Transaction

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class FeatureCog(commands.Cog):
    """A feature's commands and controls: each parses, runs one use case, and presents."""

    # What the feature adds to timers, the outbox and other features.
    wiring: ClassVar[Sequence[Wire]] = ()

    def __init__(self, bot: BattleshipBot) -> None:
        self.bot = bot
        self.referee = bot.referee
        self.locks = Locks()

    async def read(
        self, interaction: Interaction, case: Callable[[Transaction, Actor, *Ts], T], *args: *Ts
    ) -> T:
        return await self.referee.read(on_behalf_of(actor_of(interaction), case, *args))

    async def write(
        self, interaction: Interaction, case: Callable[[Transaction, Actor, *Ts], T], *args: *Ts
    ) -> T:
        """The caller answers the interaction. Anything owed is posted."""
        return await self.referee.write(on_behalf_of(actor_of(interaction), case, *args))

    async def act(
        self,
        interaction: Interaction,
        case: Callable[[Transaction, Actor, *Ts], T],
        *args: *Ts,
        receipt: Receipt[T] = None,
        otherwise: Callable[[Transaction, T], Post] | None = None,
    ) -> T:
        """Write, and answer in private with `receipt`, or else with the first message owed.

        Where that message belongs somewhere else, `otherwise` draws a private answer.
        """
        answering = Answering(interaction, self.referee, self.bot.courier, otherwise)
        return await answering.run(on_behalf_of(actor_of(interaction), case, *args), receipt)

    def audience(self, interaction: Interaction) -> Audience:
        return audience_in(self.bot, interaction.channel_id, language_of(interaction))


def on_behalf_of(
    actor: Actor, case: Callable[[Transaction, Actor, *Ts], T], *args: *Ts
) -> Callable[[Transaction], T]:
    def work(tx: Transaction) -> T:
        for hook in tx.hooks.each(ON_REQUEST):
            hook(tx, actor)
        return case(tx, actor, *args)

    return work
