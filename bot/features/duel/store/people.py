"""What players are called, and which matches are theirs."""

from bot.core import kept
from bot.core.owed import Owner
from bot.core.transaction import Transaction
from bot.features.duel.model import MATCH


def match_ids(tx: Transaction, user_id: int) -> list[int]:
    return tx.column("SELECT match_id FROM seats WHERE user_id = ? ORDER BY 1", user_id)


def names(tx: Transaction, user_id: int) -> dict[int | None, str]:
    """By server, with None for the bot's DM."""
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


def dm_channels(tx: Transaction, user_id: int) -> list[int]:
    return tx.column(
        """SELECT DISTINCT channel_id FROM matches JOIN seats ON match_id = id
           WHERE user_id = ? AND guild_id IS NULL""",
        user_id,
    )


def erase(tx: Transaction, user_id: int) -> None:
    """Games with no other player go. The rest keep an unnamed seat."""
    gone = tx.column(
        """DELETE FROM matches WHERE id IN (
               SELECT match_id FROM seats mine JOIN seats theirs USING (match_id)
               WHERE mine.user_id = ? AND theirs.side != mine.side AND +theirs.user_id IS NULL
           ) RETURNING id""",
        user_id,
    )
    for match_id in gone:
        kept.drop_all(tx, Owner(MATCH, match_id))
    tx.execute("UPDATE seats SET user_id = NULL WHERE user_id = ?", user_id)
    tx.execute("DELETE FROM names WHERE user_id = ?", user_id)
    tx.loaded.clear()
