"""/help, /rules and /sheet."""

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import button, handles
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.menu import MENU_BUTTONS, with_word_on_commands
from bot.chat.options import choices
from bot.chat.permissions import own_install_link
from bot.chat.post import Attachment, Post
from bot.chat.rates import COMMANDS, MAKES_A_FILE
from bot.chat.replies import redraw_or_reply, reply, think
from bot.chat.requests import place_of
from bot.drawing.rules import SUMMARIES
from bot.features.guides.messages import Action, help_page, rules_guide
from bot.features.guides.sheet import PAPERS, sheet
from bot.features.lobby.service import rules_in_force
from bot.game.rules import RULE_SETS, Rules
from bot.language import phrase


class Guides(FeatureCog):
    wiring = (
        MENU_BUTTONS.add(lambda _, say: button(say("How to play"), Action.HELP, 0)),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/rules` all the ways to play"))),
        HELP.add(HelpLine(Section.MORE, phrase("`/sheet` play on paper"))),
    )

    @app_commands.command(description=phrase("How to play"))
    async def help(self, interaction: Interaction) -> None:
        await self.turn_to(interaction, 0)

    @handles(Action.HELP, COMMANDS)
    async def turn_to(self, interaction: Interaction, page: int) -> None:
        link = own_install_link(interaction.application_id)
        install = link if self.bot.can_be_added_by_users else None
        say = language_of(interaction)
        post = help_page(self.runner.hooks.each(HELP), page, install, say)
        await redraw_or_reply(interaction, with_word_on_commands(post, place_of(interaction), say))

    @app_commands.command(description=phrase("The rules of your game, and the other ways to play"))
    @app_commands.describe(rules=phrase("The way to play that you want to read about"))
    @app_commands.choices(rules=choices(SUMMARIES))
    async def rules(self, interaction: Interaction, rules: str | None = None) -> None:
        chosen = await self._rules_meant(interaction, rules)
        await reply(interaction, rules_guide(chosen, language_of(interaction)))

    @app_commands.command(
        description=phrase("A sheet to print, for playing on paper"), extras=MAKES_A_FILE
    )
    @app_commands.describe(
        rules=phrase("The way to play. Your game's, or the server's default, unless you choose")
    )
    @app_commands.choices(rules=choices(SUMMARIES))
    async def sheet(self, interaction: Interaction, rules: str | None = None) -> None:
        await think(interaction)
        chosen, say = await self._rules_meant(interaction, rules), language_of(interaction)
        draw = self.runner.workers.reports.run
        files = [
            Attachment(f"battleship-{paper}.pdf", await draw(sheet, chosen, paper, say))
            for paper in PAPERS
        ]
        advice = say("Print one for each player, in your paper's size.")
        await reply(interaction, Post(advice, files=files))

    async def _rules_meant(self, interaction: Interaction, name: str | None) -> Rules:
        return RULE_SETS[name] if name else await self.read(interaction, rules_in_force)
