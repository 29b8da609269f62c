"""Servers' and people's decks, each game's own copy of its deck, and the cards drawn from it."""

import json
from collections.abc import Iterable

from bot.core.owed import Reader
from bot.core.transaction import Transaction
from bot.features.cards.model import Card, Deck, DeckLabel, Draw, Fate, Pile


def decks(tx: Transaction, whose: Reader) -> dict[int, Deck]:
    sql = "SELECT id, name, adult, cards FROM decks WHERE (user_id, guild_id) = (?, ?) ORDER BY 2"
    return {
        deck_id: Deck(DeckLabel(name, bool(adult)), _decode(cards))
        for deck_id, name, adult, cards in tx.execute(sql, *whose)
    }


def save_deck(tx: Transaction, whose: Reader, deck: Deck, in_place_of: int | None) -> None:
    sql = "REPLACE INTO decks VALUES (?, ?, ?, ?, ?, ?)"
    tx.execute(sql, in_place_of, *whose, *deck.label, json.dumps(deck.cards))


def remove_deck(tx: Transaction, deck_id: int) -> None:
    tx.execute("DELETE FROM decks WHERE id = ?", deck_id)


def copy_for(tx: Transaction, match_id: int, deck: Deck, author_id: int | None) -> None:
    sql = "INSERT INTO match_decks VALUES (?, ?, ?, ?, ?)"
    tx.execute(sql, match_id, *deck.label, json.dumps(deck.cards), author_id)


def author_in(tx: Transaction, match_id: int | None) -> int | None:
    author: int | None = tx.value("SELECT user_id FROM match_decks WHERE match_id = ?", match_id)
    return author


def label_in(tx: Transaction, match_id: int | None) -> DeckLabel | None:
    row = tx.row("SELECT name, adult FROM match_decks WHERE match_id = ?", match_id)
    return DeckLabel(row[0], bool(row[1])) if row else None


def copy_in(tx: Transaction, match_id: int) -> tuple[Card, ...]:
    return _decode(tx.value("SELECT cards FROM match_decks WHERE match_id = ?", match_id) or "[]")


def discard_copy(tx: Transaction, match_id: int) -> None:
    tx.execute("UPDATE match_decks SET cards = NULL WHERE match_id = ?", match_id)


def games_with(tx: Transaction, whose: Reader, name: str | None) -> dict[int, bool]:
    """With that deck of theirs, or else any. Whether each is still open, by id, newest first."""
    column = "guild_id" if whose.guild_id else "user_id"
    rows = tx.execute(
        f"""SELECT id, ending IS NULL FROM match_decks CROSS JOIN matches ON id = match_id
            WHERE {column} = ? AND name = coalesce(?, name) ORDER BY id DESC""",
        *(whose.guild_id or whose.user_id, name),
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
