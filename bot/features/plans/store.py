"""Each side's plan in an open game."""

from typing import NamedTuple

from bot.core.transaction import Transaction
from bot.features.duel.store.codec import decode_move, encode_move
from bot.game.squares import Square
from bot.game.view import Side


class Stored(NamedTuple):
    squares: tuple[Square, ...] = ()
    started: bool = True


def get(tx: Transaction, match_id: int, side: Side) -> Stored:
    row = tx.row(
        "SELECT squares, started FROM plans WHERE match_id = ? AND side = ?", match_id, side
    )
    return Stored(decode_move(row[0]), bool(row[1])) if row else Stored()


def save(tx: Transaction, match_id: int, side: Side, plan: Stored, fired_move: int | None) -> None:
    """`fired_move` is about to be made from it in its owner's absence."""
    row = (match_id, side, encode_move(plan.squares), fired_move, plan.started)
    tx.execute("REPLACE INTO plans VALUES (?, ?, ?, ?, ?)", *row)


def drop(tx: Transaction, match_id: int, side: Side) -> None:
    tx.execute("UPDATE plans SET squares = '' WHERE match_id = ? AND side = ?", match_id, side)


def fired_moves(tx: Transaction, match_id: int) -> list[int | None]:
    return tx.column("SELECT fired_move FROM plans WHERE match_id = ?", match_id)


def remove(tx: Transaction, match_id: int) -> None:
    tx.execute("DELETE FROM plans WHERE match_id = ?", match_id)
