"""Takes each interaction to its handler, once it has been admitted, and words any failure."""

import inspect
from typing import Any

import discord
from discord import Interaction, InteractionType, app_commands

from bot.chat.answering import Answering
from bot.chat.controls import DISMISS, Handler, handles, parse_custom_id
from bot.chat.failures import answer_failure
from bot.chat.greeting import greet
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.rates import COMMANDS, Limit, Rates
from bot.chat.replies import redraw_or_reply
from bot.core.refusals import OUT_OF_DATE, Refused
from bot.core.runner import Runner


class Router(app_commands.CommandTree[Any]):
    """discord.py's tree of commands, which here routes controls too."""

    def serve_with(self, runner: Runner, rates: Rates, answering: Answering) -> None:
        self._runner, self._rates, self._answering = runner, rates, answering
        self.controls: dict[str, tuple[Handler, inspect.Signature]] = {}
        self.add_control(DISMISS, _dismiss)

    def add_control(self, action: str, handler: Handler) -> None:
        self.controls[action] = handler, inspect.signature(handler)

    async def route_control(self, interaction: Interaction) -> None:
        self._answering.begin()
        data: Any = interaction.data
        try:
            handler, numbers = self._handler_of(data["custom_id"])
            if await self._admits(interaction, handler.__dict__["limit"]):
                await handler(interaction, *numbers)
        except Exception as error:
            await answer_failure(interaction, error, self._runner.hooks)

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        self._answering.begin()
        if interaction.type is InteractionType.autocomplete:
            await greet(interaction, self._runner)
            return True
        extras = interaction.command.extras if interaction.command else {}
        try:
            return await self._admits(interaction, extras.get("limit", COMMANDS))
        except Refused as refusal:
            await answer_failure(interaction, refusal, self._runner.hooks)
            return False

    async def on_error(self, interaction: Interaction, error: discord.DiscordException, /) -> None:
        await answer_failure(interaction, getattr(error, "original", error), self._runner.hooks)

    def _handler_of(self, custom_id: str) -> tuple[Handler, list[int]]:
        try:
            action, numbers = parse_custom_id(custom_id)
            handler, signature = self.controls[action]
            signature.bind(None, *numbers)
        except (ValueError, KeyError, TypeError):
            raise Refused(OUT_OF_DATE) from None
        return handler, numbers

    async def _admits(self, interaction: Interaction, limit: Limit | None) -> bool:
        if self._rates.seen_before(interaction.id):
            return False
        await greet(interaction, self._runner)
        if limit and self._rates.excess(limit, interaction.user.id):
            raise limit.refusal()
        return True


@handles(DISMISS)
async def _dismiss(interaction: Interaction) -> None:
    say = language_of(interaction)
    await redraw_or_reply(interaction, Post(say("Nothing changed.")))
