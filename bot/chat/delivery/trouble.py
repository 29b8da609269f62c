"""Notices when nothing has been deliverable for minutes, for `battleship health`."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.core.time import MINUTE


class Trouble:
    patience: float = 3 * MINUTE

    def __init__(self) -> None:
        self._waiting_since: float | None = None
        self._failing_since: float | None = None
        self._cause = ""

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Around a call to Discord."""
        self._waiting_since = self._waiting_since or time.monotonic()
        try:
            yield
        finally:
            self._waiting_since = None
        self.clear()

    def failed(self, error: Exception) -> None:
        if self._failing_since is None:
            self._failing_since = time.monotonic()
        if isinstance(error, discord.HTTPException):
            self._cause = f"Discord answers with status {error.status}, code {error.code}"
        else:
            self._cause = f"Discord cannot be reached ({type(error).__name__})"

    def clear(self) -> None:
        self._waiting_since = self._failing_since = None

    def reason(self) -> str | None:
        long_ago = time.monotonic() - self.patience
        if self._failing_since is not None and self._failing_since < long_ago:
            return self._cause
        if self._waiting_since is not None and self._waiting_since < long_ago:
            return "Discord is not answering, or has told the bot to wait"
        return None
