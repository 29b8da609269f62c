"""When the bot was connected, and when it logged in."""

from typing import NamedTuple

from bot.storage.table import Table


class Heartbeat(NamedTuple):
    seen_at: float
    interval: float

    @property
    def expected_at(self) -> float:
        return self.seen_at + self.interval


class Uptime(Table):
    def heartbeat(self) -> Heartbeat | None:
        row = self._db.execute("SELECT seen_at, interval FROM heartbeat").fetchone()
        return Heartbeat(*row) if row else None

    def beat(self, heartbeat: Heartbeat) -> None:
        self._db.execute("REPLACE INTO heartbeat VALUES (1, ?, ?)", heartbeat)

    def logins_since(self, since: float) -> list[float]:
        self._db.execute("DELETE FROM logins WHERE at < ?", (since,))
        return self._column("SELECT at FROM logins ORDER BY at")

    def add_login(self, now: float) -> None:
        self._db.execute("INSERT INTO logins VALUES (?)", (now,))
