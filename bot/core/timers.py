"""Things to do at a time. A timer is a row, so a restart loses none."""

import logging
from collections.abc import Callable, Collection

from bot.core.hooks import ByKind
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)

# Each is called with the timer's owner.
TIMERS: ByKind[Callable[[Transaction, int], None]] = ByKind()

# Few enough that shots slip in between the batches.
_BATCH = 50


def set_timer(tx: Transaction, kind: str, owner: int, due_at: float) -> None:
    tx.execute("REPLACE INTO timers (owner, kind, due_at) VALUES (?, ?, ?)", owner, kind, due_at)


def set_unless_set(tx: Transaction, kind: str, owner: int, due_at: float) -> None:
    sql = "INSERT OR IGNORE INTO timers (owner, kind, due_at) VALUES (?, ?, ?)"
    tx.execute(sql, owner, kind, due_at)


def any_due_within(tx: Transaction, seconds: float) -> bool:
    return bool(
        tx.row("SELECT 1 FROM timers WHERE due_at <= ? AND fault IS NULL", tx.now + seconds)
    )


def cancel(tx: Transaction, kinds: Collection[str], owner: int) -> bool:
    """Returns whether any was set."""
    sql = f"DELETE FROM timers WHERE owner = ? AND kind IN ({_marks(kinds)})"
    return bool(tx.execute(sql, owner, *kinds).rowcount)


def postpone(tx: Transaction, kinds: Collection[str], seconds: float) -> None:
    sql = f"UPDATE timers SET due_at = due_at + ? WHERE kind IN ({_marks(kinds)})"
    tx.execute(sql, seconds, *kinds)


def ring_due(tx: Transaction) -> bool:
    """Ring a batch, setting aside any that fails. Returns whether more may be due."""
    due = tx.execute(
        """SELECT kind, owner FROM timers WHERE due_at <= ? AND fault IS NULL
           ORDER BY due_at LIMIT ?""",
        *(tx.now, _BATCH),
    ).fetchall()
    for kind, owner in due:
        if error := tx.attempt(_ring, tx, kind, owner):
            log.error("Set aside %s of %s; run `battleship doctor`", kind, owner, exc_info=error)
            sql = "UPDATE timers SET fault = ? WHERE owner = ? AND kind = ?"
            tx.execute(sql, type(error).__name__, owner, kind)
    return len(due) == _BATCH


def _ring(tx: Transaction, kind: str, owner: int) -> None:
    # An earlier one in the batch may have cancelled or moved it.
    sql = "DELETE FROM timers WHERE owner = ? AND kind = ? AND due_at <= ?"
    if tx.execute(sql, owner, kind, tx.now).rowcount:
        tx.hooks.table(TIMERS)[kind](tx, owner)


def _marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))
