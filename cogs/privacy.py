"""/privacy."""

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import button, handles
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.menu import MENU_BUTTONS
from bot.chat.post import Post
from bot.chat.rates import COMMANDS, FILES, MAKES_A_FILE, UNLIMITED, Limit
from bot.chat.replies import redraw_or_reply, reply, think
from bot.core.time import HOUR
from bot.features.privacy import messages, service
from bot.features.privacy.messages import Action
from bot.language import phrase

# Being forgotten also clears the count of challenges.
ERASURES = Limit("erasures", 2, HOUR, messages.JUST_FORGOTTEN)


class Privacy(FeatureCog):
    wiring = (
        MENU_BUTTONS.add(lambda _, say: button(say("Your data"), Action.POLICY)),
        HELP.add(HelpLine(Section.MORE, phrase("`/privacy` your data"))),
    )
    group = app_commands.Group(
        name="privacy", description=phrase("Your data, and your control of it")
    )

    @group.command(description=phrase("What is stored about you, and why"))
    async def policy(self, interaction: Interaction) -> None:
        await self.show_policy(interaction)

    @handles(Action.POLICY, COMMANDS)
    async def show_policy(self, interaction: Interaction) -> None:
        application = self.bot.application
        assert application
        host = application.team.name if application.team else application.owner.name
        await reply(interaction, messages.policy(host, language_of(interaction)))

    @group.command(description=phrase("Get all your data as a file"), extras=MAKES_A_FILE)
    async def export(self, interaction: Interaction) -> None:
        await self.send_export(interaction)

    @handles(Action.EXPORT, FILES)
    async def send_export(self, interaction: Interaction) -> None:
        await think(interaction)
        say = language_of(interaction)
        data = await service.export(self.runner, interaction.user.id)
        post = await self.runner.workers.reports.run(
            messages.exported, data, interaction.filesize_limit, say
        )
        await reply(interaction, post)

    @group.command(description=phrase("End your games and erase your data"), extras=UNLIMITED)
    async def forget(self, interaction: Interaction) -> None:
        await self.ask_forget(interaction)

    @handles(Action.ASK_FORGET)
    async def ask_forget(self, interaction: Interaction) -> None:
        await reply(interaction, messages.forget_question(language_of(interaction)))

    @handles(Action.FORGET, ERASURES)
    async def confirm_forget(self, interaction: Interaction) -> None:
        say = language_of(interaction)
        await interaction.response.defer()
        await self.write(interaction, service.forget)
        await redraw_or_reply(interaction, Post(say(messages.FORGOTTEN)))
