"""Serves each destination, or each job, in a task of its own for as long as it has work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable
from typing import Generic, TypeVar

from bot.core.database import StorageFailure

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)


class Queues(Generic[K]):
    def __init__(self, step: Callable[[K], Awaitable[None]]) -> None:
        """`step` is run again if its key is woken meanwhile."""
        self._step = step
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._woken: set[K] = set()
        self._closed = False

    def wake(self, key: K) -> asyncio.Task[None]:
        """Returns the task, which ends when nothing more can be done for now."""
        self._woken.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._serve(key))
        return self._tasks[key]

    def wake_all(self, keys: Iterable[K]) -> list[asyncio.Task[None]]:
        return [self.wake(key) for key in keys]

    def close(self) -> None:
        self._closed = True
        for task in self._tasks.values():
            task.cancel()

    async def _serve(self, key: K) -> None:
        try:
            while key in self._woken and not self._closed:
                self._woken.remove(key)
                await self._step(key)
        except StorageFailure as error:
            log.error("Could not note what was sent, so it may be repeated: %s", error)
        except Exception:
            log.exception("Could not serve the outbox")
        finally:
            del self._tasks[key]
