"""The first start after a restore, when Discord shows things that the database has forgotten."""

import logging
from collections.abc import Callable
from pathlib import Path

from bot.core import outbox
from bot.core.hooks import Hook
from bot.core.owed import Destination, Owner, Via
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


def tell(tx: Transaction, channel: Destination) -> bool:
    """A channel gets one notice, however often it is told. Returns False if none can be posted."""
    if channel.via is Via.POST and (beat := last_heartbeat(tx.db)):
        outbox.owe(tx, NOTICE, Owner("channel", channel.address), channel, int(beat.seen_at))
    return channel.via is Via.POST


def _catch_up(tx: Transaction) -> None:
    for hook in tx.hooks.each(ON_RESTORED):
        # A damaged row must not keep the bot from starting.
        if error := tx.attempt(hook, tx):
            log.error("Could not tell of the restore; run `battleship doctor`", exc_info=error)
