"""Logging that holds no fleet and no token, at any level."""

import logging
import sqlite3
import traceback
from typing import Any

import aiohttp
import discord

from bot.core.database import StorageFailure

# Other errors may quote what a player typed, so only their type and place are logged.
_SAFE_TO_QUOTE = (
    OSError,
    sqlite3.Error,
    StorageFailure,
    aiohttp.ClientConnectionError,
    discord.HTTPException,
    discord.ConnectionClosed,
)


class _Discreet(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line

    def formatException(self, exc_info: Any) -> str:  # noqa: N802
        kind, error, frames = exc_info
        detail = f": {error}" if isinstance(error, _SAFE_TO_QUOTE) else ""
        return f"{''.join(traceback.format_tb(frames))}{kind.__name__}{detail}"


def start_logging(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(token))
    # Libraries stay at INFO or above: at DEBUG they print every DM and SQL value.
    quietest = max(logging.INFO, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=quietest, handlers=[handler], force=True)
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
    # The bot has no use for voice, so its missing libraries are not news.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
