"""A pairing becomes a game once it has a thread, and is decided when that game ends."""

from bot.core import outbox
from bot.core.owed import Parcel
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Match, Origin, Scene, Stage
from bot.features.duel.service import clocks
from bot.features.duel.store import matches
from bot.features.placing import service as placing
from bot.features.tournaments import store
from bot.features.tournaments.model import Field, Notice, Pairing, Status
from bot.features.tournaments.service import results, running, threads
from bot.features.tournaments.service.upkeep import update_card


def undecided(tx: Transaction, pairing: Pairing | None) -> tuple[Field, Pairing] | None:
    field = store.field(tx, pairing.tournament_id) if pairing and not pairing.decided else None
    counts = field and not field.tournament.is_over
    return (field, pairing) if field and pairing and counts else None


def begin(tx: Transaction, parcel: Parcel, thread_id: int) -> None:
    if not (found := undecided(tx, store.pairing(tx, parcel.owner))) or found[1].thread_id:
        return
    (tournament, entrants, pairings), pairing = found
    one, another = (entrants[number].player for number in pairing.numbers)
    # A thread is made for one game, so its id does for that of a request.
    origin = Origin(tournament.guild_id, tournament.channel_id, thread_id)
    match = matches.add(tx, origin, tournament.plan.terms, (one, another))
    match = clocks.await_setup(tx, match._replace(channel_id=thread_id))
    outbox.owe(tx, Notice.WELCOME, pairing.id, match.channel)
    placing.begin(tx, match)
    store.save_pairing(tx, pairing._replace(match_id=match.id, thread_id=thread_id))
    pairings.remove(pairing)
    update_card(tx, threads.release(tx, found[0]).tournament)


def unwelcomed(tx: Transaction, pairing: Pairing | None) -> Match | None:
    """Its game, if that is being placed and has no deadline yet."""
    match = pairing and matches.get(tx, pairing.match_id or 0)
    return match if match and match.stage is Stage.PLACING and match.deadline is None else None


def welcomed(tx: Transaction, parcel: Parcel, _message_id: int) -> None:
    if match := unwelcomed(tx, store.pairing(tx, parcel.owner)):
        clocks.start_setup(tx, match)


def welcome_refused(tx: Transaction, parcel: Parcel) -> None:
    """If their thread takes nothing, they are told in the tournament's channel."""
    match = unwelcomed(tx, store.pairing(tx, parcel.owner))
    if match and parcel.destination != match.challenge_channel:
        outbox.owe(tx, Notice.WELCOME, parcel.owner, match.challenge_channel)


def note_result(tx: Transaction, scene: Scene) -> None:
    match = scene.match
    if not (match.terms.strict and (found := undecided(tx, store.pairing_for(tx, match.id)))):
        return
    field, pairing = found[0], results.by_its_game(tx, *found, scene)
    if field.tournament.is_arena and match.ending in (Ending.TIMED_OUT, Ending.UNPLACED):
        for absent in (field.entrants[n] for n in pairing.numbers if n != pairing.winner):
            store.save_entrant(tx, pairing.tournament_id, absent._replace(status=Status.PAUSED))
    running.step_soon(tx, field.tournament)
