"""Boards with an edit on its way. Another edit that set out now could land first, and be undone."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

_LOOK_EVERY = 0.01


class Unconfirmed:
    def __init__(self) -> None:
        # The id of each one's message, by whoever is sending the edit.
        self._editing: dict[object, int] = {}

    def __contains__(self, message_id: object) -> bool:
        return message_id in self._editing.values()

    def begin(self, sender: object, message_id: int) -> None:
        self._editing[sender] = message_id

    def end(self, sender: object) -> None:
        self._editing.pop(sender, None)

    @contextmanager
    def editing(self, message_id: int) -> Iterator[None]:
        self.begin(sender := object(), message_id)
        try:
            yield
        finally:
            self.end(sender)

    async def wait_for(self, message_id: int, most_seconds: float) -> None:
        for _ in range(round(most_seconds / _LOOK_EVERY)):
            if message_id not in self:
                return
            await asyncio.sleep(_LOOK_EVERY)
