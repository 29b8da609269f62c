"""Who has blocked whom. A block is found by its mark, since the blocked id may be erased."""

from hashlib import sha256

from bot.core.transaction import Transaction
from bot.features.duel.model import Player


def has(tx: Transaction, user_id: int | None, blocked_id: int | None) -> bool:
    if not (user_id and blocked_id):
        return False
    sql = "SELECT 1 FROM blocks WHERE user_id = ? AND mark = ?"
    return bool(tx.row(sql, user_id, _mark(user_id, blocked_id)))


def blocked_by(tx: Transaction, user_id: int) -> list[Player]:
    """One who has since been forgotten has no id or name."""
    sql = "SELECT blocked_id, name FROM blocks WHERE user_id = ? ORDER BY name"
    return [Player(*row) for row in tx.execute(sql, user_id)]


def add(tx: Transaction, user_id: int, blocked: Player) -> None:
    sql = "REPLACE INTO blocks VALUES (?, ?, ?, ?)"
    tx.execute(sql, user_id, _mark(user_id, blocked.id or 0), blocked.id, blocked.name)


def remove(tx: Transaction, user_id: int, blocked_id: int) -> bool:
    """Returns whether there was one."""
    sql = "DELETE FROM blocks WHERE user_id = ? AND mark = ?"
    return bool(tx.execute(sql, user_id, _mark(user_id, blocked_id)).rowcount)


def remove_forgotten(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM blocks WHERE user_id = ? AND blocked_id IS NULL", user_id)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM blocks WHERE user_id = ?", user_id)
    tx.execute("UPDATE blocks SET blocked_id = NULL, name = '' WHERE blocked_id = ?", user_id)


def _mark(user_id: int, blocked_id: int) -> bytes:
    """Of both ids, so that two people's blocks of one person cannot be matched up."""
    return sha256(f"{user_id} blocks {blocked_id}".encode()).digest()
