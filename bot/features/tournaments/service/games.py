"""A pairing becomes a game once it has a thread, and is decided when that game ends."""

from bot.core import outbox, timers
from bot.core.owed import Owed
from bot.core.time import MINUTE
from bot.core.transaction import Transaction
from bot.core.venues import in_server
from bot.features.duel.model import Ending, Match, Scene, Stage
from bot.features.duel.service import clocks
from bot.features.duel.store import matches
from bot.features.placing import service as placing
from bot.features.tournaments import store
from bot.features.tournaments.model import Field, Message, Pairing, Status, Timer
from bot.features.tournaments.service import results, running, threads
from bot.features.tournaments.service.upkeep import update_card

# Time to read the ending, and to tap its buttons.
_ARCHIVED_AFTER = 5 * MINUTE


def undecided(tx: Transaction, pairing: Pairing | None) -> tuple[Field, Pairing] | None:
    field = store.field(tx, pairing.tournament_id) if pairing and not pairing.decided else None
    counts = field and not field.tournament.is_over
    return (field, pairing) if field and pairing and counts else None


def begin(tx: Transaction, owed: Owed, thread_id: int) -> None:
    if not (found := undecided(tx, store.pairing(tx, owed.owner.id))) or found[1].thread_id:
        return
    (tournament, entrants, pairings), pairing = found
    one, another = (entrants[number].player for number in pairing.numbers)
    # A thread is made for one game, so its id does for that of a request.
    venue = in_server(tournament.guild_id, tournament.channel_id)
    match = matches.add(tx, venue, thread_id, tournament.setup.terms, (one, another))
    match = clocks.await_setup(tx, match.moved_to(thread_id))
    outbox.owe(tx, Message.WELCOME, pairing.as_owner, match.channel)
    placing.begin(tx, match)
    store.save_pairing(tx, pairing._replace(match_id=match.id, thread_id=thread_id))
    pairings.remove(pairing)
    update_card(tx, threads.release(tx, found[0]).tournament)


def unwelcomed(tx: Transaction, pairing: Pairing | None) -> Match | None:
    """Its game, if that is being placed and has no deadline yet."""
    match = pairing and matches.get(tx, pairing.match_id or 0)
    return match if match and match.stage is Stage.PLACING and match.deadline is None else None


def welcomed(tx: Transaction, owed: Owed, _message_id: int) -> None:
    if match := unwelcomed(tx, store.pairing(tx, owed.owner.id)):
        clocks.start_setup(tx, match)


def welcome_refused(tx: Transaction, owed: Owed) -> None:
    """If their thread takes nothing, they are told by DM and in the tournament's channel."""
    match = unwelcomed(tx, store.pairing(tx, owed.owner.id))
    if match and owed.to != match.challenge_channel:
        outbox.owe(tx, Message.WELCOME, owed.owner, match.challenge_channel)
        placing.send_drafts(tx, match)


def note_result(tx: Transaction, scene: Scene) -> None:
    match = scene.match
    if its := store.pairing_for(tx, match.id):
        timers.set_timer(tx, Timer.ARCHIVE, its.as_owner, tx.now + _ARCHIVED_AFTER)
    if not (found := undecided(tx, its)):
        return
    field, pairing = found[0], results.by_its_game(tx, *found, scene)
    if field.tournament.is_arena and match.ending in (Ending.TIMED_OUT, Ending.UNPLACED):
        for absent in (field.entrants[n] for n in pairing.numbers if n != pairing.winner):
            store.save_entrant(tx, pairing.tournament_id, absent._replace(status=Status.PAUSED))
    running.step_soon(tx, field.tournament)


def archive(tx: Transaction, pairing_id: int) -> None:
    """Another game may have begun in its thread."""
    pairing = store.pairing(tx, pairing_id)
    field = pairing and store.field(tx, pairing.tournament_id)
    if pairing and field and pairing.thread_id and not matches.open_in(tx, pairing.thread_id):
        thread = field.tournament.in_thread(pairing.thread_id)
        outbox.owe(tx, Message.ARCHIVE, pairing.as_owner, thread.edits)
