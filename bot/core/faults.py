"""Timers, messages and jobs that failed, and were set aside so that the rest could go on."""

from collections.abc import Callable, Iterable

from bot.core.hooks import Hook
from bot.core.transaction import Transaction

# For `battleship doctor`. Each gives a sentence for everything of its own that is not sound.
CHECKUPS: Hook[Callable[[Transaction], Iterable[str]]] = Hook()


def set_aside(tx: Transaction) -> dict[int, str]:
    """The kind of error, by owner."""
    sql = "SELECT owner, fault FROM {} WHERE fault NOTNULL"
    return dict(tx.execute(f"{sql.format('timers')} UNION {sql.format('outbox')}"))


def try_again(tx: Transaction, owner: int) -> None:
    """Its messages and jobs, once their cause has been removed."""
    tx.execute("UPDATE outbox SET fault = NULL WHERE owner = ?", owner)


def try_all_again(tx: Transaction) -> None:
    """At a start, since a repair or an upgrade may have removed the cause."""
    for table in ("timers", "outbox"):
        tx.execute(f"UPDATE {table} SET fault = NULL WHERE fault NOTNULL")
