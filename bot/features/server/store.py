"""Each server's settings, by name. A feature keeps its own names."""

from bot.core.transaction import Transaction


def setting(tx: Transaction, guild_id: int | None, name: str) -> str | None:
    sql = "SELECT value FROM server_settings WHERE guild_id = ? AND name = ?"
    value: str | None = tx.value(sql, guild_id, name)
    return value


def choose(tx: Transaction, guild_id: int, name: str, value: object) -> None:
    tx.execute("REPLACE INTO server_settings VALUES (?, ?, ?)", guild_id, name, str(value))


def unset_everywhere(tx: Transaction, name: str, value: object) -> None:
    tx.execute("DELETE FROM server_settings WHERE name = ? AND value = ?", name, str(value))
