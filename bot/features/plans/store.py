"""Each side's plan in an open game."""

from collections.abc import Sequence

from bot.core.transaction import Transaction
from bot.features.duel.store.codec import decode_move, encode_move
from bot.game.squares import Square
from bot.game.view import Side


def squares(tx: Transaction, match_id: int, side: Side) -> tuple[Square, ...]:
    sql = "SELECT squares FROM plans WHERE match_id = ? AND side = ?"
    return decode_move(tx.value(sql, match_id, side) or "")


def save(tx: Transaction, match_id: int, side: Side, planned: Sequence[Square]) -> None:
    tx.execute(
        "INSERT INTO plans VALUES (?, ?, ?, NULL) ON CONFLICT DO UPDATE SET squares = ?3",
        *(match_id, side, encode_move(planned)),
    )


def drop(tx: Transaction, match_id: int, side: Side) -> None:
    tx.execute("UPDATE plans SET squares = '' WHERE match_id = ? AND side = ?", match_id, side)


def note_fired(tx: Transaction, match_id: int, side: Side, move: int) -> None:
    sql = "UPDATE plans SET fired_move = ? WHERE match_id = ? AND side = ?"
    tx.execute(sql, move, match_id, side)


def fired_moves(tx: Transaction, match_id: int) -> list[int | None]:
    return tx.column("SELECT fired_move FROM plans WHERE match_id = ?", match_id)


def remove(tx: Transaction, match_id: int) -> None:
    tx.execute("DELETE FROM plans WHERE match_id = ?", match_id)
