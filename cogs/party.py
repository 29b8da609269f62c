"""/party, and the buttons of its card, its board and each player's panel."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVarTuple

from discord import Interaction, app_commands

from bot.chat.channels import check_can_post
from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.delivery.answers import News
from bot.chat.delivery.kinds import DELIVERIES, ON_CHANNEL_GONE, ON_MESSAGE_GONE, Delivery
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.rates import COMMANDS
from bot.chat.replies import SEND_FAILURES, redraw_or_reply, reply
from bot.chat.requests import place_of
from bot.core.actor import Actor
from bot.core.faults import CHECKUPS
from bot.core.people import ERASE, EXPORT, LEAVE
from bot.core.restores import ON_RESTORED
from bot.core.timers import TIMERS
from bot.core.transaction import Transaction
from bot.core.uptime import ON_TIME_LOST
from bot.core.venues import Place
from bot.features.duel.messages.targets import LIVE_GAMES
from bot.features.lobby.messages.games import OTHER_GAMES
from bot.features.moderation.messages import ENDABLE_HERE
from bot.features.party import model
from bot.features.party.messages import Action, board, listings, panel
from bot.features.party.model import Message, Timer
from bot.features.party.service import boards, endings, people, rounds, seats
from bot.features.records.hooks import CAREER_LINES
from bot.features.spectators.messages import ALSO_UNDER_WAY
from bot.game.squares import SQUARES
from bot.language import phrase

Ts = TypeVarTuple("Ts")

# A channel takes about five messages in five seconds, however fast people pick.
_BETWEEN_BOARDS = 1.5


class Party(FeatureCog):
    wiring = (
        TIMERS.add(Timer.EXPIRE, endings.lapse),
        TIMERS.add(Timer.GIVE_UP, endings.lapse),
        TIMERS.add(Timer.CLOSE, rounds.close),
        ON_TIME_LOST.add(rounds.give_back),
        ON_RESTORED.add(boards.show_after_restore),
        DELIVERIES.add(
            Message.ROUND,
            Delivery(
                board.posted,
                boards.arrived,
                boards.refused,
                boards.rejected,
                unseen=endings.take_back,
                pause=_BETWEEN_BOARDS,
            ),
        ),
        DELIVERIES.add(Message.BOARD, Delivery(board.posted, pause=_BETWEEN_BOARDS)),
        DELIVERIES.add(Message.TAKE_DOWN, Delivery(board.taken_down, pause=_BETWEEN_BOARDS)),
        DELIVERIES.add(Message.CALL, Delivery(board.call, boards.call_arrived)),
        DELIVERIES.add(Message.ENDING, Delivery(board.ending)),
        ON_CHANNEL_GONE.add(endings.close_channel),
        ON_MESSAGE_GONE.add(endings.board_deleted),
        LIVE_GAMES.add(panel.live_game),
        OTHER_GAMES.add(listings.own),
        ALSO_UNDER_WAY.add(listings.under_way),
        CAREER_LINES.add(listings.career_lines),
        ENDABLE_HERE.add(listings.end_question),
        EXPORT.add(people.export),
        LEAVE.add(people.leave),
        ERASE.add(people.erase),
        CHECKUPS.add(people.checkup),
        HELP.add(
            HelpLine(Section.FIRST, phrase("Three or more? In a `/party` you all fire at once."))
        ),
    )

    @app_commands.command(description=phrase("One quick game for 3 to 8, all firing at once"))
    async def party(self, interaction: Interaction) -> None:
        await self.play_again(interaction, None)

    @handles(Action.AGAIN, COMMANDS)
    async def play_again(self, interaction: Interaction, like: int | None) -> None:
        say = language_of(interaction)

        def gathered(tx: Transaction, actor: Actor) -> tuple[Post, bool]:
            party, is_new = seats.gather(tx, actor, like)
            return panel.panel(tx, actor, party, say)._replace(is_aside=True), is_new

        await check_can_post(interaction)
        own, is_new = await self.act(
            interaction, gathered, answer=lambda it: News() if it[1] else it[0]
        )
        if is_new:
            with suppress(*SEND_FAILURES):
                await reply(interaction, own)

    @handles(Action.JOIN, COMMANDS)
    async def join(self, interaction: Interaction, party_id: int) -> None:
        await self._with_panel(interaction, seats.join, party_id)

    @handles(Action.START)
    async def start(self, interaction: Interaction, party_id: int) -> None:
        await self._with_panel(interaction, seats.start, party_id)

    @handles(Action.ADD_COMPUTER, COMMANDS)
    async def add_computer(self, interaction: Interaction, party_id: int) -> None:
        await self.act(interaction, seats.add_computer, party_id, answer=News())

    @handles(Action.AIM)
    async def aim(self, interaction: Interaction, party_id: int, row: int) -> None:
        await self._in_private(interaction, panel.opened, party_id, row, language_of(interaction))

    @handles(Action.PICK)
    async def pick(self, interaction: Interaction, party_id: int, round_: int, square: int) -> None:
        choice = (party_id, round_, SQUARES[square], language_of(interaction))
        await self._in_private(interaction, panel.picked, *choice)

    @handles(Action.LEAVE)
    async def leave(self, interaction: Interaction, party_id: int, is_sure: int) -> None:
        say = language_of(interaction)
        playing = await self.write(interaction, seats.leave, party_id, bool(is_sure))
        left = Post(say("You have left the party."))
        await redraw_or_reply(interaction, panel.leave_question(playing, say) if playing else left)

    @handles(Action.END, COMMANDS)
    async def end(self, interaction: Interaction, party_id: int) -> None:
        say = language_of(interaction)
        await self.write(interaction, endings.end_as_moderator, party_id)
        await redraw_or_reply(interaction, Post(say("Done.")))
        say = language_of(interaction, shared=True)
        told = say("🛡️ {moderator} ended the party.", moderator=interaction.user.mention)
        await reply(interaction, Post(told), shared=True)

    async def _with_panel(
        self,
        interaction: Interaction,
        case: Callable[[Transaction, Actor, int], model.Party],
        party_id: int,
    ) -> None:
        def shown(tx: Transaction, actor: Actor) -> Post:
            return panel.panel(tx, actor, case(tx, actor, party_id), language_of(interaction))

        await self._in_private(interaction, shown)

    async def _in_private(
        self, interaction: Interaction, case: Callable[[Transaction, Actor, *Ts], Post], *args: *Ts
    ) -> None:
        """The courier paces the board. Among friends it cannot post one, so that is the reply."""
        if place_of(interaction) is Place.FRIENDS:
            await self.act(interaction, case, *args, answer=lambda it: News(lambda _: it, True))
        else:
            await redraw_or_reply(interaction, await self.write(interaction, case, *args))
