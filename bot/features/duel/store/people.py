"""Which matches are a player's."""

from bot.core import kept
from bot.core.owed import Owner
from bot.core.transaction import Transaction
from bot.features.duel.model import MATCH


def match_ids(tx: Transaction, user_id: int) -> list[int]:
    return tx.column("SELECT match_id FROM seats WHERE user_id = ? ORDER BY 1", user_id)


def dm_channels(tx: Transaction, user_id: int) -> list[int]:
    return tx.column(
        """SELECT DISTINCT channel_id FROM matches JOIN seats ON match_id = id
           WHERE user_id = ? AND place = 'bot-dm'""",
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
    tx.loaded.clear()
