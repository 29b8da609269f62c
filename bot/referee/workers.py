"""Processes for thinking and drawing. Threads would share the interpreter with every game."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_IDLE_SECONDS = 600


def process_pool(workers: int | None) -> ProcessPoolExecutor:
    # The arrays are small, and numpy's own threads would only fight the other workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _die_with_parent)


def _die_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


class Lane:
    """One process, started when it is needed, replaced if it dies, and stopped when idle."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        self._idle_timer = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._retire)
        work = partial(job, *arguments, **options)
        try:
            return await self._submit(work)
        except BrokenExecutor:
            return await self._submit(work)

    def _retire(self) -> None:
        """Give the memory back. Any job still queued is finished first."""
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None

    async def _submit(self, work: Callable[[], T]) -> T:
        pool = self._pool = self._pool or process_pool(workers=1)
        try:
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise


class Workers:
    """Two lanes, so that the computer's move never queues behind a review or a replay."""

    def __init__(self) -> None:
        self.moves = Lane()
        self.reports = Lane()

    def close(self) -> None:
        """Nothing that a worker holds needs saving, so none is waited for."""
        for process in multiprocessing.active_children():
            process.kill()
