"""The private panel of a plan, and what plans add to the board."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import partial

from discord import ButtonStyle

from bot.chat.controls import button, custom_id
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Button, Extra, Post
from bot.core.transaction import Transaction
from bot.drawing import grids
from bot.drawing.answers import shot_line
from bot.drawing.text import lines, small
from bot.features.duel.messages.picker import NO_ROW, Picker
from bot.features.duel.messages.words import mention, name, outcome, turn_pings
from bot.features.duel.model import Match, Scene
from bot.features.duel.refusals import NotYourTurn
from bot.features.plans.service import (
    MOST_SQUARES,
    Plan,
    has_paused,
    ready_to_resume,
    stopped_by_hits,
)
from bot.game.leads import beside_wounds, is_pointless
from bot.game.squares import Square
from bot.game.view import SIDES, Chart, Mark, Side, other
from bot.language import Language, phrase, plural

_PAUSED = phrase("🎯 {player}, your plan hit, so it is paused.")
_STOPPED = phrase("🎯 {player}, your plan hit, so it has stopped.")


class Action(StrEnum):
    PLAN = "plan"
    TOGGLE = "plan-square"
    PUT_FIRST = "plan-first"
    CLEAR = "plan-clear"
    START = "plan-begin"
    RESUME = "plan-resume"


def plan_button(match: Match, say: Language) -> Button:
    return button(say("Plan"), Action.PLAN, match.id)


def board_buttons(
    tx: Transaction, scene: Scene, reader: Side | None, say: Language
) -> list[Button]:
    offered = any(ready_to_resume(tx, scene, side) for side in SIDES if reader in (None, side))
    resume = [_resume_button(scene.match, say, on_board=True)] if offered else []
    return [*resume, plan_button(scene.match, say)]


def _resume_button(match: Match, say: Language, *, on_board: bool = False) -> Button:
    return button(say("Resume plan"), Action.RESUME, match.id, on_board, style=ButtonStyle.success)


def offer_to_plan(refusal: NotYourTurn, say: Language) -> Post:
    match, squares = refusal.match, refusal.squares[:MOST_SQUARES]
    if not squares:
        offer = say("It's not your turn. You can plan your next shots while you wait.")
        return Post(offer, [[plan_button(match, say)]])
    listed = " ".join(map(str, squares))
    offer = say("It's not your turn. Shall I fire at {squares} for you when it is?", squares=listed)
    label = say("Plan {squares}", squares=listed)
    agree = button(label, Action.PUT_FIRST, match.id, *squares, style=ButtonStyle.primary)
    return Post(offer, [[agree]])


def plan_hit(tx: Transaction, scene: Scene, moves: range, audience: Audience) -> Extra | None:
    say, players = audience.say, scene.match.players
    stopped = stopped_by_hits(tx, scene)
    told = [
        say(
            _PAUSED if has_paused(tx, scene, side) else _STOPPED, player=mention(players[side], say)
        )
        for side in stopped
    ]
    told += [
        say(
            "▶️ {name}, that ship is down. Tap **Resume plan** to go on.",
            name=name(players[side], say),
        )
        for side in SIDES
        if ready_to_resume(tx, scene, side)
    ]
    just_now = (players[side] for side, move in stopped.items() if move in moves)
    return Extra(told, pings=turn_pings(*just_now)) if told else None


def plan_started(plan: Plan, say: Language) -> Post:
    """What came of its first shots, which may be all of them."""
    match, view = plan.scene
    shooter, hunt = name(match.players[plan.side], say), view.hunt_by(plan.side)
    shots = (shot_line(shooter, answer, hunt, say) for answer in plan.fired)
    if match.ending:
        return Post(lines(*shots, outcome(match, say)), is_panel=True)
    buttons = [plan_button(match, say)]
    if plan.fired[-1].hit_count and plan.paused:
        state = say("Your plan hit, so it is paused.")
        buttons += [] if hunt.chart.has_wounded else [_resume_button(match, say)]
    elif plan.fired[-1].hit_count:
        state = say("Your plan hit, so it has stopped.")
    elif plan.squares:
        state = say(
            "Your plan goes on with **{squares}**.", squares=" ".join(map(str, plan.squares))
        )
    else:
        state = say("Your plan is used up.")
    return Post(lines(*shots, state), [buttons], is_panel=True)


def plan_panel(plan: Plan, say: Language, row: int = NO_ROW) -> Post:
    (match, view), side = plan.scene, plan.side
    chart, plain = view.chart(other(side)), match.players[side].plain_text
    content = lines(
        say("**Your plan against {rival}**", rival=name(match.players[other(side)], say)),
        grids.spoken(chart, say) if plain else grids.emoji(chart, aimed=plan.squares),
        *_left_out(plan.skipped, chart, say),
        say("Planned: **{squares}**", squares=" ".join(map(str, plan.squares)))
        if plan.squares
        else say("Pick up to {count} squares. Nobody else sees them.", MOST_SQUARES),
        say("Paused by a hit: **{squares}**", squares=" ".join(map(str, plan.paused)))
        if plan.paused
        else None,
        small(_what_happens(plan, say)),
    )
    full = len(plan.squares) >= MOST_SQUARES
    free = {at for at in match.rules.squares if not (full or is_pointless(chart, at))}
    picker = Picker(
        match.rules.size,
        partial(custom_id, Action.PLAN, match.id),
        partial(custom_id, Action.TOGGLE, match.id),
        closed=set(match.rules.squares) - free - set(plan.squares),
        chosen=plan.squares,
    )
    others = [
        button(say("Clear"), Action.CLEAR, match.id, disabled=not (plan.squares or plan.paused))
    ]
    others += [_resume_button(match, say)] if plan.paused else []
    if plan.waits_for_start:
        start = button(say("Start"), Action.START, match.id, style=ButtonStyle.danger)
        others.insert(0, start._replace(disabled=not plan.fills_a_turn))
    handy = [at for at in beside_wounds(chart) if at not in picker.closed]
    return Post(content, picker.rows(row, say, handy=handy, others=others), is_panel=True)


def _left_out(skipped: Sequence[Square], chart: Chart, say: Language) -> Iterator[str]:
    fired = [at for at in skipped if chart.marks.get(at, Mark.RING) is not Mark.RING]
    if fired:
        yield say("I left out {squares}, which you have fired at.", squares=say.all_of(fired))
    if empty := [at for at in skipped if at not in fired]:
        yield say("I left out {squares}, where no ship can be.", squares=say.all_of(empty))


def _what_happens(plan: Plan, say: Language) -> str:
    view = plan.scene.view
    if view.rules.salvo and (short := view.shots_of(plan.side) - len(plan.squares)) > 0:
        return say(
            plural("A volley needs {count} more square.", "A volley needs {count} more squares."),
            short,
        )
    if plan.on_turn:
        return say("It's your turn. Nothing is fired until you tap Start.")
    if plan.waits_for_start:
        return say("Nothing is fired until you tap Start.")
    if view.rules.salvo:
        return say("Saved. On your turn I fire as many of these as you have shots.")
    return say("Saved as you tap. On each of your turns I fire the next, until one hits.")
