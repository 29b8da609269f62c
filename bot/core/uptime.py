"""The heartbeat. A gap in it is time that counts against nobody."""

import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from bot.core.hooks import Hook
from bot.core.memory import Recent
from bot.core.time import MINUTE
from bot.core.transaction import Transaction

# Each moves its clocks on by that many seconds, or back if the system's clock was put back.
ON_TIME_LOST: Hook[Callable[[Transaction, float], None]] = Hook()

_LATENESS_ALLOWED = 3
# A dead connection can go unnoticed for about this long, so a long outage gives it back too.
_UNNOTICED = MINUTE


class Heartbeat(NamedTuple):
    seen_at: float
    interval: float
    # Seconds since `seen_at` that have already been given back.
    given_back: float = 0
    # Seconds before `seen_at` that may have been lost unnoticed, and were never given back.
    in_doubt: float = 0
    # Why nothing can be delivered, if that has been so for minutes.
    trouble: str | None = None

    def since(self, now: float) -> float:
        return now - self.seen_at - self.given_back

    def is_fresh(self, now: float) -> bool:
        return -_LATENESS_ALLOWED <= self.since(now) <= self.interval + _LATENESS_ALLOWED


_LAST_BEAT: Recent[Heartbeat] = Recent(1)


def last_heartbeat(db: sqlite3.Connection) -> Heartbeat | None:
    sql = "SELECT seen_at, interval, given_back, in_doubt, trouble FROM heartbeat"
    row = db.execute(sql).fetchone()
    return Heartbeat(*row) if row else None


def give_back_lost_time(tx: Transaction, *, interrupted: bool = False) -> None:
    """Each second is given back once, however often the bot reconnects."""
    if not interrupted and (recent := tx.memory[_LAST_BEAT].get(0)) and recent.is_fresh(tx.now):
        return
    if (last := last_heartbeat(tx.db)) is None:
        return
    if (lost := last.since(tx.now)) == 0 or (last.is_fresh(tx.now) and not interrupted):
        return
    for move_clocks in tx.hooks.each(ON_TIME_LOST):
        move_clocks(tx, lost + (last.in_doubt if lost > _UNNOTICED else 0))
    _save(tx, last._replace(given_back=last.given_back + lost, in_doubt=0))


def beat(
    tx: Transaction, interval: float, *, interrupted: bool, trouble: str | None = None
) -> None:
    give_back_lost_time(tx, interrupted=interrupted)
    last = last_heartbeat(tx.db) or Heartbeat(tx.now, interval)
    in_doubt = min(_UNNOTICED, last.in_doubt + max(0, last.since(tx.now)))
    _save(tx, latest := Heartbeat(tx.now, interval, 0, in_doubt, trouble))
    tx.memory[_LAST_BEAT][0] = latest


def _save(tx: Transaction, heartbeat: Heartbeat) -> None:
    tx.execute("REPLACE INTO heartbeat VALUES (1, ?, ?, ?, ?, ?)", *heartbeat)
