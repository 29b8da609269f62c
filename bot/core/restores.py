"""The first start after a restore, when Discord shows things that the database has forgotten."""

from collections.abc import Callable
from pathlib import Path

from bot.core.hooks import Hook
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.core.uptime import last_heartbeat

# Each is given the time that everything has gone back to.
ON_RESTORED: Hook[Callable[[Transaction, float], None]] = Hook()


def marker_of(path: Path) -> Path:
    """It is no row, since a backup may be of any format."""
    return Path(f"{path.resolve()}.restored")


async def tell_if_restored(runner: Runner, path: Path) -> None:
    if (marker := marker_of(path)).exists():
        await runner.write(_tell)
        marker.unlink()


def _tell(tx: Transaction) -> None:
    if beat := last_heartbeat(tx.db):
        for hook in tx.hooks.each(ON_RESTORED):
            hook(tx, beat.seen_at)
