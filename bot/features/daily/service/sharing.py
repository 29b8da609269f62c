"""One card a day in each channel, which names no square."""

from typing import NamedTuple

from bot.core import kept, names, outbox
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.daily import refusals
from bot.features.daily.model import Attempt, Card, DailyOcean
from bot.features.daily.service import hunts, streaks
from bot.features.daily.store import cards, oceans
from bot.features.duel.model import Player

# A stored kind of message.
CARD = "daily-card"
# Older cards keep a forgotten player's line, as any other message does.
_CARDS_REDRAWN = 7
_MOST_SHOWN = 20


class Line(NamedTuple):
    player: Player
    attempt: Attempt
    streak: int


class Shared(NamedTuple):
    ocean: DailyOcean
    # Best first, with those who finished late at the end.
    lines: list[Line]
    more: int


def share(tx: Transaction, actor: Actor, ocean_id: int) -> str | None:
    """Returns a link to the card, unless it is a new one."""
    hunts.finished(tx, actor, ocean_id)
    card = cards.card_in(tx, ocean_id, actor.channel_id)
    if not cards.add_player(tx, card, actor.id):
        raise Refused(refusals.ALREADY_SHARED)
    if _redraw(tx, card):
        return actor.venue.link(kept.message_of(tx, CARD, card.as_owner))
    outbox.owe(tx, CARD, card.as_owner, card.channel)
    return None


def shared_on(tx: Transaction, card_id: int) -> Shared | None:
    if not ((card := cards.get(tx, card_id)) and (ocean := oceans.ocean(tx, card.ocean_id))):
        return None
    order = {rank.player.id: n for n, rank in enumerate(oceans.table(tx, ocean))}
    user_ids = sorted(cards.players(tx, card), key=lambda id_: order.get(id_, len(order)))
    lines = [
        Line(
            Player(user_id, names.of(tx, user_id).get(ocean.guild_id, "")),
            hunts.attempt_of(tx, ocean, user_id),
            streaks.up_to(tx, ocean, user_id),
        )
        for user_id in user_ids[:_MOST_SHOWN]
    ]
    return Shared(ocean, lines, len(user_ids) - len(lines))


def note_par(tx: Transaction, ocean_id: int, par: float) -> None:
    oceans.set_par(tx, ocean_id, par)
    for card in cards.of_ocean(tx, ocean_id):
        _redraw(tx, card)


def erase(tx: Transaction, user_id: int) -> None:
    for card in cards.with_player(tx, user_id)[:_CARDS_REDRAWN]:
        _redraw(tx, card)
    cards.erase(tx, user_id)


def _redraw(tx: Transaction, card: Card) -> bool:
    return kept.redraw(tx, CARD, card.as_owner, card.channel)
