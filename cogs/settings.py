"""/settings."""

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.rates import COMMANDS
from bot.chat.replies import redraw_or_reply
from bot.chat.requests import language_of
from bot.core.people import ERASE, EXPORT
from bot.features.settings import service, store
from bot.features.settings.messages import KEEP, Action, settings_panel
from bot.language import phrase


class Settings(FeatureCog):
    wiring = (
        EXPORT.add(service.export),
        ERASE.add(store.erase),
        HELP.add(HelpLine(Section.MORE, phrase("`/settings` pings and plain text"))),
    )

    @app_commands.command(description=phrase("Turn pings and plain-text boards"))
    @app_commands.describe(
        pings=phrase("Ping you when it's your turn?"),
        plain_text=phrase("Show your private boards as text, for a screen reader?"),
    )
    async def settings(
        self, interaction: Interaction, pings: bool | None = None, plain_text: bool | None = None
    ) -> None:
        await self.change(interaction, pings, plain_text)

    @handles(Action.SETTINGS, COMMANDS)
    async def change(
        self, interaction: Interaction, pings: int | None, plain_text: int | None
    ) -> None:
        given = {"pings": pings, "plain_text": plain_text}
        changes = {name: bool(value) for name, value in given.items() if value not in (None, KEEP)}
        chosen = await self.write(interaction, service.change, changes)
        await redraw_or_reply(interaction, settings_panel(chosen, language_of(interaction)))
