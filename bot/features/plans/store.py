"""Each side's plan in an open game."""

from typing import NamedTuple

from bot.core.transaction import Transaction
from bot.features.duel.store.codec import decode_move, encode_move
from bot.game.squares import Square
from bot.game.view import Side


class Stored(NamedTuple):
    squares: tuple[Square, ...] = ()
    started: bool = True
    # The last move that was made from it in its owner's absence.
    fired_move: int | None = None
    # What was left of it when a hit paused it.
    paused: tuple[Square, ...] = ()


def get(tx: Transaction, match_id: int, side: Side) -> Stored:
    return _both(tx, match_id).get(side, Stored())


def save(tx: Transaction, match_id: int, side: Side, plan: Stored) -> None:
    row = (match_id, side, encode_move(plan.squares), plan.fired_move, plan.started)
    tx.execute("REPLACE INTO plans VALUES (?, ?, ?, ?, ?, ?)", *row, encode_move(plan.paused))
    _both(tx, match_id)[side] = plan


def remove(tx: Transaction, match_id: int) -> None:
    tx.execute("DELETE FROM plans WHERE match_id = ?", match_id)
    _both(tx, match_id).clear()


def _both(tx: Transaction, match_id: int) -> dict[Side, Stored]:
    if (Stored, match_id) not in tx.loaded:
        sql = "SELECT side, squares, started, fired_move, paused FROM plans WHERE match_id = ?"
        tx.loaded[Stored, match_id] = {
            side: Stored(decode_move(squares), bool(started), fired_move, decode_move(paused))
            for side, squares, started, fired_move, paused in tx.execute(sql, match_id)
        }
    both: dict[Side, Stored] = tx.loaded[Stored, match_id]
    return both
