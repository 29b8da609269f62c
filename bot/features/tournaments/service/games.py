"""A pairing becomes a game once it has a thread, and is decided when that game ends."""

from bot.core import outbox, timers
from bot.core.owed import Parcel
from bot.core.time import MINUTE
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Origin, Scene
from bot.features.duel.store import matches
from bot.features.placing import service as placing
from bot.features.tournaments import store
from bot.features.tournaments.model import Field, Notice, Pairing, Stage, Status
from bot.features.tournaments.service import running
from bot.game.view import SIDES

# A stored kind of timer, whose owner is a pairing.
ASK_AGAIN = "tournament-thread"


def undecided(tx: Transaction, pairing: Pairing | None) -> tuple[Field, Pairing] | None:
    field = store.field(tx, pairing.tournament_id) if pairing and not pairing.decided else None
    counts = field and field.tournament.stage is Stage.RUNNING
    return (field, pairing) if field and pairing and counts else None


def begin(tx: Transaction, parcel: Parcel, thread_id: int) -> None:
    if not (found := undecided(tx, store.pairing(tx, parcel.owner))) or found[1].thread_id:
        return
    (tournament, entrants, _), pairing = found
    one, another = (entrants[number].player for number in pairing.numbers)
    # A thread is made for one game, so its id does for that of a request.
    origin = Origin(tournament.guild_id, tournament.channel_id, thread_id)
    match = matches.add(tx, origin, tournament.plan.terms, (one, another))
    match = match._replace(channel_id=thread_id)
    outbox.owe(tx, Notice.WELCOME, pairing.id, match.channel)
    placing.begin(tx, match)
    store.save_pairing(tx, pairing._replace(match_id=match.id, thread_id=thread_id))
    running.update_card(tx, tournament)


def thread_refused(tx: Transaction, parcel: Parcel) -> None:
    timers.set_timer(tx, ASK_AGAIN, parcel.owner, tx.now + MINUTE)
    if found := undecided(tx, store.pairing(tx, parcel.owner)):
        running.update_card(tx, found[0].tournament)


def ask_again(tx: Transaction, pairing_id: int) -> None:
    if found := undecided(tx, store.pairing(tx, pairing_id)):
        running.owe_thread(tx, found[0].tournament, found[1], subject=1)


def is_held_up(tx: Transaction, field: Field) -> bool:
    """Whether Discord is refusing to make its threads."""
    waiting = (each for each in field.pairings if not (each.decided or each.thread_id))
    return any(timers.is_set(tx, ASK_AGAIN, each.id) for each in waiting)


def note_result(tx: Transaction, scene: Scene) -> None:
    match = scene.match
    if not (match.terms.strict and (found := undecided(tx, store.pairing_for(tx, match.id)))):
        return
    field, pairing = found
    hits = dict(zip(pairing.numbers, (scene.view.tally(side)[1] for side in SIDES), strict=True))
    winner = None if match.winner is None else pairing.numbers[match.winner]
    if winner is None and not field.tournament.is_arena:
        winner = max(running.present(field, pairing), key=lambda n: (hits[n], -n), default=None)
    ones_hits, anothers_hits = hits.values()
    store.save_pairing(
        tx,
        pairing._replace(
            decided=True, winner=winner, ones_hits=ones_hits, anothers_hits=anothers_hits
        ),
    )
    if field.tournament.is_arena and match.ending in (Ending.TIMED_OUT, Ending.UNPLACED):
        for absent in (field.entrants[number] for number in pairing.numbers if number != winner):
            store.save_entrant(tx, pairing.tournament_id, absent._replace(status=Status.PAUSED))
    running.step_soon(tx, field.tournament)
