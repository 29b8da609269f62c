"""Each player's settings."""

from typing import NamedTuple

from bot.core.transaction import Transaction


class Preferences(NamedTuple):
    pings: bool = True
    plain_text: bool = False


def preferences_of(tx: Transaction, user_id: int) -> Preferences:
    row = tx.row("SELECT pings, plain_text FROM preferences WHERE user_id = ?", user_id)
    return Preferences(*map(bool, row or ()))


def save(tx: Transaction, user_id: int, chosen: Preferences) -> None:
    tx.execute("REPLACE INTO preferences VALUES (?, ?, ?)", user_id, *chosen)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM preferences WHERE user_id = ?", user_id)
