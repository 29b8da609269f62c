"""Processes for thinking and drawing. Threads would share the interpreter with every game."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.process import BaseProcess
from typing import ParamSpec, TypeVar

from bot.core.orphans import die_with_parent
from bot.core.time import MINUTE

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


def process_pool(workers: int | None) -> ProcessPoolExecutor:
    # The arrays are small, and numpy's own threads would only fight the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with _hangups_held_back():
        return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), die_with_parent)


@contextmanager
def _hangups_held_back() -> Iterator[None]:
    """A pool starts Python's resource tracker, which inherits this and so outlives the terminal."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Lane:
    """One process, started when needed, replaced if it dies or hangs, and stopped when idle."""

    # Seconds in which it must finish something. The slowest job takes two.
    patience: float = 30

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._finished = 0
        self._last_asked = 0.0

    async def run(self, job: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> T:
        self._last_asked = time.monotonic()
        work = partial(job, *arguments, **options)
        try:
            return await self._submit(work)
        except BrokenExecutor:
            return await self._submit(work)

    def stop_if_idle(self) -> None:
        """Give the memory back. Any job still queued is finished first."""
        if self._pool and time.monotonic() - self._last_asked >= self._idle_seconds:
            self._pool.shutdown(wait=False)
            self._pool = None

    async def _submit(self, work: Callable[[], T]) -> T:
        if self._pool is None:
            self._pool, self._processes = process_pool(workers=1), set()
        pool, processes = self._pool, self._processes
        try:
            # A pool starts its process with its first job, and does not say which it is.
            others = multiprocessing.active_children()
            result = asyncio.wrap_future(pool.submit(work))
            # If the bot is stopping, nobody is left to hear that the worker was killed.
            result.add_done_callback(lambda done: done.cancelled() or done.exception())
            processes.update(set(multiprocessing.active_children()).difference(others))
            await self._watch(result, processes)
            return await result
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self._finished += 1

    async def _watch(self, result: asyncio.Future[T], processes: set[BaseProcess]) -> None:
        """A job may queue for long, so only a process that finishes nothing has hung."""
        while not result.done():
            finished = self._finished
            await asyncio.wait([result], timeout=self.patience)
            if not result.done() and finished == self._finished and processes:
                log.error("A worker did nothing for %d s, so it is being replaced", self.patience)
                processes.pop().kill()


class Workers:
    """Two lanes, so that the computer's move never queues behind a review or a replay."""

    def __init__(self) -> None:
        # It outlasts a player's pause for thought, so that a shot does not wait for a start.
        self.moves = Lane(idle_seconds=10 * MINUTE)
        # The larger of the two, and nobody is waiting to fire.
        self.reports = Lane(idle_seconds=MINUTE)

    def stop_idle(self) -> None:
        self.moves.stop_if_idle()
        self.reports.stop_if_idle()

    def close(self) -> None:
        """Nothing that a worker holds needs saving, so none is waited for."""
        for process in multiprocessing.active_children():
            process.kill()
