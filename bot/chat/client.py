"""The connection to Discord: routing what arrives."""

import asyncio
import inspect
import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat import mailroom
from bot.chat.controls import DISMISS, Handler, handles, parse_custom_id
from bot.chat.courier import Courier
from bot.chat.failures import answer_failure
from bot.chat.languages import Translator, language_of, learn_languages
from bot.chat.permissions import invite_link
from bot.chat.post import Post
from bot.chat.rates import COMMANDS, Limit, Rates
from bot.chat.registration import register_commands
from bot.chat.replies import redraw_or_reply, reply
from bot.chat.timekeeper import Timekeeper
from bot.core import faults
from bot.core.database import StorageFailure
from bot.core.logins import ask_to_log_in
from bot.core.referee import Referee
from bot.core.refusals import Refused

log = logging.getLogger(__name__)

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def now() -> float:
    """The only reading of the wall clock."""
    return discord.utils.utcnow().timestamp()


class BattleshipBot(commands.AutoShardedBot):
    def __init__(self, referee: Referee, tick_seconds: float) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            # Messages in servers come without their text. Only their deletion matters.
            intents=discord.Intents(guilds=True, dm_messages=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.referee = referee
        self.courier = Courier(self, referee)
        self.rates = Rates(referee.clock)
        self.control_handlers: dict[str, Handler] = {DISMISS: _dismiss}
        self._timekeeper = Timekeeper(self, referee, self.courier, tick_seconds)
        self._registering: asyncio.Task[None] | None = None

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            if action := getattr(method, "action", None):
                self.control_handlers[action] = method

    async def setup_hook(self) -> None:
        assert self.application_id
        log.info("Invite the bot to a server with %s", invite_link(self.application_id))
        await self.referee.write_lazily(faults.try_all_again)
        await self.tree.set_translator(Translator())
        # In the background, since a rate limit here must not hold up running games.
        self._registering = asyncio.create_task(register_commands(self.tree))
        self._timekeeper.start()

    async def close(self) -> None:
        self._timekeeper.stop()
        self.courier.close()
        if self._registering:
            self._registering.cancel()
        await super().close()

    async def wait_to_log_in(self) -> None:
        """Keep within Discord's daily budget of logins, across restarts."""
        while wait := await self.referee.write(ask_to_log_in):
            log.warning("Logged in very often today. Waiting %d s, to protect the token.", wait)
            await asyncio.sleep(wait)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        # The first login is budgeted before connecting, since this hook runs under a timeout.
        if not initial:
            await asyncio.sleep(5)
            try:
                await self.wait_to_log_in()
            except StorageFailure as error:
                log.error("Could not record a login: %s", error)

    async def admits(self, interaction: discord.Interaction, limit: Limit | None) -> bool:
        if self.rates.seen_before(interaction.id):
            return False
        await learn_languages(interaction, self.referee)
        if limit and self.rates.excess(limit, interaction.user.id):
            raise limit.refusal()
        return True

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        try:
            data: Any = interaction.data
            action, numbers = parse_custom_id(data["custom_id"])
            handler = self.control_handlers.get(action, _unknown)
            if await self.admits(interaction, handler.__dict__["limit"]):
                await handler(interaction, *numbers)
        except Exception as error:
            await answer_failure(interaction, error, self.referee.hooks)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands. The placing cog listens for fleets."""

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.referee.write(mailroom.channel_gone, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.referee.write(mailroom.channel_gone, event.thread_id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.referee.write_lazily(mailroom.messages_gone, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.referee.write_lazily(mailroom.messages_gone, event.message_ids)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._timekeeper.connected(shard_id)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._timekeeper.disconnected(shard_id)


@handles(DISMISS)
async def _dismiss(interaction: discord.Interaction) -> None:
    say = language_of(interaction)
    await redraw_or_reply(interaction, Post(say("Nothing changed.")))


@handles("")
async def _unknown(interaction: discord.Interaction, *_: int) -> None:
    say = language_of(interaction)
    await reply(
        interaction, Post(say("That button is out of date. `/games` leads back to your game."))
    )


class _Tree(app_commands.CommandTree[BattleshipBot]):
    async def interaction_check(self, interaction: discord.Interaction[BattleshipBot], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            await learn_languages(interaction, self.client.referee)
            return True
        extras = interaction.command.extras if interaction.command else {}
        try:
            return await self.client.admits(interaction, extras.get("limit", COMMANDS))
        except Refused as refusal:
            await answer_failure(interaction, refusal, self.client.referee.hooks)
            return False

    async def on_error(
        self,
        interaction: discord.Interaction[BattleshipBot],
        error: app_commands.AppCommandError,
        /,
    ) -> None:
        cause = getattr(error, "original", error)
        await answer_failure(interaction, cause, self.client.referee.hooks)
