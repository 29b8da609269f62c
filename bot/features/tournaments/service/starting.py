"""A set start, and asking who is still there if the bot missed it."""

from bot.core import outbox, timers
from bot.core.owed import Owed
from bot.core.time import DAY, MINUTE
from bot.core.transaction import Transaction
from bot.features.tournaments import store
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    Field,
    Message,
    Stage,
    Status,
    Timer,
    Tournament,
)
from bot.features.tournaments.service import running
from bot.features.tournaments.service.upkeep import update_card

# For one with no set start, that nobody starts.
_EXPIRES_AFTER = 7 * DAY
# People wait about this long for a start.
_LATE = 5 * MINUTE
_WARNING = 5 * MINUTE
_TO_ANSWER = 10 * MINUTE


def schedule(tx: Transaction, tournament: Tournament) -> None:
    timers.set_timer(
        tx, Timer.START, tournament.as_owner, tournament.starts_at or tx.now + _EXPIRES_AFTER
    )


def schedule_warning(tx: Transaction, tournament: Tournament) -> None:
    if tournament.starts_at and tournament.starts_at - _WARNING > tx.now:
        timers.set_timer(tx, Timer.SOON, tournament.as_owner, tournament.starts_at - _WARNING)


def warn(tx: Transaction, tournament_id: int) -> None:
    if field := store.field(tx, tournament_id):
        outbox.owe(tx, Message.SOON, field.tournament.as_owner, field.tournament.channel)


def start_if_ready(tx: Transaction, tournament_id: int) -> None:
    if not ((field := store.field(tx, tournament_id)) and field.tournament.stage is Stage.OPEN):
        return
    if (starts_at := field.tournament.starts_at) is None:
        running.close(tx, field.tournament, Stage.CANCELLED)
    elif tx.now - starts_at > _LATE and field.not_removed:
        _call_the_roll(tx, field)
    elif len(field.with_status(Status.IN)) >= FEWEST_PLAYERS:
        running.start(tx, field)
    else:
        running.close(tx, field.tournament, Stage.TOO_FEW)


def start_after_roll_call(tournament: Tournament, now: float) -> float:
    return now + max(_TO_ANSWER, tournament.setup.pace.turn_seconds)


def roll_called(tx: Transaction, owed: Owed, _message_id: int) -> None:
    """The time to answer runs only once they have been asked."""
    if (field := store.field(tx, owed.owner.id)) and field.tournament.stage is Stage.OPEN:
        _reschedule(tx, field.tournament, start_after_roll_call(field.tournament, tx.now))


def _call_the_roll(tx: Transaction, field: Field) -> None:
    for entrant in field.not_removed:
        store.save_entrant(tx, field.tournament.id, entrant._replace(status=Status.ASKED))
    outbox.owe(tx, Message.ROLL_CALL, field.tournament.as_owner, field.tournament.channel)
    _reschedule(tx, field.tournament, None)


def _reschedule(tx: Transaction, tournament: Tournament, starts_at: float | None) -> None:
    tournament = store.save(tx, tournament._replace(starts_at=starts_at))
    schedule(tx, tournament)
    update_card(tx, tournament)
