"""/privacy."""

import asyncio

from discord import Interaction, app_commands

from bot.referee import privacy
from bot.render import export
from bot.render.words import quoted
from bot.ui.controls import Action, handles
from bot.ui.gate import Cost
from bot.ui.post import Post, show, tell
from bot.ui.privacy import EXPORTED, FORGOTTEN, export_file, forget_question, policy
from cogs.base import FILE, FREE, RefereeCog

# Few enough that other players' shots slip in between the batches.
_GAMES_A_BATCH = 20


class Privacy(RefereeCog):
    group = app_commands.Group(name="privacy", description="Your data, and your control of it")

    @group.command(description="What is stored about you, and why")
    async def policy(self, interaction: Interaction) -> None:
        application = self.bot.application
        assert application
        host = application.team.name if application.team else application.owner.name
        await tell(interaction, policy(f"**{quoted(host)}**"))

    @group.command(description="Get all your data as a file", extras=FILE)
    async def export(self, interaction: Interaction) -> None:
        await interaction.response.defer(thinking=True, ephemeral=True)
        user_id, games = interaction.user.id, []
        dossier = await self.referee.ask(privacy.dossier, user_id)
        for start in range(0, len(dossier.match_ids), _GAMES_A_BATCH):
            batch = dossier.match_ids[start : start + _GAMES_A_BATCH]
            games += [
                export.game(g) for g in await self.referee.ask(privacy.own_games, user_id, batch)
            ]
        data = export.person(user_id, dossier) | {"games": games}
        file = await asyncio.to_thread(export_file, data, interaction.filesize_limit)
        await tell(interaction, Post(EXPORTED, files=[file]))

    @group.command(description="End your games and erase your data", extras=FREE)
    async def forget(self, interaction: Interaction) -> None:
        await tell(interaction, forget_question())

    @handles(Action.FORGET, Cost.ERASURE)
    async def confirm_forget(self, interaction: Interaction) -> None:
        await interaction.response.defer()
        forgotten = await self.referee.do(privacy.forget, interaction.user.id)
        for match_id in forgotten.ended:
            self.courier.catch_up(match_id)
        await show(interaction, FORGOTTEN)
        for match in forgotten.erased:
            await self.courier.close_card(match)
