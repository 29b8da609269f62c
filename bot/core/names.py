"""What people are called in each server where they have played."""

from bot.core.transaction import Transaction


def of(tx: Transaction, user_id: int) -> dict[int | None, str]:
    """By server, with None for a DM."""
    return dict(
        tx.execute("SELECT nullif(guild_id, 0), name FROM names WHERE user_id = ?", user_id)
    )


def meet(tx: Transaction, user_id: int, guild_id: int | None, name: str) -> None:
    tx.execute("REPLACE INTO names VALUES (?, ?, ?)", user_id, guild_id or 0, name)


def introduce(tx: Transaction, user_id: int, guild_id: int | None, name: str) -> None:
    """Keep a name, unless one is already known in that server."""
    tx.execute("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", user_id, guild_id or 0, name)


def rename(tx: Transaction, user_id: int, guild_id: int | None, name: str) -> None:
    """Stores nothing about someone who has never played there."""
    sql = "UPDATE names SET name = ?3 WHERE user_id = ?1 AND guild_id = ?2 AND name != ?3"
    tx.execute(sql, user_id, guild_id or 0, name)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM names WHERE user_id = ?", user_id)
