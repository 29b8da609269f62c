"""Deciding a pairing: by its game, without one, or because an arena can wait no longer."""

from bot.core import outbox
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Scene
from bot.features.duel.service.scenes import public_scene
from bot.features.tournaments import store
from bot.features.tournaments.model import Field, Message, Pairing, Status, Verdict
from bot.game.view import SIDES

_GONE = (Status.LEFT, Status.REMOVED)


def present(field: Field, pairing: Pairing) -> list[int]:
    return [n for n in pairing.numbers if field.entrants[n].status not in _GONE]


def walk_over(tx: Transaction, field: Field, pairing: Pairing) -> Pairing:
    """For a bye, or a pairing that someone left before it had a game, or was removed from."""
    removed = any(field.entrants[n].status is Status.REMOVED for n in pairing.numbers)
    winner = next(iter(present(field, pairing)), None)
    return _decide(tx, pairing, winner, Verdict.REMOVED if removed else Verdict.LEFT)


def by_its_game(tx: Transaction, field: Field, pairing: Pairing, scene: Scene) -> Pairing:
    match, pairing = scene.match, _tallied(pairing, scene)
    if match.winner is not None:
        verdict = Verdict.WON if pairing.played else Verdict.WALKOVER
        left = len(present(field, pairing)) == 1
        return _decide(
            tx, pairing, pairing.numbers[match.winner], Verdict.LEFT if left else verdict
        )
    if field.tournament.is_arena or match.ending is Ending.UNPLACED:
        return _decide(tx, pairing, None, None)
    if leader := _leader(pairing):
        return _decide(tx, pairing, leader, Verdict.ON_HITS)
    return _decide(tx, pairing, min(pairing.numbers), Verdict.ON_SEED)


def call_on_hits(tx: Transaction, field: Field, pairing: Pairing) -> Pairing:
    """For the standings only, so that stalling gains nothing. The game itself goes on."""
    scene = public_scene(tx, pairing.match_id or 0)
    pairing = _tallied(pairing, scene) if scene else pairing
    assert pairing.thread_id
    outbox.owe(tx, Message.CALLED, pairing.as_owner, field.tournament.in_thread(pairing.thread_id))
    return _decide(tx, pairing, _leader(pairing), Verdict.ON_HITS)


def _tallied(pairing: Pairing, scene: Scene) -> Pairing:
    shots, hits = zip(*(scene.view.tally(side) for side in SIDES), strict=True)
    played = all(shots) or scene.match.ending is Ending.SUNK
    return pairing._replace(ones_hits=hits[0], anothers_hits=hits[1], played=played)


def _leader(pairing: Pairing) -> int | None:
    if pairing.ones_hits == pairing.anothers_hits:
        return None
    return pairing.one if pairing.ones_hits > pairing.anothers_hits else pairing.another


def _decide(tx: Transaction, pairing: Pairing, winner: int | None, how: Verdict | None) -> Pairing:
    pairing = pairing._replace(decided=True, winner=winner, verdict=how if winner else None)
    store.save_pairing(tx, pairing)
    return pairing
