"""The findings about each side of a match, kept so that they are computed once."""

from pydantic import TypeAdapter

from bot.computer.findings import Findings
from bot.core.transaction import Transaction
from bot.game.view import Side

_JSON = TypeAdapter(Findings)


def get(tx: Transaction, match_id: int, side: Side) -> Findings | None:
    sql = "SELECT findings FROM reviews WHERE match_id = ? AND side = ?"
    stored = tx.value(sql, match_id, side)
    return _JSON.validate_json(stored) if stored else None


def add(tx: Transaction, match_id: int, side: Side, findings: Findings) -> None:
    """The match may have been erased meanwhile."""
    sql = "REPLACE INTO reviews SELECT id, ?, ? FROM matches WHERE id = ?"
    tx.execute(sql, side, _JSON.dump_json(findings).decode(), match_id)
