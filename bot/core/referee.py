"""Runs use cases. Each is a plain function in one transaction, so a failure changes nothing."""

import sqlite3
from collections.abc import Callable
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.core.database import Access, Database
from bot.core.hooks import Hooks
from bot.core.time import Clock
from bot.core.transaction import Transaction
from bot.core.uptime import give_back_lost_time
from bot.core.workers import Workers

P = ParamSpec("P")
T = TypeVar("T")
UseCase = Callable[Concatenate[Transaction, P], T]


class Referee:
    def __init__(
        self, database: Database, hooks: Hooks, clock: Clock, entropy: Random, workers: Workers
    ) -> None:
        self.database = database
        self.hooks = hooks
        self.clock = clock
        self.workers = workers
        # Told of what each transaction owes, once it is committed.
        self.on_owed: Callable[[Transaction], None] = lambda _: None
        self._entropy = entropy

    async def read(self, case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(lambda tx: case(tx, *args, **kwargs), Access.READ)

    async def write(self, case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Its changes are on disk before this returns."""
        return await self._run(lambda tx: case(tx, *args, **kwargs), Access.WRITE)

    async def write_lazily(self, case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For bookkeeping that a power cut may undo without harm."""
        return await self._run(lambda tx: case(tx, *args, **kwargs), Access.LAZY_WRITE)

    async def _run(self, work: Callable[[Transaction], T], access: Access) -> T:
        now = self.clock()

        def run(db: sqlite3.Connection) -> tuple[T, Transaction]:
            tx = Transaction(db, now, self.hooks, self._entropy)
            if access is not Access.READ:
                # A request can arrive after an outage and before the first tick.
                give_back_lost_time(tx)
            return work(tx), tx

        result, committed = await self.database.transaction(run, access)
        self.on_owed(committed)
        return result
