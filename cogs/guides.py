"""/help, /rules, /sheet and /settings."""

from discord import Interaction, app_commands

from bot.game.rules import RULE_SETS, Rules
from bot.referee import preferences, shots
from bot.render.pictures.sheet import PAPERS, sheet
from bot.ui import guides
from bot.ui.controls import Action, handles
from bot.ui.gate import Cost
from bot.ui.post import Attachment, Post, show, tell
from cogs.base import FILE, RULE_CHOICES, RefereeCog, actor


class Guides(RefereeCog):
    @app_commands.command(description="How to play")
    async def help(self, interaction: Interaction) -> None:
        await tell(interaction, guides.HELP)

    @app_commands.command(description="The rules of your game, and the other ways to play")
    @app_commands.describe(rules="The way to play that you want to read about")
    @app_commands.choices(rules=RULE_CHOICES)
    async def rules(self, interaction: Interaction, rules: str | None = None) -> None:
        await tell(interaction, guides.rules_guide(await self._rules_meant(interaction, rules)))

    @app_commands.command(description="A sheet to print, for playing on paper", extras=FILE)
    @app_commands.describe(rules="The way to play. Your game's rules or classic unless you choose")
    @app_commands.choices(rules=RULE_CHOICES)
    async def sheet(self, interaction: Interaction, rules: str | None = None) -> None:
        await interaction.response.defer(thinking=True, ephemeral=True)
        chosen, draw = await self._rules_meant(interaction, rules), self.referee.workers.reports.run
        files = [
            Attachment(f"battleship-{paper}.pdf", await draw(sheet, chosen, paper))
            for paper in PAPERS
        ]
        await tell(
            interaction, Post("Print one for each player, in your paper's size.", files=files)
        )

    @app_commands.command(description="Turn pings and plain-text boards")
    @app_commands.describe(
        pings="Ping you when it's your turn?",
        plain_text="Show your private boards as text, for a screen reader?",
    )
    async def settings(
        self, interaction: Interaction, pings: bool | None = None, plain_text: bool | None = None
    ) -> None:
        await self.change_settings(interaction, pings, plain_text)

    @handles(Action.SETTINGS, Cost.COMMAND)
    async def change_settings(
        self, interaction: Interaction, pings: int | None, plain_text: int | None
    ) -> None:
        changes = (None if each == guides.KEEP else each for each in (pings, plain_text))
        chosen = await self.referee.do(preferences.change, interaction.user.id, *changes)
        await show(interaction, guides.settings_panel(chosen))

    async def _rules_meant(self, interaction: Interaction, name: str | None) -> Rules:
        in_force = None if name else await self.referee.ask(shots.rules_here, actor(interaction))
        return in_force or RULE_SETS[name or "classic"]
