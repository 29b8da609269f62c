"""Announcements that are committed but not yet sent."""

from bot.game.match import Announcement, Topic
from bot.storage.table import Table


class Outbox(Table):
    def add(self, match_id: int, topic: Topic, subject: int, due_at: float) -> Announcement:
        added = self._db.execute(
            "INSERT INTO announcements (match_id, topic, subject, due_at) VALUES (?, ?, ?, ?)",
            (match_id, topic, subject, due_at),
        )
        assert added.lastrowid
        return Announcement(added.lastrowid, match_id, topic, subject)

    def matches_due(self, now: float) -> list[int]:
        return self._column(
            "SELECT match_id FROM announcements WHERE due_at <= ? GROUP BY 1 ORDER BY min(id)", now
        )

    def owed(self, match_id: int) -> list[Announcement]:
        rows = self._db.execute(
            """SELECT id, topic, subject, attempts, copied FROM announcements
               WHERE match_id = ? ORDER BY id""",
            (match_id,),
        )
        return [Announcement(id_, match_id, Topic(topic), *rest) for id_, topic, *rest in rows]

    def remove(self, announcement_id: int) -> None:
        self._db.execute("DELETE FROM announcements WHERE id = ?", (announcement_id,))

    def retry_at(self, announcement: Announcement, due_at: float) -> None:
        self._db.execute(
            "UPDATE announcements SET attempts = attempts + 1, copied = ?, due_at = ? WHERE id = ?",
            (announcement.copied, due_at, announcement.id),
        )

    def make_all_due(self, now: float) -> None:
        self._db.execute("UPDATE announcements SET due_at = ?1 WHERE due_at > ?1", (now,))

    def note_posted(self, match_id: int, topic: Topic, channel_id: int, message_id: int) -> None:
        sql = "REPLACE INTO posted VALUES (?, ?, ?, ?)"
        self._db.execute(sql, (match_id, topic, channel_id, message_id))

    def posted(self, match_id: int, topic: Topic) -> tuple[int, int] | None:
        """The channel and the message."""
        sql = "SELECT channel_id, message_id FROM posted WHERE match_id = ? AND topic = ?"
        row: tuple[int, int] | None = self._db.execute(sql, (match_id, topic)).fetchone()
        return row
