"""Reviews, kept so that each is computed once."""

from pydantic import TypeAdapter

from bot.computer.findings import Review
from bot.storage.table import Table

_JSON = TypeAdapter(Review)


class Reviews(Table):
    def get(self, match_id: int) -> Review | None:
        stored = self._value("SELECT findings FROM reviews WHERE match_id = ?", match_id)
        return _JSON.validate_json(stored) if stored else None

    def add(self, match_id: int, review: Review) -> None:
        self._db.execute(
            "REPLACE INTO reviews SELECT id, ? FROM matches WHERE id = ?",
            (_JSON.dump_json(review).decode(), match_id),
        )
