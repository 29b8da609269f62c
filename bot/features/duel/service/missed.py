"""Boards and endings not known to have arrived. Among friends they go with the next request."""

from bot.core import outbox, unseen
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Match, Message
from bot.features.duel.service import boards
from bot.features.duel.service.scenes import seat
from bot.features.duel.store import matches, plays
from bot.game.view import SIDES


def catch_up_asker(tx: Transaction, actor: Actor) -> None:
    """Several games can share a chat, and each may have missed a reply."""
    under_way = matches.under_way_in(tx, actor.channel_id, actor.id)
    if match := under_way or matches.latest_in(tx, actor.channel_id, actor.id):
        catch_up_with(tx, match)


def catch_up(tx: Transaction, actor: Actor, match_id: int) -> None:
    match, _ = seat(tx, actor, match_id)
    # Under their next game, an ending would be read as that one's.
    theirs = matches.open_for(tx, actor.id) if match.ending else []
    if all(each.channel_id != match.channel_id for each in theirs):
        catch_up_with(tx, match)


def catch_up_with(tx: Transaction, match: Match) -> None:
    """Unless it is on its way."""
    kind = Message.TURN if match.ending in (None, Ending.SUNK) else Message.ENDING
    if is_untold(tx, match) and not outbox.find(tx, kind, match.as_owner, match.channel):
        for moves in _since_last_request(tx, match):
            outbox.owe(tx, kind, match.as_owner, match.channel, moves)


def is_untold(tx: Transaction, match: Match) -> bool:
    """Whether its last move or its ending is not known to have reached the chat."""
    if not match.venue.among_friends:
        return False
    return match.board_id is not None if match.ending else boards.is_behind(tx, match)


def is_out_of_step(tx: Transaction, actor: Actor, match_id: int, moves_seen: int) -> bool:
    """Of a tap on a shared board, since old ones cannot always be shrunk."""
    match, _ = seat(tx, actor, match_id)
    if is_untold(tx, match):
        return not _shows_its_turn(match, moves_seen)
    return actor.message_id != match.board_id


def note_arrival(tx: Transaction, match: Match, message_id: int, moves_seen: int) -> Match:
    """A tap on this turn's board proves that it arrived, though Discord's word of that was lost."""
    if not _shows_its_turn(match, moves_seen):
        return match
    if is_untold(tx, match):
        unseen.forget(tx, match.channel)
        told = _since_last_request(tx, match)
    elif message_id > (match.board_id or 0) and boards.is_owed(tx, match):
        told = boards.told_by_board(tx, match)
    else:
        return match
    return matches.save_turn(tx, boards.note_board(tx, match, told, message_id))


def _shows_its_turn(match: Match, moves_seen: int) -> bool:
    return moves_seen == match.moves and not match.ending


def _since_last_request(tx: Transaction, match: Match) -> range:
    """The last move made in person, and those that followed it, which one reply tells."""
    return range(max(plays.last_move_asked_by(tx, match, side) for side in SIDES), match.moves + 1)
