"""The messages that still show a board."""

from bot.core.transaction import Transaction


def put(tx: Transaction, message_id: int, match_id: int, told: range) -> None:
    sql = "REPLACE INTO boards VALUES (?, ?, ?, ?)"
    tx.execute(sql, message_id, match_id, told.start, told.stop - 1)


def get(tx: Transaction, message_id: int | None) -> tuple[int, range] | None:
    """Its match's id, and the moves that it tells."""
    row = tx.row(
        "SELECT match_id, first_move, last_move FROM boards WHERE message_id = ?", message_id
    )
    return (row[0], range(row[1], row[2] + 1)) if row else None


def remove(tx: Transaction, message_id: int) -> None:
    tx.execute("DELETE FROM boards WHERE message_id = ?", message_id)
