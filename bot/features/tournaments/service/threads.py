"""Asking for threads. While one is overdue, the card says so and an arena's clock stops."""

from bot.core import outbox, timers
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.features.tournaments import store
from bot.features.tournaments.model import Field, Message, Pairing, Timer, Tournament
from bot.features.tournaments.service.upkeep import update_card

# Threads are made one a second, so this long with none means a refusal or a rate limit.
_OVERDUE_AFTER = 15


def owe_thread(tx: Transaction, tournament: Tournament, pairing: Pairing) -> None:
    outbox.owe(tx, Message.THREAD, pairing.as_owner, tournament.threads)
    timers.set_unless_set(tx, Timer.HELD, tournament.as_owner, tx.now + _OVERDUE_AFTER)


def name_rejected(tx: Transaction, owed: Owed) -> None:
    outbox.owe(tx, Message.THREAD, owed.owner, owed.to, subject=1)


def hold(tx: Transaction, tournament: Tournament) -> None:
    timers.cancel(tx, tournament.as_owner, Timer.END)
    update_card(tx, store.save(tx, tournament._replace(held_since=tx.now - _OVERDUE_AFTER)))


def release(tx: Transaction, field: Field) -> Field:
    """A thread has been made, or none is wanted any more."""
    tournament = field.tournament
    timers.cancel(tx, tournament.as_owner, Timer.HELD)
    if field.without_threads:
        timers.set_timer(tx, Timer.HELD, tournament.as_owner, tx.now + _OVERDUE_AFTER)
    if tournament.held_since is None:
        return field
    if tournament.ends_at:
        ends_at = tournament.ends_at + tx.now - tournament.held_since
        timers.set_timer(tx, Timer.END, tournament.as_owner, ends_at)
        tournament = tournament._replace(ends_at=ends_at)
    return field._replace(tournament=store.save(tx, tournament._replace(held_since=None)))


def are_refused(tx: Transaction, tournament: Tournament) -> bool:
    """As opposed to delayed, by an outage or a rate limit."""
    backoff = outbox.backoff(tx, tournament.threads)
    return bool(backoff and backoff.refused) or not outbox.oldest(tx, tournament.threads)
