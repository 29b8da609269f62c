"""Everything held about one person."""

from bot.storage.scrubbing import ask_for_scrub
from bot.storage.table import Table


class People(Table):
    def match_ids(self, user_id: int) -> list[int]:
        return self._column("SELECT match_id FROM seats WHERE user_id = ? ORDER BY 1", user_id)

    def names(self, user_id: int) -> dict[int | None, str]:
        """By server, with None for the bot's DM."""
        sql = "SELECT nullif(guild_id, 0), name FROM names WHERE user_id = ?"
        return dict(self._db.execute(sql, (user_id,)))

    def meet(self, user_id: int, guild_id: int | None, name: str) -> None:
        """Keep a name, unless one is already known in that server."""
        sql = "INSERT OR IGNORE INTO names VALUES (?, ?, ?)"
        self._db.execute(sql, (user_id, guild_id or 0, name))

    def rename(self, user_id: int, guild_id: int | None, name: str) -> None:
        """Stores nothing about someone who has never played there."""
        sql = "UPDATE names SET name = ?3 WHERE user_id = ?1 AND guild_id = ?2 AND name != ?3"
        self._db.execute(sql, (user_id, guild_id or 0, name))

    def erase(self, user_id: int, scrub_at: float) -> None:
        """Games with no other player go. The rest keep an unnamed seat."""
        self._db.execute(
            """DELETE FROM matches WHERE id IN (
                   SELECT match_id FROM seats mine JOIN seats theirs USING (match_id)
                   WHERE mine.user_id = ? AND theirs.side != mine.side AND +theirs.user_id IS NULL
               )""",
            (user_id,),
        )
        self._db.execute("UPDATE seats SET user_id = NULL WHERE user_id = ?", (user_id,))
        for table in ("names", "ratings", "preferences"):
            self._db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
        ask_for_scrub(self._db, scrub_at)
