"""The use cases on a real database, with no Discord and no event loop."""

import sqlite3
from itertools import count
from pathlib import Path
from random import Random

from bot.referee.desk import Desk
from bot.referee.results import Actor
from bot.storage.schema import migrate
from bot.storage.store import Store


class Office:
    def __init__(self, path=":memory:"):
        self.db = sqlite3.connect(path, isolation_level=None)
        migrate(self.db, Path(path))
        self.db.execute("PRAGMA foreign_keys = ON")
        self.now = 1_000_000.0
        self.rng = Random(7)
        self._requests = count(1)

    def do(self, case, *arguments, **options):
        with self.db:
            self.db.execute("BEGIN")
            return case(Desk(Store(self.db), self.now, self.rng), *arguments, **options)

    def actor(self, user_id, channel_id=1, guild_id=1):
        return Actor(user_id, f"Player{user_id}", guild_id, channel_id, next(self._requests))

    def sql(self, query, *parameters):
        return self.db.execute(query, parameters).fetchall()
