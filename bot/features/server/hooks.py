"""Where other features take part in a server's settings."""

from collections.abc import Callable
from zoneinfo import ZoneInfo

from bot.core.hooks import Hook
from bot.core.transaction import Transaction

# Each is given the server's id, its old time zone and its new one.
ON_NEW_ZONE: Hook[Callable[[Transaction, int, ZoneInfo, ZoneInfo], None]] = Hook()
