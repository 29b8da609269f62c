"""Runs use cases. Each is a plain function in one transaction, so a failure changes nothing."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.core.database import Database, StorageFailure
from bot.core.hooks import Hooks
from bot.core.memory import Memory
from bot.core.time import Clock
from bot.core.transaction import Transaction
from bot.core.uptime import give_back_lost_time
from bot.core.workers import Workers

P = ParamSpec("P")
T = TypeVar("T")
UseCase = Callable[Concatenate[Transaction, P], T]


class Runner:
    def __init__(
        self, database: Database, hooks: Hooks, clock: Clock, entropy: Random, workers: Workers
    ) -> None:
        self.database = database
        self.hooks = hooks
        self.clock = clock
        self.workers = workers
        self.memory = Memory()
        # Each is told what a transaction owes.
        self.after_commit: list[Callable[[Transaction], object]] = []
        self._entropy = entropy

    async def read(self, case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """It sees what is committed, waits for no write, and cannot change anything."""
        # A long run of reads must let others in.
        await asyncio.sleep(0)
        with self.reading() as tx:
            return case(tx, *args, **kwargs)

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """Nothing may be awaited inside it."""
        with self.database.snapshot() as db:
            yield self._transaction(db, self.clock())

    async def write(self, case: UseCase[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Its changes are on disk before this returns."""
        now = self.clock()

        def run(db: sqlite3.Connection) -> tuple[T, Transaction]:
            tx = self._transaction(db, now)
            # A request can arrive after an outage and before the first tick.
            give_back_lost_time(tx)
            return case(tx, *args, **kwargs), tx

        try:
            result, committed = await self.database.write(run)
        except StorageFailure:
            self.memory.clear()
            raise
        for recent in committed.outdated:
            self.memory[recent].clear()
        for listener in self.after_commit:
            listener(committed)
        return result

    def _transaction(self, db: sqlite3.Connection, now: float) -> Transaction:
        return Transaction(db, now, self.hooks, self._entropy, self.memory)
