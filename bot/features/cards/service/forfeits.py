"""Bringing a deck to a match, drawing from it, and what players then do with the cards."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from bot.core import kept, outbox
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.cards import refusals, store
from bot.features.cards.model import PICKS, Deck, Draw, Fate, Pile, draws_for
from bot.features.cards.service import decks
from bot.features.duel import model as duel
from bot.features.duel.model import Match, Scene
from bot.features.duel.refusals import GAME_OVER
from bot.features.duel.service.delivery import redraw_wrap_up
from bot.features.duel.service.scenes import find, seat
from bot.game.view import Side

# Of /challenge.
OPTION = "cards"


class Message(StrEnum):
    """Stored."""

    PICKS = "forfeits"


def bring_deck(tx: Transaction, actor: Actor, match: Match, options: Mapping[str, Any]) -> None:
    name = options.get(OPTION)
    author_id = store.author_in(tx, match.rematch_of)
    deck: Deck | None
    if name:
        deck_id, deck = decks.find(tx, actor, name)
        author_id = None if actor.guild_id or deck_id == decks.PARTY_ID else actor.id
    else:
        deck = _same_again(tx, actor, match, author_id)
    if deck is None:
        return
    if match.solo:
        raise Refused(refusals.WITH_COMPUTER)
    store.copy_for(tx, match.id, deck, author_id)
    check_rules(tx, match)


def check_rules(tx: Transaction, match: Match) -> None:
    if not match.rules.tells_sizes and store.label_in(tx, match.id):
        raise Refused(refusals.WOULD_TELL_SIZES)


def _same_again(tx: Transaction, actor: Actor, match: Match, author_id: int | None) -> Deck | None:
    """A rematch has its original's deck, if that can still be played here."""
    if (label := store.label_in(tx, match.rematch_of)) is None:
        return None
    if author_id not in (None, actor.id) and match.rematch_of:
        # As it was played. Only its author may show what it holds now.
        cards = store.copy_in(tx, match.rematch_of)
        return Deck(label, cards) if cards else None
    return next(
        (d for d in decks.available(tx, actor).values() if d.label.name == label.name), None
    )


def offered_deck(tx: Transaction, actor: Actor, match_id: int) -> Deck:
    """For those who may accept its challenge, and its players."""
    match, label = find(tx, match_id), store.label_in(tx, match_id)
    if not (label and (cards := store.copy_in(tx, match_id))):
        raise Refused(GAME_OVER if match.ending else refusals.DECK_STOPPED)
    if actor.id not in match.user_ids and not match.open_to_anyone:
        raise Refused(refusals.NOT_YOURS_TO_READ)
    check_accept(tx, actor, match)
    return Deck(label, cards)


def check_accept(tx: Transaction, actor: Actor, match: Match) -> None:
    if (label := store.label_in(tx, match.id)) and label.adult and not actor.age_restricted:
        raise Refused(refusals.ADULT_DECK)


def draw(tx: Transaction, scene: Scene, _: Actor | None) -> None:
    """For the last move's sinkings."""
    match, view = scene
    if view.answers[-1].sunk and (cards := store.copy_in(tx, match.id)):
        store.save_draws(tx, match.id, draws_for(view, cards, store.draws(tx, match.id), tx.dice()))


def put_deck_away(tx: Transaction, scene: Scene) -> None:
    """A copy of someone's own deck is kept, for their opponent to offer a rematch with."""
    if not store.author_in(tx, scene.match.id):
        store.discard_copy(tx, scene.match.id)


def settle(
    tx: Transaction, actor: Actor, match_id: int, number: int, passed: bool, as_picked: bool
) -> tuple[Match, list[Draw]]:
    """Pass counts wherever it is pressed. Done under the sinking does not do a picked card."""
    match, _ = _at_the_table(tx, actor, match_id)
    if not (draws := store.draws(tx, match.id)):
        # Its deck was stopped, and the message is redrawn without it.
        return match, []
    drawn = draws[number - 1]
    if drawn.fate in (Fate.WAITING, Fate.KEPT) and (passed or drawn.picked == as_picked):
        due_now = drawn.picked or drawn.card.pile is Pile.SMALL
        fate = Fate.PASSED if passed else Fate.DONE if due_now else Fate.KEPT
        store.save_draws(tx, match.id, [drawn._replace(fate=fate)])
        if passed and not as_picked:
            (_redraw_picks if drawn.picked else redraw_wrap_up)(tx, match)
    return match, store.draws(tx, match.id)


def pick(tx: Transaction, actor: Actor, match_id: int, numbers: list[int]) -> None:
    match, side = _at_the_table(tx, actor, match_id)
    draws = store.draws(tx, match.id)
    if not draws:
        raise Refused(refusals.DECK_STOPPED)
    if side != match.winner:
        raise Refused(refusals.NOT_THE_WINNER)
    if any(each.picked for each in draws):
        raise Refused(refusals.ALREADY_PICKED)
    chosen = [each for each in draws if each.number in numbers[:PICKS]]
    if not all(each.set_aside for each in chosen):
        raise Refused(refusals.CARD_PASSED)
    store.save_draws(tx, match.id, (d._replace(picked=True, fate=Fate.WAITING) for d in chosen))
    outbox.owe(tx, Message.PICKS, match.as_owner, match.channel)
    # A kill can leave a second wrap-up, which was never noted.
    if actor.message_id and actor.channel_id == match.channel_id and not match.venue.among_friends:
        outbox.owe(tx, duel.Message.WRAP_UP, match.as_owner, match.channel.edits, actor.message_id)
    else:
        redraw_wrap_up(tx, match)


def export(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    """Adult cards may be shown only in an age-restricted channel."""
    label = store.label_in(tx, match.id)
    cards = [
        {"drawn_by": "Player" if each.side == side else "Opponent", "pile": each.card.pile}
        | {"fate": each.fate, "picked": each.picked}
        | ({} if label and label.adult else {"text": each.card.text})
        for each in store.draws(tx, match.id)
    ]
    return {"cards": cards}


def _redraw_picks(tx: Transaction, match: Match) -> None:
    kept.redraw(tx, Message.PICKS, match.as_owner, match.channel)


def _at_the_table(tx: Transaction, actor: Actor, match_id: int) -> tuple[Match, Side]:
    match, side = seat(tx, actor, match_id)
    if not _allowed(tx, actor, match):
        raise Refused(refusals.ADULT_DECK)
    return match, side


def _allowed(tx: Transaction, actor: Actor, match: Match) -> bool:
    adult = (label := store.label_in(tx, match.id)) and label.adult
    return not adult or (actor.age_restricted and actor.channel_id == match.channel_id)
