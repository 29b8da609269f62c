"""The connection to Discord: routing what arrives, and the one loop that keeps time."""

import asyncio
import inspect
import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.game.match import HOUR
from bot.referee import limits, upkeep
from bot.referee.desk import Referee, StorageFailure
from bot.referee.results import Refused, Why
from bot.ui.controls import Handler, parse_custom_id
from bot.ui.courier import Courier
from bot.ui.gate import Cost, Duplicates, Rate
from bot.ui.permissions import invite_link
from bot.ui.refusals import answer_failure
from bot.ui.registration import register_commands

log = logging.getLogger(__name__)

TICK_SECONDS = 5.0
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def now() -> float:
    """The only reading of the wall clock."""
    return discord.utils.utcnow().timestamp()


class BattleshipBot(commands.AutoShardedBot):
    def __init__(self, referee: Referee, tick_seconds: float = TICK_SECONDS) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.referee = referee
        self.courier = Courier(self, referee)
        self.duplicates = Duplicates()
        self._rates = {
            Cost.COMMAND: Rate(limits.COMMANDS_A_MINUTE, referee.clock),
            Cost.ERASURE: Rate(limits.ERASURES_AN_HOUR, referee.clock, HOUR),
            Cost.FILE: Rate(limits.FILES_A_MINUTE, referee.clock),
        }
        self._control_handlers: dict[str, Handler] = {}
        self._shards_up: set[int] = set()
        self._interrupted = True
        self._tick_seconds = tick_seconds

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        for _, method in inspect.getmembers(cog, inspect.ismethod):
            if action := getattr(method, "action", None):
                self._control_handlers[action] = method

    async def setup_hook(self) -> None:
        assert self.application_id
        log.info("Invite the bot to a server with %s", invite_link(self.application_id))
        # In the background, since a rate limit here must not hold up running games.
        self._registering = asyncio.create_task(register_commands(self.tree))
        self._keep_time.change_interval(seconds=self._tick_seconds)
        self._keep_time.start()

    async def close(self) -> None:
        self._keep_time.cancel()
        await super().close()

    async def wait_to_log_in(self) -> None:
        """Keep within Discord's daily budget of logins, across restarts."""
        while wait := await self.referee.do(upkeep.ask_to_log_in):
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

    def admits(self, interaction: discord.Interaction, cost: Cost) -> bool:
        if self.duplicates.seen_before(interaction.id):
            return False
        if cost in self._rates and self._rates[cost].excess(interaction.user.id):
            raise Refused(Why.JUST_FORGOTTEN if cost is Cost.ERASURE else Why.TOO_FAST)
        return True

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _CONTROLS:
            return
        try:
            data: Any = interaction.data
            action, numbers = parse_custom_id(data["custom_id"])
            handler = self._control_handlers[action]
            if self.admits(interaction, handler.__dict__["cost"]):
                await handler(interaction, *numbers)
        except Exception as error:
            await answer_failure(interaction, error)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands. The placing cog listens for fleets."""

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.courier.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.courier.channel_deleted(event.thread_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        await self._tick()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        self._interrupted = True

    @tasks.loop()
    async def _keep_time(self) -> None:
        await self._tick()
        try:
            await self.referee.scrub()
        except Exception:
            log.exception("Could not finish an erasure, and will try again")

    async def _tick(self) -> None:
        """Clocks run, and the health check passes, only while every shard is connected."""
        if not self._shards_up or len(self._shards_up) != self.shard_count:
            return
        interrupted, self._interrupted = self._interrupted, False
        try:
            due = await self.referee.jot(upkeep.tick, self._tick_seconds, interrupted=interrupted)
        except Exception:
            log.exception("Could not keep time")
            self._interrupted = True
            return
        for match_id in due:
            self.courier.catch_up(match_id)


class _Tree(app_commands.CommandTree[BattleshipBot]):
    async def interaction_check(self, interaction: discord.Interaction[BattleshipBot], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        extras = interaction.command.extras if interaction.command else {}
        try:
            return self.client.admits(interaction, extras.get("cost", Cost.COMMAND))
        except Refused as refusal:
            await answer_failure(interaction, refusal)
            return False

    async def on_error(
        self,
        interaction: discord.Interaction[BattleshipBot],
        error: app_commands.AppCommandError,
        /,
    ) -> None:
        await answer_failure(interaction, getattr(error, "original", error))
