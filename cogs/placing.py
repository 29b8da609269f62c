"""/place, the fleet panel's buttons, and fleets sent by DM."""

import logging

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.client import BattleshipBot
from bot.game.refusals import FaultyFleet
from bot.referee import limits, placing
from bot.referee.placing import Placed, StaleDraft
from bot.referee.results import Actor, Refused, Why
from bot.ui.controls import Action, handles, parse_custom_id
from bot.ui.fleet_panel import edit_form, read_edit_form
from bot.ui.gate import Rate
from bot.ui.placed import FILES_NOT_READ, answer
from bot.ui.post import SEND_FAILURES, Post, show, tell
from bot.ui.refusals import explain
from cogs.base import FREE, RefereeCog, actor

log = logging.getLogger(__name__)

_FRESH_EDIT_SECONDS = 300


class Placing(RefereeCog):
    def __init__(self, bot: BattleshipBot) -> None:
        super().__init__(bot)
        self._unreadable = Rate(limits.UNREADABLE_DMS_A_MINUTE, bot.referee.clock)

    @app_commands.command(description="Arrange your fleet, in private", extras=FREE)
    @app_commands.describe(fleet="One ship or all of them, like: Carrier A1-A5, Destroyer C1 down")
    async def place(self, interaction: Interaction, fleet: str | None = None) -> None:
        if fleet is None:
            await self.open(interaction)
        else:
            placed = await self.referee.do(placing.type_fleet, actor(interaction), fleet)
            await self._present(interaction, placed)

    @handles(Action.PLACE)
    async def open(self, interaction: Interaction, match_id: int | None = None) -> None:
        panel = await self.referee.jot(placing.open_panel, actor(interaction), match_id)
        await self._present(interaction, Placed(panel))

    @handles(Action.SHUFFLE)
    async def shuffle(
        self, interaction: Interaction, match_id: int, revision: int, everything: int, sure: int = 0
    ) -> None:
        placed = await self.referee.do(
            placing.shuffle,
            actor(interaction),
            match_id,
            revision,
            everything=bool(everything),
            confirmed=bool(sure),
        )
        await self._present(interaction, placed)

    @handles(Action.EDIT)
    async def edit(self, interaction: Interaction, match_id: int) -> None:
        panel = await self.referee.jot(placing.open_panel, actor(interaction), match_id)
        await interaction.response.send_modal(edit_form(panel))

    @handles(Action.MOVE_SHIP)
    async def move_ship(self, interaction: Interaction, match_id: int) -> None:
        move = read_edit_form(interaction)
        placed = await self.referee.do(placing.move_ship, actor(interaction), match_id, *move)
        await self._present(interaction, placed)

    @handles(Action.READY)
    async def ready(self, interaction: Interaction, match_id: int, revision: int) -> None:
        placed = await self.referee.do(placing.ready, actor(interaction), match_id, revision)
        await self._present(interaction, placed)

    @handles(Action.UNREADY)
    async def unready(self, interaction: Interaction, match_id: int) -> None:
        placed = await self.referee.do(placing.unready, actor(interaction), match_id)
        await self._present(interaction, placed)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # Discord also reports a message as edited when it is pinned, or a link in it unfurls.
        edited_at = event.message.edited_at
        if edited_at and self.referee.clock() - edited_at.timestamp() < _FRESH_EDIT_SECONDS:
            await self.on_message(event.message)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        author, version = message.author, hash((message.id, message.edited_at, message.content))
        if message.guild or author.bot or self.bot.duplicates.seen_before(version):
            return
        placed = None
        if message.attachments and not message.content.strip():
            post = Post(FILES_NOT_READ)
        else:
            placed, post = await self._read(message)
            post = post.under(FILES_NOT_READ) if message.attachments else post
        # A flood gets one warning and then silence. A legal fleet is never counted.
        excess = 0 if placed and not placed.refusal else self._unreadable.excess(author.id)
        if excess <= 1:
            await _reply(message, explain(Refused(Why.TOO_FAST)) if excess else post)
        if placed and placed.news:
            await self.courier.deliver(placed.news)

    async def _read(self, message: discord.Message) -> tuple[Placed | None, Post]:
        author = message.author
        sender = Actor(author.id, author.display_name, None, message.channel.id, message.id)
        try:
            placed = await self.referee.do(
                placing.type_fleet, sender, message.content, _match_replied_to(message)
            )
        except Exception as error:
            return None, explain(error)
        return placed, answer(placed, in_dm=True)

    async def _present(self, interaction: Interaction, placed: Placed) -> None:
        post = answer(placed, in_dm=interaction.guild_id is None)
        if placed.news:
            await self.courier.deliver(placed.news, interaction, receipt=post)
        elif isinstance(placed.refusal, FaultyFleet | StaleDraft):
            await tell(interaction, post)
        else:
            await show(interaction, post)


async def _reply(message: discord.Message, post: Post) -> None:
    try:
        await message.channel.send(**post.fields())
    except SEND_FAILURES as error:
        log.warning("Could not answer a DM: %s", error)


def _match_replied_to(message: discord.Message) -> int | None:
    """A reply to a fleet panel is about that panel's game."""
    quoted = message.reference.resolved if message.reference else None
    if not isinstance(quoted, discord.Message) or not quoted.components:
        return None
    row = quoted.components[0]
    first_id = row.children[0].custom_id if isinstance(row, discord.ActionRow) else None
    return next(iter(parse_custom_id(first_id or "")[1]), None)
