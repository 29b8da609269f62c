"""Things to do at a time. A timer is a row, so a restart loses none."""

import logging
from collections.abc import Callable, Collection

from bot.core.hooks import ByKind, Hook
from bot.core.owed import Owner
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)

# Each is called with the id of the timer's owner.
TIMERS: ByKind[Callable[[Transaction, int], None]] = ByKind()

# The kinds that can lose someone a game, which no time given back would mend.
FINAL: Hook[str] = Hook()

# Few enough that shots slip in between the batches.
_BATCH = 20
_INTO = "INTO timers (owner_kind, owner, kind, due_at) VALUES (?, ?, ?, ?)"
_ITS = "owner_kind = ? AND owner = ?"


def set_timer(tx: Transaction, kind: str, owner: Owner, due_at: float) -> None:
    tx.execute(f"REPLACE {_INTO}", *owner, kind, due_at)


def set_unless_set(tx: Transaction, kind: str, owner: Owner, due_at: float) -> None:
    tx.execute(f"INSERT OR IGNORE {_INTO}", *owner, kind, due_at)


def set_only(tx: Transaction, kind: str, owner: Owner, due_at: float) -> None:
    """In place of any other that its owner has."""
    sql = f"UPDATE OR REPLACE timers SET kind = ?, due_at = ?, fault = NULL WHERE {_ITS}"
    if not tx.execute(sql, kind, due_at, *owner).rowcount:
        set_timer(tx, kind, owner, due_at)


def any_due_within(tx: Transaction, seconds: float) -> bool:
    return bool(
        tx.row("SELECT 1 FROM timers WHERE due_at <= ? AND fault IS NULL", tx.now + seconds)
    )


def cancel(tx: Transaction, owner: Owner, kind: str | None = None) -> bool:
    """That kind, or else all of them. Returns whether any was set."""
    sql = f"DELETE FROM timers WHERE {_ITS} AND kind = coalesce(?, kind)"
    return bool(tx.execute(sql, *owner, kind).rowcount)


def postpone(tx: Transaction, kinds: Collection[str], seconds: float) -> None:
    # Every owner passes. It has SQLite go by the table, not by the index that it is rewriting.
    sql = f"""UPDATE timers SET due_at = due_at + ?
              WHERE owner > 0 AND kind IN ({", ".join("?" * len(kinds))})"""
    tx.execute(sql, seconds, *kinds)


def ring_due(tx: Transaction, final_waits: float = 0) -> bool:
    """Ring a batch, setting aside any that fails. Returns whether more may be due."""
    final = tx.hooks.each(FINAL)
    due = tx.execute(
        f"""SELECT kind, owner_kind, owner FROM timers WHERE due_at <= ? AND fault IS NULL
            AND (due_at <= ? OR kind NOT IN ({", ".join("?" * len(final))}))
            ORDER BY due_at LIMIT ?""",
        *(tx.now, tx.now - final_waits, *final, _BATCH),
    ).fetchall()
    for kind, owner in ((row[0], Owner(*row[1:])) for row in due):
        if error := tx.attempt(_ring, tx, kind, owner):
            log.error("Set aside %s of %s; run `battleship doctor`", kind, owner, exc_info=error)
            sql = f"UPDATE timers SET fault = ? WHERE {_ITS} AND kind = ?"
            tx.execute(sql, type(error).__name__, *owner, kind)
    return len(due) == _BATCH


def _ring(tx: Transaction, kind: str, owner: Owner) -> None:
    # An earlier one in the batch may have cancelled or moved it.
    sql = f"DELETE FROM timers WHERE {_ITS} AND kind = ? AND due_at <= ?"
    if tx.execute(sql, *owner, kind, tx.now).rowcount:
        tx.hooks.table(TIMERS)[kind](tx, owner.id)
