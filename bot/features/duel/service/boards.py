"""A game has one live board. It is redrawn, or else replaced by a new one and shrunk."""

from bot.core import chatter, outbox
from bot.core.owed import Owed, Owner
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Match, Message, Stage
from bot.features.duel.service.clocks import ATTENTION_SPAN
from bot.features.duel.store import boards, matches
from bot.game.view import Side

# A stored kind of owner, whose id is its message's.
_BOARD = "board"
# Seconds. There, no ping can follow for a player who turns out not to have been looking.
_SPAN_AMONG_FRIENDS = 15


def is_looking(match: Match, side: Side, now: float) -> bool:
    span = _SPAN_AMONG_FRIENDS if match.venue.among_friends else ATTENTION_SPAN
    return now - match.seen_at(side) < span


def needs_no_ping(tx: Transaction, match: Match, next_shooter: Side) -> bool:
    """In a game by taps, a player who is looking sees their turn come."""
    looking = match.by_tap and is_looking(match, next_shooter, tx.now)
    # While the channel is failing, no nudge could follow.
    return bool(looking and not outbox.backoff(tx, match.channel))


def is_in_view(tx: Transaction, match: Match) -> bool:
    board_id = match.board_id
    return bool(board_id and not chatter.is_buried(tx.memory, match.channel_id, board_id))


def note_open_row(tx: Transaction, match: Match, row: int | None) -> None:
    """So that a reminder, which replaces the board, does not close it."""
    matches.save_turn(tx, match._replace(open_row=row))


def told_by_board(tx: Transaction, match: Match) -> range:
    """The moves that the live board tells, or the last move if that board is behind."""
    _, told = boards.get(tx, match.board_id) or (None, range(0))
    return told if match.moves in told else range(match.moves, match.moves + 1)


def told_by(tx: Transaction, match: Match, owed: Owed) -> range:
    if owed.kind != Message.TURN and owed.subject == match.moves:
        return told_by_board(tx, match)
    return range(owed.subjects[0], owed.subject + 1)


def note_board(tx: Transaction, match: Match, told: range, message_id: int) -> Match:
    """That message, which tells those moves, has gone to the channel."""
    is_latest = match.moves in told
    if is_latest and match.ending is Ending.SUNK:
        return retire(tx, match)
    boards.put(tx, message_id, match.id, told)
    if message_id == match.board_id:
        # An edit that was held up may have overwritten a later one.
        if not is_latest:
            post_anew(tx, match)
        return match
    if match.ending or not is_latest:
        _shrink(tx, match, message_id)
        return match
    chatter.note(tx.memory, match.channel_id, message_id, fills_a_screen=True)
    if match.board_id and boards.get(tx, match.board_id) == (match.id, told):
        # The new board tells all that the old one did, so nothing of it need stay.
        boards.put(tx, match.board_id, match.id, range(0))
    return retire(tx, match)._replace(board_id=message_id)


def retire(tx: Transaction, match: Match) -> Match:
    if match.board_id:
        _shrink(tx, match, match.board_id)
    return match._replace(board_id=None)


def take_down(tx: Transaction, match: Match, message_id: int) -> None:
    """A board that tells no moves is deleted."""
    outbox.cancel(tx, [Message.SHRINK], Owner(_BOARD, message_id))
    boards.put(tx, message_id, match.id, range(0))
    _shrink(tx, match, message_id)


def retire_stray(tx: Transaction, match: Match, message_id: int, moves: int) -> None:
    """A kill can leave a board that was sent but never noted."""
    if not boards.get(tx, message_id) and not is_owed(tx, match):
        # A restore can leave one whose move has been undone.
        boards.put(tx, message_id, match.id, range(moves, min(moves, match.moves) + 1))
        _shrink(tx, match, message_id)


def shrunk(tx: Transaction, owed: Owed, _message_id: int = 0) -> None:
    boards.remove(tx, owed.owner.id)


def replace_deleted(tx: Transaction, message_id: int) -> None:
    """Only once a turn, since a channel may be emptied every minute."""
    if (board := boards.get(tx, message_id)) is None:
        return
    boards.remove(tx, message_id)
    match = matches.get(tx, board[0])
    if match and match.board_id == message_id and match.stage is Stage.PLAYING:
        matches.save_turn(tx, match._replace(board_id=None, restored_at=match.moves))
        if match.restored_at != match.moves:
            post_anew(tx, match)


def is_behind(tx: Transaction, match: Match) -> bool:
    _, told = boards.get(tx, match.board_id) or (None, range(0))
    return match.stage is Stage.PLAYING and match.moves not in told


def disown(tx: Transaction, match: Match) -> None:
    """After a restore, the live board may have been redrawn for moves that are undone."""
    if match.board_id:
        boards.put(tx, match.board_id, match.id, range(0))


def is_disowned(tx: Transaction, match: Match) -> bool:
    return match.venue.among_friends and boards.get(tx, match.board_id) == (match.id, range(0))


def post_anew(tx: Transaction, match: Match) -> None:
    """With no ping."""
    if not is_owed(tx, match):
        outbox.owe(tx, Message.BOARD, match.as_owner, match.channel, match.moves)


def is_owed(tx: Transaction, match: Match) -> bool:
    """Whether a new board is on its way."""
    kinds = (Message.TURN, Message.NUDGE, Message.BOARD, Message.REMINDER, Message.TIME_UP)
    return any(outbox.owes(tx, kind, match.as_owner, match.channel, match.moves) for kind in kinds)


def _shrink(tx: Transaction, match: Match, message_id: int) -> None:
    outbox.owe(tx, Message.SHRINK, Owner(_BOARD, message_id), match.channel.edits, message_id)
