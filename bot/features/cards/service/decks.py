"""A server's decks, beside the one that every server has."""

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.cards import refusals, store
from bot.features.cards.model import Card, Deck, DeckLabel
from bot.features.cards.party import PARTY
from bot.features.server.service import managed_server

DECKS_A_SERVER = 15
LONGEST_NAME = 30
PARTY_ID = 0


def available(tx: Transaction, actor: Actor) -> dict[int, Deck]:
    """Decks by id. Not even an adult deck's name is shown outside an age-restricted channel."""
    decks = every(tx, actor).items()
    return {id_: deck for id_, deck in decks if actor.age_restricted or not deck.label.adult}


def find(tx: Transaction, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    deck_id, deck = named(tx, actor, wanted)
    if deck.label.adult and not actor.age_restricted:
        raise Refused(refusals.ADULT_DECK)
    return deck_id, deck


def check_new(tx: Transaction, actor: Actor, name: str) -> str:
    """The name as it will be stored."""
    managed_server(actor)
    name, decks = tidy(name), every(tx, actor)
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refused(refusals.BAD_DECK_NAME, LONGEST_NAME)
    if any(deck.label.name == name for deck in decks.values()):
        raise Refused(refusals.DECK_EXISTS)
    if len(decks) > DECKS_A_SERVER:
        raise Refused(refusals.TOO_MANY_DECKS, DECKS_A_SERVER)
    return name


def add(tx: Transaction, actor: Actor, label: DeckLabel, cards: tuple[Card, ...]) -> Deck:
    deck = Deck(label._replace(name=check_new(tx, actor, label.name)), cards)
    store.add_deck(tx, managed_server(actor), deck)
    return deck


def every(tx: Transaction, actor: Actor) -> dict[int, Deck]:
    return {PARTY_ID: PARTY, **store.decks(tx, actor.guild_id)}


def named(tx: Transaction, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    key = tidy(wanted) if isinstance(wanted, str) else wanted
    for deck_id, deck in every(tx, actor).items():
        if key in (deck_id, deck.label.name):
            return deck_id, deck
    raise Refused(refusals.UNKNOWN_DECK)


def tidy(name: str) -> str:
    return " ".join(name.lower().split())
