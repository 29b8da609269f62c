"""Everything held about one person."""

from bot.game.records import Rating
from bot.storage.table import Table


class People(Table):
    def match_ids(self, user_id: int) -> list[int]:
        return self._column("SELECT match_id FROM seats WHERE user_id = ? ORDER BY 1", user_id)

    def ratings(self, user_id: int) -> dict[int, Rating]:
        rows = self._db.execute(
            "SELECT guild_id, mu, sigma FROM ratings WHERE user_id = ?", (user_id,)
        )
        return {guild_id: Rating(mu, sigma) for guild_id, mu, sigma in rows}

    def erase(self, user_id: int) -> None:
        """Games of theirs alone go, unless a server is owed news. The rest keep an unnamed seat."""
        self._db.execute(
            """DELETE FROM matches WHERE id IN (
                   SELECT match_id FROM seats mine JOIN seats theirs USING (match_id)
                   WHERE mine.user_id = ? AND theirs.side != mine.side AND +theirs.user_id IS NULL
               ) AND (guild_id IS NULL OR id NOT IN (SELECT match_id FROM announcements))""",
            (user_id,),
        )
        self._db.execute("UPDATE seats SET user_id = NULL, name = '' WHERE user_id = ?", (user_id,))
        self._db.execute("DELETE FROM ratings WHERE user_id = ?", (user_id,))
        self._db.execute("DELETE FROM preferences WHERE user_id = ?", (user_id,))
