"""Making a plan, and firing from it. Nothing of a plan is shown to anyone but its owner."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Scene
from bot.features.duel.refusals import GAME_OVER
from bot.features.duel.service import scenes, shots
from bot.features.plans import refusals, store
from bot.game.leads import is_pointless
from bot.game.notation.shots import read_squares
from bot.game.squares import Square
from bot.game.view import Side, View, other

MOST_SQUARES = 10


class Plan(NamedTuple):
    scene: Scene
    side: Side
    squares: tuple[Square, ...]
    # Squares that were asked for, but where no ship can be.
    skipped: tuple[Square, ...] = ()

    @property
    def can_start(self) -> bool:
        view = self.scene.view
        return view.turn == self.side and len(self.squares) >= view.shots_due


def plan_of(tx: Transaction, actor: Actor, match_id: int | None) -> Plan:
    scene, side = scenes.mine(tx, actor, match_id)
    if scene.match.ending:
        raise Refused(GAME_OVER)
    return Plan(
        scene, side, _worth_firing(scene.view, side, store.squares(tx, scene.match.id, side))
    )


def type_plan(tx: Transaction, actor: Actor, typed: str) -> Plan | None:
    plan = plan_of(tx, actor, None)
    return _started(tx, actor, _changed(tx, plan, read_squares(typed, plan.scene.match.rules.size)))


def put_first(
    tx: Transaction, actor: Actor, match_id: int, squares: Sequence[Square]
) -> Plan | None:
    plan = plan_of(tx, actor, match_id)
    wanted = list(dict.fromkeys([*squares, *plan.squares]))[:MOST_SQUARES]
    return _started(tx, actor, _changed(tx, plan, wanted))


def toggle(tx: Transaction, actor: Actor, match_id: int, square: Square) -> Plan:
    plan = plan_of(tx, actor, match_id)
    without = [each for each in plan.squares if each != square]
    return _changed(tx, plan, without if square in plan.squares else [*without, square])


def clear(tx: Transaction, actor: Actor, match_id: int) -> Plan:
    return _changed(tx, plan_of(tx, actor, match_id), ())


def start(tx: Transaction, actor: Actor, match_id: int, moves_seen: int) -> Plan | None:
    shots.aim(tx, actor, match_id, moves_seen)
    return _started(tx, actor, plan_of(tx, actor, match_id))


def fire_next(tx: Transaction, scene: Scene) -> None:
    """At the start of a turn."""
    side = scene.view.turn
    if stored := store.squares(tx, scene.match.id, side):
        plan = Plan(scene, side, _worth_firing(scene.view, side, stored))
        if plan.can_start:
            store.note_fired(tx, scene.match.id, side, scene.match.moves + 1)
            _fire(tx, plan, None)


def drop_after_hit(tx: Transaction, scene: Scene, _: Actor | None) -> None:
    """A hit calls for a new plan. Under salvo rules, a plan is for one volley."""
    if (last := scene.view.answers[-1]).hit_count or scene.match.rules.salvo:
        store.drop(tx, scene.match.id, last.shooter)


def sides_that_hit(tx: Transaction, scene: Scene, moves: range) -> list[Side]:
    """Those whose plans hit in these moves, while they were away."""
    answers = scene.view.answers
    hits = [move for move in moves if answers[move - 1].hit_count]
    planned = store.fired_moves(tx, scene.match.id) if hits else []
    return [answers[move - 1].shooter for move in hits if move in planned]


def discard(tx: Transaction, scene: Scene) -> None:
    store.remove(tx, scene.match.id)


def export(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    return {"my_plan": list(map(str, store.squares(tx, match.id, side)))}


def _changed(tx: Transaction, plan: Plan, wanted: Sequence[Square]) -> Plan:
    wanted = list(dict.fromkeys(wanted))
    if len(kept := _worth_firing(plan.scene.view, plan.side, wanted)) > MOST_SQUARES:
        raise Refused(refusals.TOO_MANY, MOST_SQUARES)
    store.save(tx, plan.scene.match.id, plan.side, kept)
    return plan._replace(squares=kept, skipped=tuple(at for at in wanted if at not in kept))


def _started(tx: Transaction, actor: Actor, plan: Plan) -> Plan | None:
    """On its owner's own turn a plan starts at once. None if it did."""
    if not plan.can_start:
        return plan
    _fire(tx, plan, actor)
    return None


def _fire(tx: Transaction, plan: Plan, actor: Actor | None) -> None:
    match, due = plan.scene.match, plan.scene.view.shots_due
    store.save(tx, match.id, plan.side, plan.squares[due:])
    shots.move(tx, match, plan.squares[:due], actor)


def _worth_firing(view: View, side: Side, squares: Sequence[Square]) -> tuple[Square, ...]:
    return tuple(at for at in squares if not is_pointless(view.chart(other(side)), at))
