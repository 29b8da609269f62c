"""Each channel's card for a day, and who has put their result on it."""

from bot.core.transaction import Transaction
from bot.features.daily.model import Card


def card_in(tx: Transaction, ocean_id: int, channel_id: int) -> Card:
    tx.execute("INSERT OR IGNORE INTO daily_cards VALUES (NULL, ?, ?)", ocean_id, channel_id)
    return _where(tx, "ocean_id = ? AND channel_id = ?", ocean_id, channel_id)[0]


def get(tx: Transaction, card_id: int) -> Card | None:
    return next(iter(_where(tx, "c.id = ?", card_id)), None)


def of_ocean(tx: Transaction, ocean_id: int) -> list[Card]:
    return _where(tx, "ocean_id = ?", ocean_id)


def add_player(tx: Transaction, card: Card, user_id: int) -> bool:
    """Returns False if they were on it already."""
    return bool(tx.execute("INSERT OR IGNORE INTO shares VALUES (?, ?)", card.id, user_id).rowcount)


def players(tx: Transaction, card: Card) -> list[int]:
    return tx.column("SELECT user_id FROM shares WHERE card_id = ?", card.id)


def with_player(tx: Transaction, user_id: int) -> list[Card]:
    """Newest first."""
    condition = "c.id IN (SELECT card_id FROM shares WHERE user_id = ?) ORDER BY c.id DESC"
    return _where(tx, condition, user_id)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM shares WHERE user_id = ?", user_id)


def _where(tx: Transaction, condition: str, *values: int) -> list[Card]:
    sql = f"""SELECT c.id, ocean_id, guild_id, channel_id
              FROM daily_cards c JOIN oceans o ON o.id = ocean_id WHERE {condition}"""
    return list(map(Card._make, tx.execute(sql, *values)))
