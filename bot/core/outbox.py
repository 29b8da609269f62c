"""Messages that are committed but not yet sent, and the destinations that are failing."""

import logging
from collections import defaultdict
from collections.abc import Collection, Container, Iterable
from typing import NamedTuple

from bot.core.owed import Destination, Owed, Owner, Reader, Via
from bot.core.time import DAY, HOUR, MINUTE
from bot.core.transaction import Transaction

log = logging.getLogger(__name__)

# Waits double from the first up to an hour. People are waiting for a thread, so up to a minute.
_FIRST_WAIT, _TRIED_FOR = 5, 14 * DAY
_WAITING = "FROM outbox WHERE via = ? AND address = ? AND fault IS NULL"
_ITS = "owner_kind = ? AND owner = ? AND kind = ?"


class Backoff(NamedTuple):
    # Whether the destination said no, as opposed to not answering properly.
    refused: bool
    waiting: bool


def owe(tx: Transaction, kind: str, owner: Owner, to: Destination, subject: int = 0) -> None:
    row_id = tx.execute(
        """INSERT INTO outbox (kind, owner_kind, owner, subject, via, address, user_id, guild_id)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        *(kind, *owner, subject, *to.key, *to.reader),
    ).lastrowid
    assert row_id
    tx.owed.append(Owed(kind, owner, to, (row_id,), (subject,)))


def find(
    tx: Transaction, kind: str, owner: Owner, to: Destination, but: Container[int] = ()
) -> Owed | None:
    """Leaving out the rows with those ids."""
    sql = f"SELECT id, subject {_WAITING} AND {_ITS} ORDER BY id"
    rows = [row for row in tx.execute(sql, *to.key, *owner, kind) if row[0] not in but]
    return _as_one(kind, owner, to, rows) if rows else None


def owes(tx: Transaction, kind: str, owner: Owner, to: Destination, subject: int) -> bool:
    return bool((owed := find(tx, kind, owner, to)) and subject in owed.subjects)


def oldest(tx: Transaction, to: Destination, skip: Container[Owner] = ()) -> Owed | None:
    """With its own reader, since among friends one chat can have several."""
    sql = f"SELECT kind, user_id, guild_id, owner_kind, owner {_WAITING} ORDER BY id"
    for kind, user_id, guild_id, *owner in tx.execute(sql, *to.key):
        if Owner(*owner) not in skip:
            return find(tx, kind, Owner(*owner), to._replace(reader=Reader(user_id, guild_id)))
    return None


def all_for(tx: Transaction, to: Destination, *, undiverted: bool = False) -> list[Owed]:
    sql = f"""SELECT kind, owner_kind, owner, id, subject {_WAITING} AND NOT (diverted AND ?)
              ORDER BY id"""
    rows = defaultdict(list)
    for kind, owner_kind, owner, *row in tx.execute(sql, *to.key, undiverted):
        rows[kind, Owner(owner_kind, owner)].append(row)
    return [_as_one(*whose, to, its) for whose, its in rows.items()]


def _as_one(kind: str, owner: Owner, to: Destination, rows: Iterable[Iterable[int]]) -> Owed:
    ids, subjects = zip(*rows, strict=True)
    return Owed(kind, owner, to, ids, subjects)


def has_messages(tx: Transaction) -> bool:
    return bool(tx.row("SELECT 1 FROM outbox WHERE fault IS NULL"))


def remove(tx: Transaction, owed: Owed) -> None:
    tx.db.executemany("DELETE FROM outbox WHERE id = ?", zip(owed.ids))


def cancel(tx: Transaction, kinds: Collection[str], owner: Owner) -> None:
    tx.db.executemany(f"DELETE FROM outbox WHERE {_ITS}", [(*owner, kind) for kind in kinds])


def unname(tx: Transaction, kinds: Collection[str], user_id: int) -> None:
    """For kinds whose owner or subject is a person. Their id becomes 0."""
    for column in ("owner", "subject"):
        sql = f"UPDATE outbox SET {column} = 0 WHERE kind = ? AND {column} = ?"
        tx.db.executemany(sql, [(kind, user_id) for kind in kinds])


def mark_diverted(tx: Transaction, owed: Owed) -> None:
    tx.db.executemany("UPDATE outbox SET diverted = 1 WHERE id = ?", zip(owed.ids))


def set_aside(tx: Transaction, owed: Owed, error: Exception) -> None:
    log.error("Set aside %s of %s; run `battleship doctor`", owed.kind, owed.owner, exc_info=error)
    faults = [(type(error).__name__, row_id) for row_id in owed.ids]
    tx.db.executemany("UPDATE outbox SET fault = ? WHERE id = ?", faults)


def forget(tx: Transaction, address: int) -> None:
    """Drop all that is owed to a user or a channel."""
    for table in ("outbox", "backoff", "unseen"):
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
