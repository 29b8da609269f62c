"""Posts that are kept up to date, such as a challenge. An owner has one of each kind."""

from bot.core import outbox
from bot.core.owed import Destination, Owed, Owner
from bot.core.transaction import Transaction

_ITS = "owner_kind = ? AND owner = ? AND kind = ?"


def message_of(tx: Transaction, kind: str, owner: Owner) -> int | None:
    sql = f"SELECT message_id FROM kept_posts WHERE {_ITS}"
    message_id: int | None = tx.value(sql, *owner, kind)
    return message_id


def redraw(tx: Transaction, kind: str, owner: Owner, to: Destination) -> bool:
    """Returns False if there is no such post, in the channel or on its way."""
    if message_id := message_of(tx, kind, owner):
        outbox.owe(tx, kind, owner, to.edits, message_id)
        return True
    # Until it arrives, its subject counts the changes.
    sql = f"UPDATE outbox SET subject = subject + 1 WHERE {_ITS} AND via = ?"
    return bool(tx.execute(sql, *owner, kind, to.via).rowcount)


def note(tx: Transaction, posted: Owed, message_id: int) -> None:
    kind, owner, to = posted[:3]
    tx.execute("REPLACE INTO kept_posts VALUES (?, ?, ?, ?)", message_id, *owner, kind)
    if not outbox.owes(tx, kind, owner, to, posted.subject):
        redraw(tx, kind, owner, to)


def owner_of(tx: Transaction, kind: str, message_id: int) -> int | None:
    sql = "SELECT owner FROM kept_posts WHERE message_id = ? AND kind = ?"
    owner_id: int | None = tx.value(sql, message_id, kind)
    return owner_id


def drop(tx: Transaction, message_id: int) -> None:
    tx.execute("DELETE FROM kept_posts WHERE message_id = ?", message_id)


def drop_all(tx: Transaction, owner: Owner) -> None:
    tx.execute("DELETE FROM kept_posts WHERE owner_kind = ? AND owner = ?", *owner)
