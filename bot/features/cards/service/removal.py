"""Removing a deck, and stopping it in the games that have a copy."""

from contextlib import suppress
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.owed import Reader
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.cards import refusals, store
from bot.features.cards.model import Deck
from bot.features.cards.service import decks
from bot.features.duel.refusals import Damaged
from bot.features.duel.service.boards import post_anew
from bot.features.duel.service.delivery import redraw_wrap_up
from bot.features.duel.store import matches
from bot.features.lobby.service import update_challenge

# Of finished games. An older menu stays on show, and refuses.
_MENUS_REDRAWN = 25


class Leftover(NamedTuple):
    """A deck that has been removed, but that games still have."""

    name: str
    # One of those games, by which a button can name it.
    match_id: int


def target(tx: Transaction, actor: Actor, name: str) -> tuple[int, Deck] | Leftover:
    whose, name = decks.in_charge_of(actor), decks.tidy(name)
    gone = all(deck.label.name != name for deck in decks.every(tx, actor).values())
    if gone and (games := store.games_with(tx, whose, name)):
        return Leftover(name, max(games))
    return _removable(tx, actor, name)


def remove(tx: Transaction, actor: Actor, deck_id: int, stop: bool) -> None:
    _, deck = _removable(tx, actor, deck_id)
    store.remove_deck(tx, deck_id)
    if stop:
        _stop(tx, store.games_with(tx, decks.in_charge_of(actor), deck.label.name))


def stop_leftover(tx: Transaction, actor: Actor, match_id: int) -> None:
    whose, label = decks.in_charge_of(actor), store.label_in(tx, match_id)
    if label is None or match_id not in (games := store.games_with(tx, whose, label.name)):
        raise Refused(refusals.DECK_STOPPED)
    _stop(tx, games)


def erase(tx: Transaction, user_id: int) -> None:
    """Their own decks, and every card of them in a game."""
    _stop(tx, store.games_with(tx, Reader(user_id), None))
    for deck_id in store.decks(tx, Reader(user_id)):
        store.remove_deck(tx, deck_id)


def _removable(tx: Transaction, actor: Actor, wanted: str | int) -> tuple[int, Deck]:
    decks.in_charge_of(actor)
    deck_id, deck = decks.named(tx, actor, wanted)
    if deck_id == decks.PARTY_ID:
        raise Refused(refusals.BUILT_IN_DECK)
    return deck_id, deck


def _stop(tx: Transaction, games: dict[int, bool]) -> None:
    """The cards are deleted, so no message can show them, however it comes to be drawn."""
    menus = [id_ for id_, is_open in games.items() if not is_open and _has_menu(tx, id_)]
    for match_id in games:
        store.take_cards_from(tx, match_id)
    for match_id in [*(id_ for id_ in games if games[id_]), *menus[:_MENUS_REDRAWN]]:
        with suppress(Damaged):
            if match := matches.get(tx, match_id):
                (redraw_wrap_up if match.ending else update_challenge)(tx, match)
                if match.board_id:
                    post_anew(tx, match)


def _has_menu(tx: Transaction, match_id: int) -> bool:
    draws = store.draws(tx, match_id)
    return any(each.set_aside for each in draws) and not any(each.picked for each in draws)
