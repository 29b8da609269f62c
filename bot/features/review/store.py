"""Reviews, kept so that each is computed once."""

from pydantic import TypeAdapter

from bot.computer.findings import Review
from bot.core.transaction import Transaction

_JSON = TypeAdapter(Review)


def get(tx: Transaction, match_id: int) -> Review | None:
    stored = tx.value("SELECT findings FROM reviews WHERE match_id = ?", match_id)
    return _JSON.validate_json(stored) if stored else None


def add(tx: Transaction, match_id: int, review: Review) -> None:
    sql = "REPLACE INTO reviews SELECT id, ? FROM matches WHERE id = ?"
    tx.execute(sql, _JSON.dump_json(review).decode(), match_id)
