"""The first start after a restore, when Discord shows things that the database has forgotten."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from bot.core import outbox
from bot.core.hooks import Hook
from bot.core.owed import Destination, Owner
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.core.uptime import last_heartbeat

log = logging.getLogger(__name__)

# Each tells the channels where it has something open, and draws that again.
ON_RESTORED: Hook[Callable[[Transaction], None]] = Hook()
# A stored kind of message. Its subject is the time that everything has gone back to.
NOTICE = "restored"


def marker_of(path: Path) -> Path:
    """It is no row, since a backup may be of any format."""
    return Path(f"{path.resolve()}.restored")


async def catch_up_if_restored(runner: Runner, path: Path) -> None:
    if (marker := marker_of(path)).exists():
        await runner.write(_catch_up)
        marker.unlink()


def show_each(
    tx: Transaction, show: Callable[[Transaction, int], None], ids: Iterable[int]
) -> None:
    """A damaged one keeps neither the rest from being shown nor the bot from starting."""
    for id_ in ids:
        if error := tx.attempt(show, tx, id_):
            log.error("Could not tell of the restore; run `battleship doctor`", exc_info=error)


def tell(tx: Transaction, channel: Destination) -> None:
    """A channel gets one notice, however often it is told."""
    if beat := last_heartbeat(tx.db):
        outbox.owe(tx, NOTICE, Owner("channel", channel.address), channel, int(beat.seen_at))


def _catch_up(tx: Transaction) -> None:
    for hook in tx.hooks.each(ON_RESTORED):
        hook(tx)
