"""/settings."""

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import button, handles, named_by, picked
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import AUTOMATIC, LANGUAGE_CHOICES
from bot.chat.menu import MENU_BUTTONS
from bot.chat.rates import COMMANDS
from bot.chat.replies import redraw_or_reply
from bot.core import languages
from bot.core.people import ERASE, EXPORT
from bot.features.server.messages.settings import SERVER_SETTINGS, ServerSetting
from bot.features.settings import messages, service, store
from bot.features.settings.messages import KEEP, Action
from bot.language import CODES, phrase


class Settings(FeatureCog):
    wiring = (
        EXPORT.add(service.export),
        ERASE.add(store.erase),
        ERASE.add(languages.erase),
        SERVER_SETTINGS.add(
            ServerSetting(
                messages.SERVER_LANGUAGE, messages.choose_for_server, messages.describe_for_server
            )
        ),
        MENU_BUTTONS.add(lambda _, say: button(say("Settings"), Action.SETTINGS, KEEP, KEEP)),
        HELP.add(HelpLine(Section.MORE, phrase("`/settings` pings, plain text and language"))),
    )

    @app_commands.command(description=phrase("Choose pings, plain-text boards and your language"))
    @app_commands.describe(
        pings=phrase("Ping you for challenges and turns?"),
        plain_text=phrase("Show your private boards as text, for a screen reader?"),
        language=phrase("The language of what only you read"),
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def settings(
        self,
        interaction: Interaction,
        pings: bool | None = None,
        plain_text: bool | None = None,
        language: str | None = None,
    ) -> None:
        await self.change(interaction, pings, plain_text, language)

    @handles(Action.LANGUAGE, COMMANDS)
    async def set_language(self, interaction: Interaction) -> None:
        code = named_by(picked(interaction)[0], (AUTOMATIC, *CODES))
        await self.change(interaction, None, None, code)

    @handles(Action.SETTINGS, COMMANDS)
    async def change(
        self,
        interaction: Interaction,
        pings: int | None,
        plain_text: int | None,
        language: str | None = None,
    ) -> None:
        given = {"pings": pings, "plain_text": plain_text}
        changes = {name: bool(value) for name, value in given.items() if value not in (None, KEEP)}
        panel = await self.write(interaction, messages.settings_panel, changes, language)
        await redraw_or_reply(interaction, panel)
