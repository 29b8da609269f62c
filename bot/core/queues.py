"""Serves each destination of the outbox in a task of its own, for as long as it has work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.core.database import StorageFailure
from bot.core.owed import Destination

log = logging.getLogger(__name__)

# Does one thing that is owed, and returns whether to go on.
Step = Callable[[Destination], Awaitable[bool]]


class Queues:
    def __init__(self, step: Step) -> None:
        self._step = step
        self._tasks: dict[Destination, asyncio.Task[None]] = {}
        self._woken: set[Destination] = set()

    def wake(self, destination: Destination) -> asyncio.Task[None]:
        """Returns the task, which ends when nothing more can be done for now."""
        self._woken.add(destination)
        if destination not in self._tasks:
            self._tasks[destination] = asyncio.create_task(self._serve(destination))
        return self._tasks[destination]

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _serve(self, destination: Destination) -> None:
        try:
            while destination in self._woken:
                self._woken.remove(destination)
                if await self._step(destination):
                    self._woken.add(destination)
        except StorageFailure as error:
            log.error("Could not note what was sent, so it may be repeated: %s", error)
        except Exception:
            log.exception("Could not serve the outbox")
        finally:
            del self._tasks[destination]
