"""A server's decks, or outside one a person's own, beside the one that everyone has."""

from bot.core.actor import Actor
from bot.core.owed import Reader
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.cards import refusals, store
from bot.features.cards.model import Deck, DeckLabel
from bot.features.cards.party import PARTY
from bot.features.server.service import managed_server

MOST_DECKS = 15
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


def in_charge_of(actor: Actor) -> Reader:
    """Whose decks they may change here."""
    return Reader(guild_id=managed_server(actor)) if actor.guild_id else Reader(actor.id)


def check_label(tx: Transaction, actor: Actor, label: DeckLabel, own_id: int = 0) -> DeckLabel:
    """Returns it as it will be stored. `own_id` is that of a deck that is being edited."""
    if label.adult and not in_charge_of(actor).guild_id:
        raise Refused(refusals.ADULT_IN_A_DM)
    stored = store.decks(tx, in_charge_of(actor))
    name, others = tidy(label.name), [it for id_, it in stored.items() if id_ != own_id]
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refused(refusals.BAD_DECK_NAME, LONGEST_NAME)
    if any(deck.label.name == name for deck in (PARTY, *others)):
        raise Refused(refusals.DECK_EXISTS)
    if len(others) >= MOST_DECKS:
        raise Refused(refusals.TOO_MANY_DECKS, MOST_DECKS)
    return label._replace(name=name)


def save(tx: Transaction, actor: Actor, deck: Deck, own_id: int = 0) -> Deck:
    deck = deck._replace(label=check_label(tx, actor, deck.label, own_id))
    store.save_deck(tx, in_charge_of(actor), deck, own_id or None)
    return deck


def every(tx: Transaction, actor: Actor) -> dict[int, Deck]:
    return {PARTY_ID: PARTY, **store.decks(tx, actor.venue.reader)}


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    own = store.decks(tx, Reader(user_id)).values()
    return {
        "decks": [{"name": it.label.name, "cards": [c._asdict() for c in it.cards]} for it in own]
    }


def named(tx: Transaction, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    key = tidy(wanted) if isinstance(wanted, str) else wanted
    for deck_id, deck in every(tx, actor).items():
        if key in (deck_id, deck.label.name):
            return deck_id, deck
    raise Refused(refusals.UNKNOWN_DECK)


def tidy(name: str) -> str:
    return " ".join(name.lower().split())
