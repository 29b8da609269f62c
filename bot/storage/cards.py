"""Servers' decks, each game's own copy of its deck, and the cards drawn from it."""

import json
from collections.abc import Iterable

from bot.game.cards import Card, Deck, DeckLabel, Draw, Fate, Pile
from bot.storage.table import Table


class Cards(Table):
    def decks(self, guild_id: int | None) -> dict[int, Deck]:
        rows = self._db.execute(
            "SELECT id, name, adult, cards FROM decks WHERE guild_id = ? ORDER BY name", (guild_id,)
        )
        return {
            deck_id: Deck(DeckLabel(name, bool(adult)), _decode(cards))
            for deck_id, name, adult, cards in rows
        }

    def add_deck(self, guild_id: int, deck: Deck) -> None:
        self._db.execute(
            "INSERT INTO decks (guild_id, name, adult, cards) VALUES (?, ?, ?, ?)",
            (guild_id, *deck.label, json.dumps(deck.cards)),
        )

    def remove_deck(self, deck_id: int) -> None:
        self._db.execute("DELETE FROM decks WHERE id = ?", (deck_id,))

    def copy_for(self, match_id: int, deck: Deck) -> None:
        self._db.execute(
            "INSERT INTO decks_in_play VALUES (?, ?)", (match_id, json.dumps(deck.cards))
        )

    def copy_in_play(self, match_id: int) -> tuple[Card, ...]:
        return _decode(self._value("SELECT cards FROM decks_in_play WHERE match_id = ?", match_id))

    def discard_copy(self, match_id: int) -> None:
        self._db.execute("DELETE FROM decks_in_play WHERE match_id = ?", (match_id,))

    def draws(self, match_id: int) -> tuple[Draw, ...]:
        rows = self._db.execute(
            """SELECT number, move, side, pile, text, fate, picked FROM draws
               WHERE match_id = ? ORDER BY number""",
            (match_id,),
        )
        return tuple(
            Draw(number, move, side, Card(Pile(pile), text), Fate(fate), bool(picked))
            for number, move, side, pile, text, fate, picked in rows
        )

    def save_draws(self, match_id: int, draws: Iterable[Draw]) -> None:
        self._db.executemany(
            "REPLACE INTO draws VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            [(match_id, d.number, d.move, d.side, *d.card, d.fate, d.picked) for d in draws],
        )


def _decode(cards: str) -> tuple[Card, ...]:
    return tuple(Card(Pile(pile), text) for pile, text in json.loads(cards))
