"""Notices when nothing has been deliverable for minutes, or no DM is, for `battleship health`."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.core.time import MINUTE

log = logging.getLogger(__name__)

_QUARANTINE = (
    "Discord has quarantined it (code 20026), so it can send no DMs; players use Place fleet "
    "meanwhile, and you can appeal at https://dis.gd/contact"
)


class Trouble:
    patience: float = 3 * MINUTE

    def __init__(self) -> None:
        self._waiting_since: float | None = None
        self._failing_since: float | None = None
        self._cause = ""
        # Until a DM next gets through.
        self.is_quarantined = False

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

    def note_quarantine(self) -> None:
        if not self.is_quarantined:
            log.error("The bot is connected, but %s.", _QUARANTINE)
        self.is_quarantined = True

    def reason(self) -> str | None:
        """It follows "The bot is connected, but"."""
        if cause := self._long_failure():
            return f"has delivered nothing for minutes: {cause}"
        return _QUARANTINE if self.is_quarantined else None

    def _long_failure(self) -> str | None:
        long_ago = time.monotonic() - self.patience
        if self._failing_since is not None and self._failing_since < long_ago:
            return self._cause
        if self._waiting_since is not None and self._waiting_since < long_ago:
            return "Discord is not answering, or has told the bot to wait"
        return None
