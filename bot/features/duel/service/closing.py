"""Closing a match over its players' heads, even one that cannot be read."""

from bot.core import faults, outbox
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Match, Message
from bot.features.duel.refusals import Damaged
from bot.features.duel.service import boards
from bot.features.duel.service.endings import end
from bot.features.duel.service.scenes import find, public_scene
from bot.features.duel.store import salvage


def if_sound(tx: Transaction, match_id: int) -> Match | None:
    try:
        scene = public_scene(tx, match_id)
    except Damaged:
        return None
    return scene.match if scene else None


def close(tx: Transaction, match_id: int) -> None:
    match = if_sound(tx, match_id) or _salvaged(tx, match_id)
    end(tx, match, Ending.BY_MODERATOR)


def _salvaged(tx: Transaction, match_id: int) -> Match:
    """It then ends like any other, so that a tournament and the other features hear of it."""
    shown_in = salvage.strip(tx, match_id)
    match = find(tx, match_id)
    outbox.cancel(tx, tuple(Message), match.as_owner)
    faults.try_again(tx, match.as_owner)
    for message_id in shown_in:
        boards.take_down(tx, match, message_id)
    return match
