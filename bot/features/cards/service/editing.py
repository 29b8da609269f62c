"""Typing a deck into a form, and changing one there. A large deck is edited a part at a time."""

from typing import NamedTuple
from zlib import crc32

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.cards import refusals
from bot.features.cards.model import Card, Deck, DeckLabel, Pile
from bot.features.cards.reading import as_typed, read_typed_deck
from bot.features.cards.service import decks

LONGEST_BOX = 4_000
# Of a box, when the form opens. The rest is room to type in.
_FILLED = 3_500


class Edition(NamedTuple):
    """What a form is for. With no deck, it makes a new one."""

    adult: int
    deck_id: int = 0
    part: int = 0
    # Of the deck as it was when the form opened.
    mark: int = 0


def editable(tx: Transaction, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    decks.in_charge_of(actor)
    return decks.find(tx, actor, wanted)


def parts_of(deck: Deck) -> list[list[Card]]:
    parts: list[list[Card]] = [[]]
    for card in deck.cards:
        if len(box_of([*parts[-1], card], card.pile)) > _FILLED:
            parts.append([])
        parts[-1].append(card)
    return parts


def box_of(cards: list[Card], pile: Pile) -> str:
    return "\n".join(as_typed(card.text) for card in cards if card.pile is pile)


def edition_of(deck_id: int, deck: Deck, part: int) -> Edition:
    return Edition(deck.label.adult, deck_id, part, crc32(repr(deck).encode()))


def save_typed(tx: Transaction, actor: Actor, edition: Edition, typed: dict[str, str]) -> Deck:
    before, after = list[Card](), list[Card]()
    if edition.deck_id:
        _, deck = editable(tx, actor, edition.deck_id)
        if edition != edition_of(edition.deck_id, deck, edition.part):
            raise Refused(refusals.DECK_CHANGED)
        for number, part in enumerate(parts_of(deck)):
            if number != edition.part:
                (before if number < edition.part else after).extend(part)
    cards = read_typed_deck({pile: typed[pile] for pile in Pile}, before, after)
    label = DeckLabel(typed["name"], bool(edition.adult))
    return decks.save(tx, actor, Deck(label, cards), edition.deck_id)
