"""The tasks that are answering someone, so that a stop can end them before their session closes."""

import asyncio
from weakref import WeakSet

_GRACE_SECONDS = 1


class Answering:
    def __init__(self) -> None:
        self._tasks: WeakSet[asyncio.Task[object]] = WeakSet()
        self._closed = False

    def begin(self) -> None:
        """In the task that will answer. Once the bot is stopping, this ends it."""
        if self._closed:
            raise asyncio.CancelledError
        task = asyncio.current_task()
        assert task
        self._tasks.add(task)

    async def close(self) -> None:
        """Whatever those that are cut off were to announce is still owed."""
        self._closed = True
        if tasks := list(self._tasks):
            await asyncio.wait(tasks, timeout=_GRACE_SECONDS)
        for task in tasks:
            task.cancel()
