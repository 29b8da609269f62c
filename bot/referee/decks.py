"""A server's decks, beside the one that every server has."""

from functools import cache
from importlib.resources import files

from bot.game.cards import Card, Deck, DeckLabel
from bot.game.notation.decks import read_deck_file
from bot.referee import limits
from bot.referee.desk import Desk
from bot.referee.results import Actor, Refused, Why

_PARTY_ID = 0


@cache
def party() -> Deck:
    return Deck(DeckLabel("party"), read_deck_file((files(__package__) / "party.csv").read_bytes()))


def available(desk: Desk, actor: Actor) -> dict[int, Deck]:
    """Decks by id. Not even an adult deck's name is shown outside an age-restricted channel."""
    decks = _all(desk, actor).items()
    return {id_: deck for id_, deck in decks if actor.age_restricted or not deck.label.adult}


def find(desk: Desk, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    deck_id, deck = _named(desk, actor, wanted)
    if deck.label.adult and not actor.age_restricted:
        raise Refused(Why.ADULT_DECK)
    return deck_id, deck


def check_new(desk: Desk, actor: Actor, name: str) -> str:
    """The name as it will be stored."""
    _check_manager(actor)
    name, decks = _tidy(name), _all(desk, actor)
    if not 0 < len(name) <= limits.DECK_NAME_LENGTH or not name.isprintable():
        raise Refused(Why.BAD_DECK_NAME)
    if any(deck.label.name == name for deck in decks.values()):
        raise Refused(Why.DECK_EXISTS)
    if len(decks) > limits.DECKS_A_SERVER:
        raise Refused(Why.TOO_MANY_DECKS)
    return name


def add(desk: Desk, actor: Actor, label: DeckLabel, cards: tuple[Card, ...]) -> Deck:
    deck = Deck(label._replace(name=check_new(desk, actor, label.name)), cards)
    assert actor.guild_id
    desk.store.cards.add_deck(actor.guild_id, deck)
    return deck


def removable(desk: Desk, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    _check_manager(actor)
    deck_id, deck = _named(desk, actor, wanted)
    if deck_id == _PARTY_ID:
        raise Refused(Why.BUILT_IN_DECK)
    return deck_id, deck


def remove(desk: Desk, actor: Actor, deck_id: int) -> None:
    desk.store.cards.remove_deck(removable(desk, actor, deck_id)[0])


def _all(desk: Desk, actor: Actor) -> dict[int, Deck]:
    return {_PARTY_ID: party(), **desk.store.cards.decks(actor.guild_id)}


def _named(desk: Desk, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    key = _tidy(wanted) if isinstance(wanted, str) else wanted
    for deck_id, deck in _all(desk, actor).items():
        if key in (deck_id, deck.label.name):
            return deck_id, deck
    raise Refused(Why.UNKNOWN_DECK)


def _tidy(name: str) -> str:
    return " ".join(name.lower().split())


def _check_manager(actor: Actor) -> None:
    if not (actor.guild_id and actor.manages_server):
        raise Refused(Why.NOT_A_MANAGER)
