"""/place, the fleet panel's buttons, and fleets sent by DM."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVarTuple

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import filled_in, handles, parse_custom_id
from bot.chat.delivery.kinds import DELIVERIES, Delivery
from bot.chat.failures import EXPLAINERS, explain
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_for, language_of
from bot.chat.post import Post
from bot.chat.rates import UNLIMITED, Limit
from bot.chat.replies import SEND_FAILURES
from bot.chat.requests import place_of, sender_of
from bot.core.actor import Actor
from bot.core.owed import Reader
from bot.core.restores import ON_RESTORED
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.features.duel.hooks import ON_PROGRESS
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.refusals import NotStarted
from bot.features.placing import service
from bot.features.placing.messages import panel
from bot.features.placing.messages.answers import (
    FILES_NOT_READ,
    ONLY_FLEETS,
    answer,
    moved,
    typed_in,
)
from bot.features.placing.messages.editor import editor
from bot.features.placing.messages.panel import Action
from bot.features.placing.model import Message, Placed
from bot.game.notation.chat import is_chat
from bot.game.squares import SQUARES
from bot.language import Language, phrase

log = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")

_FRESH_EDIT_SECONDS = 300
UNREADABLE_DMS = Limit("unreadable DMs", 20)


class Placing(FeatureCog):
    wiring = (
        DELIVERIES.add(
            Message.PANEL, Delivery(panel.first_panel, service.panel_arrived, service.panel_refused)
        ),
        DELIVERIES.add(Message.NUDGE, Delivery(panel.nudge)),
        ON_PROGRESS.add(service.put_drafts_away),
        ON_RESTORED.add(service.send_drafts_again),
        EXPLAINERS.add(NotStarted, panel.not_started),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/place` arrange or type your fleet"))),
    )

    @app_commands.command(description=phrase("Arrange your fleet, in private"), extras=UNLIMITED)
    @app_commands.describe(fleet=phrase("Like Carrier A1-A5"))
    async def place(self, interaction: Interaction, fleet: str | None = None) -> None:
        if fleet is None:
            await self.open(interaction)
        else:
            await self._change(interaction, service.type_fleet, fleet, None)

    @handles(Action.PLACE)
    async def open(self, interaction: Interaction, match_id: int | None = None) -> None:
        await self._change(
            interaction, lambda tx, actor: Placed(service.open_panel(tx, actor, match_id))
        )

    @handles(Action.SHUFFLE)
    async def shuffle(
        self, interaction: Interaction, match_id: int, revision: int, everything: int, sure: int = 0
    ) -> None:
        choice = (bool(everything), bool(sure))
        await self._change(interaction, service.shuffle, match_id, revision, *choice)

    @handles(Action.EDIT)
    async def edit(
        self, interaction: Interaction, match_id: int, slot: int = 0, row: int = NO_ROW
    ) -> None:
        show = partial(editor, slot=slot, row=row, say=language_of(interaction))
        await self.act(interaction, service.open_panel, match_id, answer=show)

    @handles(Action.PUT)
    async def put(self, interaction: Interaction, match_id: int, slot: int, square: int) -> None:
        show = partial(moved, slot=slot, say=language_of(interaction))
        await self.act(interaction, service.put_ship, match_id, slot, SQUARES[square], answer=show)

    @handles(Action.TURN)
    async def turn(self, interaction: Interaction, match_id: int, slot: int) -> None:
        show = partial(moved, slot=slot, say=language_of(interaction))
        await self.act(interaction, service.turn_ship, match_id, slot, answer=show)

    @handles(Action.TYPE)
    async def ask_for_fleet(
        self, interaction: Interaction, match_id: int, typed: str | None = None
    ) -> None:
        opened, say = (
            await self.write(interaction, service.open_panel, match_id),
            language_of(interaction),
        )
        await interaction.response.send_modal(panel.typing_form(opened, typed, say))

    @handles(Action.RETYPE)
    async def ask_again(self, interaction: Interaction, match_id: int) -> None:
        assert interaction.message
        await self.ask_for_fleet(interaction, match_id, typed_in(interaction.message))

    @handles(Action.TYPED)
    async def read_fleet(self, interaction: Interaction, match_id: int) -> None:
        typed = filled_in(interaction)[panel.TYPED_FLEET]
        await self._change(interaction, service.type_fleet, typed, match_id)

    @handles(Action.READY)
    async def ready(self, interaction: Interaction, match_id: int, revision: int) -> None:
        await self._change(interaction, service.ready, match_id, revision)

    @handles(Action.UNREADY)
    async def unready(self, interaction: Interaction, match_id: int) -> None:
        await self._change(interaction, service.unready, match_id)

    async def _change(
        self,
        interaction: Interaction,
        case: Callable[[Transaction, Actor, *Ts], Placed],
        *args: *Ts,
    ) -> None:
        place, say = place_of(interaction), language_of(interaction)
        await self.act(interaction, case, *args, answer=lambda it: answer(it, place, say))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # Discord also reports a message as edited when it is pinned, or a link in it unfurls.
        edited_at = event.message.edited_at
        if edited_at and self.runner.clock() - edited_at.timestamp() < _FRESH_EDIT_SECONDS:
            await self.on_message(event.message)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        author, version = message.author, hash((message.id, message.edited_at, message.content))
        if message.guild or author.bot or self.bot.rates.seen_before(version):
            return
        self.bot.answering.begin()
        say = await self.runner.read(language_for, Reader(author.id))
        if message.attachments and not message.content.strip():
            applied, post = False, Post(say(FILES_NOT_READ))
        elif is_chat(message.content):
            applied, post = False, Post(say(ONLY_FLEETS))
        else:
            applied, post = await self._read(message, say)
            post = post.under(say(FILES_NOT_READ)) if message.attachments else post
        # A flood gets one warning and then silence. A legal fleet is never counted.
        excess = 0 if applied else self.bot.rates.excess(UNREADABLE_DMS, author.id)
        if excess <= 1:
            await _reply(message, Post(say(UNREADABLE_DMS.reason)) if excess else post)

    async def _read(self, dm: discord.Message, say: Language) -> tuple[bool, Post]:
        typed = (sender_of(dm), dm.content, _match_replied_to(dm))
        try:
            placed = await self.runner.write(service.type_fleet, *typed)
        except Exception as error:
            return False, explain(error, say, self.runner.hooks)
        return not placed.refusal, answer(placed, Place.BOT_DM, say)


async def _reply(message: discord.Message, post: Post) -> None:
    try:
        await message.channel.send(**post.fields())
    except SEND_FAILURES as error:
        log.warning("Could not answer a DM: %s", error)


def _match_replied_to(message: discord.Message) -> int | None:
    """A reply to a fleet panel is about that panel's game."""
    quoted = message.reference.resolved if message.reference else None
    rows = Post.of(quoted).rows if isinstance(quoted, discord.Message) else ()
    numbers = (n for row in rows for each in row for n in parse_custom_id(each.custom_id)[1])
    return next(numbers, None)
