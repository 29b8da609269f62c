"""/watch, and backing a side."""

from functools import partial

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.rates import COMMANDS
from bot.chat.replies import reply
from bot.core.people import ERASE, EXPORT
from bot.features.duel.messages.endings import WRAP_UP_EXTRAS
from bot.features.duel.messages.turns import TURN_EXTRAS
from bot.features.spectators import messages, service, store
from bot.language import phrase


class Spectators(FeatureCog):
    wiring = (
        TURN_EXTRAS.add(messages.backing_buttons),
        WRAP_UP_EXTRAS.add(messages.who_was_right),
        EXPORT.add(service.export),
        ERASE.add(store.erase),
        HELP.add(
            HelpLine(Section.PLAYING, phrase("`/watch` other people's games, and back a side"))
        ),
    )

    @app_commands.command(description=phrase("List the games under way in this server"))
    async def watch(self, interaction: Interaction) -> None:
        sees, say = partial(messages.can_see, interaction), language_of(interaction)
        await reply(interaction, await self.read(interaction, messages.watch_list, sees, say))

    @handles(messages.Action.BACK, COMMANDS)
    async def back(self, interaction: Interaction, match_id: int, side: int) -> None:
        player = await self.write(interaction, service.back, match_id, side)
        await reply(interaction, messages.backed(player, language_of(interaction)))
