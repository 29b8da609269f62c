"""Making a plan, and firing from it. Nothing of a plan is shown to anyone but its owner."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.refusals import Duplicate, Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Scene
from bot.features.duel.refusals import GAME_OVER
from bot.features.duel.service import scenes, shots
from bot.features.duel.store import plays
from bot.features.plans import refusals, store
from bot.features.plans.store import Stored
from bot.game.answers import Answer
from bot.game.leads import is_pointless
from bot.game.notation.clearing import means_clear
from bot.game.notation.shots import read_squares
from bot.game.squares import Square
from bot.game.view import SIDES, Side, View, other

MOST_SQUARES = 10


class Plan(NamedTuple):
    scene: Scene
    side: Side
    squares: tuple[Square, ...]
    # Until then nothing is fired from it.
    started: bool
    # Squares that were asked for, but that are settled or have no room for a ship.
    skipped: tuple[Square, ...] = ()
    # The shots that were fired from it just now.
    fired: tuple[Answer, ...] = ()

    @property
    def on_turn(self) -> bool:
        return self.scene.view.turn == self.side

    @property
    def fills_a_turn(self) -> bool:
        return len(self.squares) >= self.scene.view.shots_of(self.side)

    @property
    def waits_for_start(self) -> bool:
        """A tap on one's own turn must not fire, then or later."""
        return self.on_turn or bool(self.squares and not self.started)


def plan_of(tx: Transaction, actor: Actor, match_id: int | None) -> Plan:
    scene, side = scenes.mine(tx, actor, match_id)
    if scene.match.ending:
        raise Refused(GAME_OVER)
    return _stored(tx, scene, side)


def type_plan(tx: Transaction, actor: Actor, typed: str) -> Plan:
    plan = plan_of(tx, actor, None)
    wanted = () if means_clear(typed) else read_squares(typed, plan.scene.match.rules.size)
    return _start(tx, actor, plan, wanted)


def put_first(tx: Transaction, actor: Actor, match_id: int, squares: Sequence[Square]) -> Plan:
    plan = plan_of(tx, actor, match_id)
    if not (plan.on_turn or plan.started):
        # They have agreed to these squares being fired, but never to the rest.
        plan = plan._replace(squares=())
    return _tapped(tx, plan, list(dict.fromkeys([*squares, *plan.squares]))[:MOST_SQUARES])


def toggle(tx: Transaction, actor: Actor, match_id: int, square: Square) -> Plan:
    plan = plan_of(tx, actor, match_id)
    without = [each for each in plan.squares if each != square]
    return _tapped(tx, plan, without if square in plan.squares else [*without, square])


def clear(tx: Transaction, actor: Actor, match_id: int) -> Plan:
    return _tapped(tx, plan_of(tx, actor, match_id), ())


def start(tx: Transaction, actor: Actor, match_id: int) -> Plan:
    plan = plan_of(tx, actor, match_id)
    return _start(tx, actor, plan, plan.squares)


def fire_next(tx: Transaction, scene: Scene) -> None:
    """At the start of a turn."""
    if not store.get(tx, scene.match.id, scene.view.turn).squares:
        return
    plan = _stored(tx, scene, scene.view.turn)
    if plan.squares and plan.started and plan.fills_a_turn:
        _fire(tx, plan, None)


def drop_after_hit(tx: Transaction, scene: Scene, _: Actor | None) -> None:
    """A hit calls for a new plan. Under salvo rules, a plan is for one volley."""
    last = scene.view.answers[-1]
    plan = store.get(tx, scene.match.id, last.shooter)
    if plan.squares and (last.hit_count or scene.match.rules.salvo):
        store.save(tx, scene.match.id, last.shooter, plan._replace(squares=()))


def stopped_by_hits(tx: Transaction, scene: Scene) -> dict[Side, int]:
    """The move with which each side's plan hit in their absence, until they fire or plan again."""
    answers = scene.view.answers
    return {
        side: move
        for side in SIDES
        if (move := store.get(tx, scene.match.id, side).fired_move) and answers[move - 1].hit_count
        if all(later.shooter != side for later in answers[move:])
    }


def discard(tx: Transaction, scene: Scene) -> None:
    store.remove(tx, scene.match.id)


def export(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    return {"my_plan": list(map(str, store.get(tx, match.id, side).squares))}


def _stored(tx: Transaction, scene: Scene, side: Side) -> Plan:
    squares, started, _ = store.get(tx, scene.match.id, side)
    return Plan(scene, side, _worth_firing(scene.view, side, squares), started)


def _tapped(tx: Transaction, plan: Plan, wanted: Sequence[Square]) -> Plan:
    return _changed(tx, plan._replace(started=not plan.waits_for_start), wanted)


def _changed(tx: Transaction, plan: Plan, wanted: Sequence[Square]) -> Plan:
    wanted = list(dict.fromkeys(wanted))
    if len(kept := _worth_firing(plan.scene.view, plan.side, wanted)) > MOST_SQUARES:
        raise Refused(refusals.TOO_MANY, MOST_SQUARES)
    store.save(tx, plan.scene.match.id, plan.side, Stored(kept, plan.started))
    return plan._replace(squares=kept, skipped=tuple(at for at in wanted if at not in kept))


def _start(tx: Transaction, actor: Actor, plan: Plan, wanted: Sequence[Square]) -> Plan:
    """On its owner's own turn it fires at once."""
    match = plan.scene.match
    if plays.has_move_from(tx, match, actor.request_id):
        raise Duplicate
    if wanted and not _worth_firing(plan.scene.view, plan.side, wanted):
        return plan._replace(skipped=tuple(dict.fromkeys(wanted)))
    plan = _changed(tx, plan._replace(started=True), wanted)
    if not (plan.on_turn and plan.fills_a_turn):
        return plan
    _fire(tx, plan, actor)
    scene, side = scenes.mine(tx, actor, match.id)
    fired = (each for each in scene.view.answers[match.moves :] if each.shooter == side)
    return _stored(tx, scene, side)._replace(fired=tuple(fired))


def _fire(tx: Transaction, plan: Plan, actor: Actor | None) -> None:
    match, due = plan.scene.match, plan.scene.view.shots_due
    rest = Stored(plan.squares[due:], fired_move=None if actor else match.moves + 1)
    store.save(tx, match.id, plan.side, rest)
    shots.move(tx, match, plan.squares[:due], actor)


def _worth_firing(view: View, side: Side, squares: Sequence[Square]) -> tuple[Square, ...]:
    return tuple(at for at in squares if not is_pointless(view.chart(other(side)), at))
