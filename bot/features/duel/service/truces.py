"""Calling a game off by agreement, with no result. An offer stands until its other side fires."""

from bot.core import kept, outbox
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel import refusals
from bot.features.duel.model import Ending, Match, Message
from bot.features.duel.service.endings import end
from bot.features.duel.service.scenes import check_reach, still_open
from bot.features.duel.store import matches
from bot.game.view import other


def offer(tx: Transaction, actor: Actor, match_id: int) -> Match | None:
    """Returns the match, unless both have now offered and it is over."""
    match = still_open(tx, actor, match_id)
    check_reach(actor, match)
    side = match.seat_of(actor.id)
    if match.truce_by == other(side):
        end(tx, match, Ending.AGREED)
        return None
    if match.truce_by == side and not _has_missed_its_chat(tx, match):
        raise Refused(refusals.TRUCE_WAITING)
    if earlier := kept.message_of(tx, Message.TRUCE, match.as_owner):
        kept.drop(tx, earlier)
    outbox.owe(tx, Message.TRUCE, match.as_owner, match.channel)
    return matches.save_turn(tx, match._replace(truce_by=side))


def agree(tx: Transaction, actor: Actor, match_id: int) -> None:
    if still_open(tx, actor, match_id).truce_by is None:
        raise Refused(refusals.TRUCE_LAPSED)
    offer(tx, actor, match_id)


def _has_missed_its_chat(tx: Transaction, match: Match) -> bool:
    offer = (Message.TRUCE, match.as_owner)
    is_shown = kept.message_of(tx, *offer) or outbox.find(tx, *offer, match.channel)
    return match.venue.among_friends and not is_shown
