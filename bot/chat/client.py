"""The connection to Discord, and the parts that live as long as it does."""

import asyncio
import inspect
import logging
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.answering import Answering
from bot.chat.delivery import outcomes
from bot.chat.delivery.courier import Courier
from bot.chat.languages import Translator
from bot.chat.panels import Panels
from bot.chat.permissions import invite_link
from bot.chat.rates import Rates
from bot.chat.registration import register_commands
from bot.chat.routing import Router
from bot.chat.timekeeper import Timekeeper
from bot.core import chatter, faults
from bot.core.database import StorageFailure
from bot.core.jobs import Jobs
from bot.core.logins import ask_to_log_in
from bot.core.runner import Runner

log = logging.getLogger(__name__)

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def now() -> float:
    """The only reading of the wall clock."""
    return discord.utils.utcnow().timestamp()


class BattleshipBot(commands.AutoShardedBot):
    def __init__(self, runner: Runner, tick_seconds: float) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Router,
            # Messages in servers come without their text. They push boards up, and are deleted.
            intents=discord.Intents(guilds=True, dm_messages=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.runner = runner
        self.answering = Answering()
        self.courier = Courier(self, runner)
        self.rates = Rates(runner.clock)
        self.jobs = Jobs(runner)
        self.panels = Panels(runner)
        self.router = cast(Router, self.tree)
        self.router.serve_with(runner, self.rates, self.answering)
        self._timekeeper = Timekeeper(self, runner, self.courier, self.jobs, tick_seconds)
        self._registering: asyncio.Task[None] | None = None

    @property
    def can_be_added_by_users(self) -> bool:
        """Commands may not be registered for a kind of install that the host has not turned on."""
        return bool(self.application and self.application.user_integration_config)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            if action := getattr(method, "action", None):
                self.router.add_control(action, method)

    async def setup_hook(self) -> None:
        assert self.application_id
        log.info("Invite the bot to a server with %s", invite_link(self.application_id))
        if self.can_be_added_by_users:
            self.tree.allowed_installs.user = self.tree.allowed_contexts.private_channel = True
        await self.runner.write(faults.try_all_again)
        await self.tree.set_translator(Translator())
        # In the background, since a rate limit here must not hold up running games.
        self._registering = asyncio.create_task(register_commands(self.tree))
        self._timekeeper.start()

    async def close(self) -> None:
        self._timekeeper.stop()
        await self.answering.close()
        self.courier.close()
        self.jobs.close()
        self.panels.close()
        if self._registering:
            self._registering.cancel()
        await super().close()

    async def wait_to_log_in(self) -> None:
        """Keep within Discord's daily budget of logins, across restarts."""
        while wait := await self.runner.write(ask_to_log_in):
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

    def dispatch(self, event: str, /, *arguments: Any, **options: Any) -> None:
        # The tree is given a command by itself, and needs no second task for it.
        if event != "interaction" or arguments[0].type in _CONTROLS:
            super().dispatch(event, *arguments, **options)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        with self.panels.in_use(interaction):
            await self.router.route_control(interaction)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands. The placing cog listens for fleets."""
        if not message.flags.ephemeral:
            chatter.note(self.runner.memory, message.channel.id, message.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.runner.write(outcomes.channel_gone, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.runner.write(outcomes.channel_gone, event.thread_id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.runner.write(outcomes.messages_gone, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.runner.write(outcomes.messages_gone, event.message_ids)

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._timekeeper.connected(shard_id)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._timekeeper.disconnected(shard_id)
