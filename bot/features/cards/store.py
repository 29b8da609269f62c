"""Servers' decks, each game's own copy of its deck, and the cards drawn from it."""

import json
from collections.abc import Iterable

from bot.core.transaction import Transaction
from bot.features.cards.model import Card, Deck, DeckLabel, Draw, Fate, Pile


def decks(tx: Transaction, guild_id: int | None) -> dict[int, Deck]:
    sql = "SELECT id, name, adult, cards FROM decks WHERE guild_id = ? ORDER BY name"
    return {
        deck_id: Deck(DeckLabel(name, bool(adult)), _decode(cards))
        for deck_id, name, adult, cards in tx.execute(sql, guild_id)
    }


def add_deck(tx: Transaction, guild_id: int, deck: Deck) -> None:
    sql = "INSERT INTO decks (guild_id, name, adult, cards) VALUES (?, ?, ?, ?)"
    tx.execute(sql, guild_id, *deck.label, json.dumps(deck.cards))


def remove_deck(tx: Transaction, deck_id: int) -> None:
    tx.execute("DELETE FROM decks WHERE id = ?", deck_id)


def copy_for(tx: Transaction, match_id: int, deck: Deck) -> None:
    sql = "INSERT INTO match_decks VALUES (?, ?, ?, ?)"
    tx.execute(sql, match_id, *deck.label, json.dumps(deck.cards))


def label_in(tx: Transaction, match_id: int | None) -> DeckLabel | None:
    row = tx.row("SELECT name, adult FROM match_decks WHERE match_id = ?", match_id)
    return DeckLabel(row[0], bool(row[1])) if row else None


def copy_in(tx: Transaction, match_id: int) -> tuple[Card, ...]:
    return _decode(tx.value("SELECT cards FROM match_decks WHERE match_id = ?", match_id) or "[]")


def discard_copy(tx: Transaction, match_id: int) -> None:
    tx.execute("UPDATE match_decks SET cards = NULL WHERE match_id = ?", match_id)


def games_with(tx: Transaction, guild_id: int, name: str) -> dict[int, bool]:
    """Whether each is still open, by id, newest first."""
    rows = tx.execute(
        """SELECT id, ending IS NULL FROM match_decks CROSS JOIN matches ON id = match_id
           WHERE guild_id = ? AND name = ? ORDER BY id DESC""",
        *(guild_id, name),
    )
    return {match_id: bool(is_open) for match_id, is_open in rows}


def take_cards_from(tx: Transaction, match_id: int) -> None:
    for table in ("match_decks", "draws"):
        tx.execute(f"DELETE FROM {table} WHERE match_id = ?", match_id)


def draws(tx: Transaction, match_id: int) -> list[Draw]:
    rows = tx.execute(
        """SELECT number, move, side, pile, text, fate, picked FROM draws
           WHERE match_id = ? ORDER BY number""",
        match_id,
    )
    return [
        Draw(number, move, side, Card(Pile(pile), text), Fate(fate), bool(picked))
        for number, move, side, pile, text, fate, picked in rows
    ]


def save_draws(tx: Transaction, match_id: int, changed: Iterable[Draw]) -> None:
    tx.db.executemany(
        "REPLACE INTO draws VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(match_id, d.number, d.move, d.side, *d.card, d.fate, d.picked) for d in changed],
    )


def _decode(cards: str) -> tuple[Card, ...]:
    return tuple(Card(Pile(pile), text) for pile, text in json.loads(cards))
