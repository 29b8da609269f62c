"""Timers, messages and jobs that failed, and were set aside so that the rest could go on."""

from collections.abc import Callable, Iterable

from bot.core.hooks import Hook
from bot.core.owed import Owner
from bot.core.transaction import Transaction

# For `battleship doctor`. Each gives a sentence for everything of its own that is not sound.
CHECKUPS: Hook[Callable[[Transaction], Iterable[str]]] = Hook()

_TABLES = ("timers", "outbox", "jobs")


def set_aside(tx: Transaction) -> dict[Owner, str]:
    """The kind of error, by owner."""
    faults = (f"SELECT owner_kind, owner, fault FROM {it} WHERE fault NOTNULL" for it in _TABLES)
    return {Owner(kind, id_): fault for kind, id_, fault in tx.execute(" UNION ".join(faults))}


def try_again(tx: Transaction, owner: Owner) -> None:
    """Its messages and jobs, once their cause has been removed."""
    for table in ("outbox", "jobs"):
        tx.execute(f"UPDATE {table} SET fault = NULL WHERE owner_kind = ? AND owner = ?", *owner)


def try_all_again(tx: Transaction) -> None:
    """At a start, since a repair or an upgrade may have removed the cause."""
    for table in _TABLES:
        tx.execute(f"UPDATE {table} SET fault = NULL WHERE fault NOTNULL")
    tx.execute("UPDATE jobs SET retry_at = 0")
