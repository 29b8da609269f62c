"""What each player chose in /settings."""

from bot.storage.table import Table


class Preferences(Table):
    def get(self, user_id: int) -> tuple[bool, bool]:
        """Whether they want turn pings, and whether they want plain-text boards."""
        sql = "SELECT pings, plain_text FROM preferences WHERE user_id = ?"
        pings, plain_text = self._db.execute(sql, (user_id,)).fetchone() or (True, False)
        return bool(pings), bool(plain_text)

    def set(self, user_id: int, pings: bool, plain_text: bool) -> None:
        self._db.execute("REPLACE INTO preferences VALUES (?, ?, ?)", (user_id, pings, plain_text))
