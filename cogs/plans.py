"""/plan, and the buttons of its panel."""

from collections.abc import Callable
from typing import TypeVarTuple

from discord import Interaction, app_commands

from bot.chat.cog import FeatureCog
from bot.chat.controls import handles
from bot.chat.failures import EXPLAINERS
from bot.chat.help import HELP, HelpLine, Section
from bot.chat.languages import language_of
from bot.chat.post import Post
from bot.chat.rates import UNLIMITED
from bot.chat.replies import redraw_or_reply
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.features.duel.hooks import EXPORT_GAME, ON_ENDING, ON_MOVE, ON_TURN
from bot.features.duel.messages.board import BOARD_BUTTONS
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.turns import TURN_EXTRAS
from bot.features.duel.refusals import NotYourTurn
from bot.features.plans import messages, service
from bot.features.plans.messages import Action, plan_panel, plan_started
from bot.features.plans.service import Plan
from bot.game.squares import SQUARES
from bot.language import phrase

Ts = TypeVarTuple("Ts")


class Plans(FeatureCog):
    wiring = (
        ON_TURN.add(service.fire_next),
        ON_MOVE.add(service.pause_after_hit),
        ON_ENDING.add(service.discard),
        EXPORT_GAME.add(service.export),
        BOARD_BUTTONS.add(messages.board_buttons),
        TURN_EXTRAS.add(messages.plan_hit),
        EXPLAINERS.add(NotYourTurn, messages.offer_to_plan),
        HELP.add(HelpLine(Section.PLAYING, phrase("`/plan` queue shots for while you're away"))),
    )

    @app_commands.command(description=phrase("Queue your next shots, in private"), extras=UNLIMITED)
    @app_commands.describe(squares=phrase("Up to ten, like: B2 D4 F6"))
    async def plan(self, interaction: Interaction, squares: str | None = None) -> None:
        if squares is None:
            await self.show(interaction)
        else:
            await self._change(interaction, service.type_plan, squares)

    @handles(Action.PLAN)
    async def show(
        self, interaction: Interaction, match_id: int | None = None, row: int | None = None
    ) -> None:
        plan = await self.read(interaction, service.plan_of, match_id)
        post = plan_panel(plan, language_of(interaction), NO_ROW if row is None else row)
        # Opened from a board, it leaves that board in place.
        await redraw_or_reply(interaction, post._replace(is_aside=row is None))

    @handles(Action.TOGGLE)
    async def toggle(self, interaction: Interaction, match_id: int, square: int) -> None:
        await self._change(interaction, service.toggle, match_id, SQUARES[square])

    @handles(Action.PUT_FIRST)
    async def put_first(self, interaction: Interaction, match_id: int, *squares: int) -> None:
        await self._change(interaction, service.put_first, match_id, [SQUARES[n] for n in squares])

    @handles(Action.CLEAR)
    async def clear(self, interaction: Interaction, match_id: int) -> None:
        await self._change(interaction, service.clear, match_id)

    @handles(Action.START)
    async def start(self, interaction: Interaction, match_id: int) -> None:
        await self._change(interaction, service.start, match_id)

    @handles(Action.RESUME)
    async def resume(self, interaction: Interaction, match_id: int, on_board: int) -> None:
        await self._change(interaction, service.resume, match_id, aside=bool(on_board))

    async def _change(
        self,
        interaction: Interaction,
        case: Callable[[Transaction, Actor, *Ts], Plan],
        *args: *Ts,
        aside: bool = False,
    ) -> None:
        def told(plan: Plan) -> Post:
            draw = plan_started if plan.fired else plan_panel
            return draw(plan, language_of(interaction))._replace(is_aside=aside)

        await self.act(interaction, case, *args, answer=told)
