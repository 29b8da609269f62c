"""Making a plan, and firing from it. Nothing of a plan is shown to anyone but its owner."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.refusals import Duplicate, Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Scene
from bot.features.duel.refusals import GAME_OVER
from bot.features.duel.service import missed, scenes, shots
from bot.features.duel.store import plays
from bot.features.plans import refusals, store
from bot.features.plans.store import Stored
from bot.game.answers import Answer
from bot.game.leads import is_pointless
from bot.game.notation.clearing import means_clear
from bot.game.notation.shots import read_squares
from bot.game.squares import BESIDE, Square
from bot.game.view import SIDES, Mark, Side, View, other

MOST_SQUARES = 10


class Plan(NamedTuple):
    scene: Scene
    side: Side
    squares: tuple[Square, ...]
    # Until then nothing is fired from it.
    started: bool
    # What a hit left unfired, to be resumed.
    paused: tuple[Square, ...]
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
    if means_clear(typed):
        return _start(tx, actor, plan._replace(paused=()), ())
    return _start(tx, actor, plan, read_squares(typed, plan.scene.match.rules.size))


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
    return _tapped(tx, plan_of(tx, actor, match_id)._replace(paused=()), ())


def start(tx: Transaction, actor: Actor, match_id: int) -> Plan:
    plan = plan_of(tx, actor, match_id)
    missed.catch_up_with(tx, plan.scene.match)
    return _start(tx, actor, plan, plan.squares)


def resume(tx: Transaction, actor: Actor, match_id: int) -> Plan:
    """It goes on after whatever they have planned meanwhile, if that has been started."""
    plan = plan_of(tx, actor, match_id)
    if not plan.paused:
        raise Refused(refusals.NOTHING_PAUSED)
    wanted = dict.fromkeys([*(plan.squares if plan.started else ()), *plan.paused])
    return _start(tx, actor, plan._replace(paused=()), list(wanted)[:MOST_SQUARES])


def has_paused(tx: Transaction, scene: Scene, side: Side) -> bool:
    return bool(store.get(tx, scene.match.id, side).paused and _stored(tx, scene, side).paused)


def ready_to_resume(tx: Transaction, scene: Scene, side: Side) -> bool:
    """From when no ship that they have hit is afloat, until they fire again."""
    hunt = scene.view.hunt_by(side)
    just_sank = hunt.answers and hunt.answers[-1].sunk and not hunt.chart.has_wounded
    return bool(just_sank) and has_paused(tx, scene, side)


def fire_next(tx: Transaction, scene: Scene) -> None:
    """At the start of a turn."""
    if not store.get(tx, scene.match.id, scene.view.turn).squares:
        return
    plan = _stored(tx, scene, scene.view.turn)
    if plan.squares and plan.started and plan.fills_a_turn:
        _fire(tx, plan, None)


def pause_after_hit(tx: Transaction, scene: Scene, _: Actor | None) -> None:
    """Under salvo rules a plan is for one volley, so nothing of it is kept."""
    last = scene.view.answers[-1]
    plan = store.get(tx, scene.match.id, last.shooter)
    if not (plan.squares and (last.hit_count or scene.match.rules.salvo)):
        return
    marks, paused = scene.view.chart(other(last.shooter)).marks, plan.paused
    if plan.started and not scene.match.rules.salvo:
        # Squares that were planned beside an earlier hit were only for finishing that ship.
        wounds = {at for at, mark in marks.items() if mark is Mark.HIT} - {*last.squares}
        wounds = wounds if paused else set()
        rest = (at for at in plan.squares if wounds.isdisjoint(BESIDE[at]))
        paused = tuple(dict.fromkeys([*paused, *rest]))[:MOST_SQUARES]
    store.save(tx, scene.match.id, last.shooter, plan._replace(squares=(), paused=paused))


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
    plan = store.get(tx, match.id, side)
    return {"my_plan": list(map(str, plan.squares)), "my_paused_plan": list(map(str, plan.paused))}


def _stored(tx: Transaction, scene: Scene, side: Side) -> Plan:
    squares, started, _, paused = store.get(tx, scene.match.id, side)
    squares, paused = (_worth_firing(scene.view, side, each) for each in (squares, paused))
    return Plan(scene, side, squares, started, paused)


def _tapped(tx: Transaction, plan: Plan, wanted: Sequence[Square]) -> Plan:
    return _changed(tx, plan._replace(started=not plan.waits_for_start), wanted)


def _changed(tx: Transaction, plan: Plan, wanted: Sequence[Square]) -> Plan:
    wanted = list(dict.fromkeys(wanted))
    if len(kept := _worth_firing(plan.scene.view, plan.side, wanted)) > MOST_SQUARES:
        raise Refused(refusals.TOO_MANY, MOST_SQUARES)
    store.save(tx, plan.scene.match.id, plan.side, Stored(kept, plan.started, paused=plan.paused))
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
    rest = Stored(plan.squares[due:], True, None if actor else match.moves + 1, plan.paused)
    store.save(tx, match.id, plan.side, rest)
    shots.move(tx, match, plan.squares[:due], actor)


def _worth_firing(view: View, side: Side, squares: Sequence[Square]) -> tuple[Square, ...]:
    return tuple(at for at in squares if not is_pointless(view.chart(other(side)), at))
