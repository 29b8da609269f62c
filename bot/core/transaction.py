"""What a use case has to hand."""

import sqlite3
from collections.abc import Callable, Hashable
from random import Random
from typing import Any, TypeVarTuple

from bot.core.database import attempt
from bot.core.hooks import Hooks
from bot.core.memory import Memory, Recent
from bot.core.owed import Job, Owed, Owner

Ts = TypeVarTuple("Ts")


class Transaction:
    """By convention a variable that holds one is called `tx`."""

    def __init__(
        self,
        db: sqlite3.Connection,
        now: float,
        hooks: Hooks,
        entropy: Random,
        memory: Memory | None = None,
    ) -> None:
        self.db = db
        self.now = now
        self.hooks = hooks
        self.memory = memory or Memory()
        # What this transaction has added to the outbox, and to the jobs.
        self.owed: list[Owed] = []
        self.jobs: list[Job] = []
        # Games whose private panels it has put out of date.
        self.moved: set[Owner] = set()
        # Caches to be emptied once it has committed.
        self.outdated: list[Recent[Any]] = []
        # For what is costly to load twice.
        self.loaded: dict[Hashable, Any] = {}
        self._entropy = entropy

    def dice(self) -> Random:
        """A fast generator with a fresh seed, so that one fleet says nothing of the next."""
        return Random(self._entropy.getrandbits(256))

    def execute(self, sql: str, *parameters: object) -> sqlite3.Cursor:
        return self.db.execute(sql, parameters)

    def row(self, sql: str, *parameters: object) -> Any:
        """The first row, or None."""
        return self.db.execute(sql, parameters).fetchone()

    def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        row = self.db.execute(sql, parameters).fetchone()
        return row[0] if row else None

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.db.execute(sql, parameters)]

    def attempt(self, work: Callable[[*Ts], object], *arguments: *Ts) -> Exception | None:
        """Do work whose failure must undo only itself. Returns what it raised."""
        owed_before, jobs_before = len(self.owed), len(self.jobs)
        _, failure = attempt(self.db, work, *arguments)
        if failure:
            del self.owed[owed_before:], self.jobs[jobs_before:]
            self.loaded.clear()
        return failure
