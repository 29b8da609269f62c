"""/help, /rules and /settings."""

from discord import Interaction, app_commands

from bot.game.rules import RULE_SETS
from bot.referee import preferences, shots
from bot.ui import guides
from bot.ui.controls import Action, handles
from bot.ui.post import show, tell
from cogs.base import RULE_CHOICES, RefereeCog, actor


class Guides(RefereeCog):
    @app_commands.command(description="How to play")
    async def help(self, interaction: Interaction) -> None:
        await tell(interaction, guides.HELP)

    @app_commands.command(description="The rules of your game, and the other ways to play")
    @app_commands.describe(rules="The way to play that you want to read about")
    @app_commands.choices(rules=RULE_CHOICES)
    async def rules(self, interaction: Interaction, rules: str | None = None) -> None:
        in_force = None if rules else await self.referee.ask(shots.rules_here, actor(interaction))
        await tell(interaction, guides.rules_guide(in_force or RULE_SETS[rules or "classic"]))

    @app_commands.command(description="Turn pings and plain-text boards")
    @app_commands.describe(
        pings="Ping you when it's your turn?",
        plain_text="Show your private boards as text, for a screen reader?",
    )
    async def settings(
        self, interaction: Interaction, pings: bool | None = None, plain_text: bool | None = None
    ) -> None:
        await self.change_settings(interaction, pings, plain_text)

    @handles(Action.SETTINGS)
    async def change_settings(
        self, interaction: Interaction, pings: int | None, plain_text: int | None
    ) -> None:
        chosen = await self.referee.do(preferences.change, interaction.user.id, pings, plain_text)
        await show(interaction, guides.settings_panel(chosen))
