"""Messages that are committed but not yet sent, and the destinations that are failing."""

import logging
from collections.abc import Collection, Container
from typing import Any, NamedTuple

from bot.core.owed import Destination, Owed, Parcel, Reader, Via, parcels
from bot.core.time import DAY, HOUR, MINUTE
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)

# Waits double from the first up to an hour. People are waiting for a thread, so up to a minute.
_FIRST_WAIT, _TRIED_FOR = 5, 14 * DAY
_SELECT = "SELECT id, kind, owner, subject FROM outbox"
_WAITING = "via = ? AND address = ? AND fault IS NULL"


class Backoff(NamedTuple):
    # Whether the destination said no, as opposed to not answering properly.
    refused: bool
    waiting: bool


def owe(tx: Transaction, kind: str, owner: int, to: Destination, subject: int = 0) -> None:
    row_id = tx.execute(
        """INSERT INTO outbox (kind, owner, subject, via, address, user_id, guild_id)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        *(kind, owner, subject, *to.key, *to.reader),
    ).lastrowid
    assert row_id
    tx.owed.append(Owed(row_id, kind, owner, subject, to))


def owes(tx: Transaction, kind: str, owner: int, to: Destination, subject: int) -> bool:
    sql = f"{_SELECT} WHERE {_WAITING} AND kind = ? AND owner = ? AND subject = ?"
    return bool(tx.row(sql, *to.key, kind, owner, subject))


def next_parcel(tx: Transaction, to: Destination, skip: Container[int] = ()) -> Parcel | None:
    """The oldest for a destination, passing over the owners in `skip`."""
    for _, kind, owner, _ in tx.execute(f"{_SELECT} WHERE {_WAITING} ORDER BY id", *to.key):
        if owner not in skip:
            return _parcels(tx, to, "kind = ? AND owner = ?", kind, owner)[0]
    return None


def parcel_with(tx: Transaction, row: Owed, but: Container[int]) -> Parcel | None:
    """That row and all others that would go with it, except those with these ids."""
    sql = f"{_SELECT} WHERE {_WAITING} AND kind = ? AND owner = ? ORDER BY id"
    rows = tx.execute(sql, *row.destination.key, row.kind, row.owner)
    found = parcels(Owed._make((*each, row.destination)) for each in rows if each[0] not in but)
    return found[0] if found else None


def parcels_for(tx: Transaction, to: Destination, *, undiverted: bool = False) -> list[Parcel]:
    return _parcels(tx, to, "NOT (diverted AND ?)", undiverted)


def has_any(tx: Transaction, to: Destination) -> bool:
    return bool(tx.row(f"{_SELECT} WHERE {_WAITING}", *to.key))


def has_messages(tx: Transaction) -> bool:
    return bool(tx.row(f"{_SELECT} WHERE fault IS NULL"))


def remove(tx: Transaction, parcel: Parcel) -> None:
    tx.db.executemany("DELETE FROM outbox WHERE id = ?", zip(parcel.ids))


def cancel(tx: Transaction, kinds: Collection[str], owner: int) -> None:
    sql = "DELETE FROM outbox WHERE kind = ? AND owner = ?"
    tx.db.executemany(sql, [(kind, owner) for kind in kinds])


def unname(tx: Transaction, kinds: Collection[str], user_id: int) -> None:
    """For kinds whose owner or subject is a person. Their id becomes 0."""
    for column in ("owner", "subject"):
        sql = f"UPDATE outbox SET {column} = 0 WHERE kind = ? AND {column} = ?"
        tx.db.executemany(sql, [(kind, user_id) for kind in kinds])


def mark_diverted(tx: Transaction, parcel: Parcel) -> None:
    tx.db.executemany("UPDATE outbox SET diverted = 1 WHERE id = ?", zip(parcel.ids))


def set_aside(tx: Transaction, parcel: Parcel, error: Exception) -> None:
    log.error(
        "Set aside %s of %s; run `battleship doctor`", parcel.kind, parcel.owner, exc_info=error
    )
    faults = [(type(error).__name__, row_id) for row_id in parcel.ids]
    tx.db.executemany("UPDATE outbox SET fault = ? WHERE id = ?", faults)


def forget(tx: Transaction, address: int) -> None:
    """Drop all that is owed to a user or a channel."""
    for table in ("outbox", "backoff"):
        tx.execute(f"DELETE FROM {table} WHERE address = ?", address)


def backoff(tx: Transaction, to: Destination) -> Backoff | None:
    sql = "SELECT refused, retry_at FROM backoff WHERE via = ? AND address = ?"
    row = tx.row(sql, *to.key)
    return Backoff(bool(row[0]), row[1] > tx.now) if row else None


def wait_after(failures: int, longest: float = HOUR) -> float:
    return min(_FIRST_WAIT << failures, longest)


def back_off(tx: Transaction, to: Destination, *, refused: bool) -> None:
    failures = tx.value("SELECT failures FROM backoff WHERE via = ? AND address = ?", *to.key) or 0
    longest = MINUTE if to.via is Via.THREAD else HOUR
    retry_at = tx.now + wait_after(failures, longest)
    tx.execute(
        "REPLACE INTO backoff VALUES (?, ?, ?, ?, ?)", *to.key, failures + 1, refused, retry_at
    )
    if failures * longest >= _TRIED_FOR:
        tx.execute("DELETE FROM outbox WHERE via = ? AND address = ?", *to.key)


def recovered(tx: Transaction, to: Destination) -> None:
    tx.execute("DELETE FROM backoff WHERE via = ? AND address = ?", *to.key)


def destinations_due(tx: Transaction, *, reconnected: bool) -> list[Destination]:
    """Those with something to try, or to send another way."""
    tx.execute(
        """DELETE FROM backoff WHERE ?1 AND NOT refused
           OR retry_at <= ?2 AND (via, address) NOT IN (SELECT via, address FROM outbox)""",
        *(reconnected, tx.now),
    )
    # No wait is this long, unless the system's clock has been put back.
    tx.execute("UPDATE backoff SET retry_at = ?1 WHERE retry_at > ?1 + ?2", tx.now, HOUR)
    rows = tx.execute(
        """SELECT via, address, max(user_id), max(guild_id)
           FROM outbox LEFT JOIN backoff USING (via, address)
           WHERE fault IS NULL
             AND (coalesce(retry_at, 0) <= ? OR via = ? AND refused AND NOT diverted)
           GROUP BY 1, 2 ORDER BY min(id)""",
        *(tx.now, Via.POST),
    )
    return [Destination(Via(via), address, Reader(*reader)) for via, address, *reader in rows]


def _parcels(tx: Transaction, to: Destination, condition: str, *values: Any) -> list[Parcel]:
    rows = tx.execute(f"{_SELECT} WHERE {_WAITING} AND {condition} ORDER BY id", *to.key, *values)
    return parcels(Owed._make((*row, to)) for row in rows)
