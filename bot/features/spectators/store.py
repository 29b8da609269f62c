"""Who has backed which side."""

from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Player
from bot.game.view import Side


def back(tx: Transaction, match: Match, user_id: int, side: Side) -> None:
    tx.execute("REPLACE INTO backers VALUES (?, ?, ?)", match.id, user_id, side)


def backers(tx: Transaction, match: Match) -> list[tuple[Player, Side]]:
    rows = tx.execute(
        """SELECT user_id, name, side FROM backers JOIN names USING (user_id)
           WHERE match_id = ? AND guild_id = ? ORDER BY name""",
        *(match.id, match.guild_id),
    )
    return [(Player(user_id, name), side) for user_id, name, side in rows]


def backed_by(tx: Transaction, user_id: int) -> dict[int, Side]:
    """By game number."""
    sql = "SELECT number, side FROM backers JOIN matches ON id = match_id WHERE user_id = ?"
    return dict(tx.execute(sql, user_id))


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM backers WHERE user_id = ?", user_id)
