"""Making a damaged match readable again, at the cost of its play."""

from collections.abc import Callable

from bot.computer.levels import Level
from bot.core.transaction import Transaction
from bot.features.duel.model import Pace, Stage
from bot.features.duel.store.codec import DAMAGE, decode_rules, encode_rules
from bot.game.rules import Rules
from bot.game.view import SIDES

# For each column that is decoded: how, and what to put there if that fails.
_STAND_INS: dict[str, tuple[Callable[[str], object], str]] = {
    "rules": (decode_rules, encode_rules(Rules())),
    "pace": (Pace, Pace.RELAXED),
    "level": (Level, Level.NORMAL),
    "stage": (Stage, Stage.PLACING),
}


def strip(tx: Transaction, match_id: int) -> list[int]:
    """Leave a match that never started. Returns the messages that still show its boards."""
    for column, (decode, stand_in) in _STAND_INS.items():
        stored = tx.value(f"SELECT {column} FROM matches WHERE id = ?", match_id)
        try:
            if stored is not None:
                decode(stored)
        except DAMAGE:
            tx.execute(f"UPDATE matches SET {column} = ? WHERE id = ?", stand_in, match_id)
    tx.execute(
        """UPDATE matches SET first = NULL, started_at = NULL, moves = 0, awaiting = NULL,
                              board_id = NULL WHERE id = ?""",
        match_id,
    )
    tx.execute("DELETE FROM moves WHERE match_id = ?", match_id)
    for side in SIDES:
        tx.execute("INSERT OR IGNORE INTO seats (match_id, side) VALUES (?, ?)", match_id, side)
    tx.execute("UPDATE seats SET fleet = NULL WHERE match_id = ?", match_id)
    tx.loaded.clear()
    return tx.column("SELECT message_id FROM boards WHERE match_id = ?", match_id)
