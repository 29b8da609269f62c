"""/server."""

from typing import Any

import discord
from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.options import command_with
from bot.chat.replies import reply
from bot.features.server.messages.settings import SERVER_SETTINGS, TIME_ZONE, change_settings
from bot.features.server.zone_names import zones_by_name
from bot.language import phrase


class Server(FeatureCog):
    wiring = (
        SERVER_SETTINGS.add(TIME_ZONE),
        HELP.add(HelpLine(Section.MORE, phrase("`/server` for moderators"))),
    )
    group = app_commands.Group(
        name="server",
        description=phrase("For this server's moderators"),
        # Whatever is left unsaid here is taken from the tree, which allows DMs.
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    async def cog_load(self) -> None:
        # Before any game is served, since it is slow the first time.
        zones_by_name()
        options = [setting.option for setting in self.runner.hooks.each(SERVER_SETTINGS)]
        about = phrase("See or change this server's settings")
        self.group.add_command(command_with("settings", about, options, self.settings))

    async def settings(self, interaction: Interaction, chosen: dict[str, Any]) -> None:
        post = await self.write(interaction, change_settings, chosen, language_of(interaction))
        await reply(interaction, post)
