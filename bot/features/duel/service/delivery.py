"""What follows when a match's message arrives, is refused, or has nowhere to go."""

from bot.core import outbox
from bot.core.owed import Destination, Parcel, Via
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Match, Notice
from bot.features.duel.service import clocks
from bot.features.duel.service.boards import note_board, retire
from bot.features.duel.service.scenes import scene_of
from bot.features.duel.store import matches


def board_arrived(tx: Transaction, parcel: Parcel, message_id: int) -> None:
    """The clock runs if that was the message awaited, and the player on turn can read it."""
    if (match := matches.get(tx, parcel.owner)) is None:
        return
    redrawn, (via, address) = message_id == match.board_id, parcel.destination.key
    awaited = (match.awaiting, match.moves) == (parcel.kind, parcel.subject)
    if via is Via.DM:
        awaited = awaited and _is_on_turn(tx, match, address)
    else:
        match = note_board(tx, match, parcel, message_id)
    if awaited:
        clocks.told(tx, match, quietly=redrawn or _came_too_late(tx, match))
    else:
        matches.save_turn(tx, match)


def _came_too_late(tx: Transaction, match: Match) -> bool:
    """A board drawn for someone at hand has no ping, but Discord may hold it up until they go."""
    if match.awaiting is not Notice.TURN or match.last_actor != (
        turn := scene_of(tx, match).view.turn
    ):
        return False
    return not clocks.is_at_hand(match, turn, tx.now)


def board_refused(tx: Transaction, parcel: Parcel) -> None:
    """Others wait for a strict game, so if DMs fail too, the channel that it came from is told."""
    copy_to_players(tx, parcel)
    via, address = parcel.destination.key
    match = matches.get(tx, parcel.owner)
    if via is Via.DM and match and match.terms.strict and _is_on_turn(tx, match, address):
        outbox.owe(tx, Notice.SUMMONS, match.id, match.challenge_channel, parcel.subject)


def board_rejected(tx: Transaction, parcel: Parcel) -> None:
    """A summons holds nobody's name and no grid, so Discord should find no fault with it."""
    match = matches.get(tx, parcel.owner)
    if not (match and scene_of(tx, match).is_at(parcel.subject)):
        copy_to_players(tx, parcel)
        return
    if parcel.kind == Notice.TURN and parcel.destination == match.channel:
        matches.save_turn(tx, retire(tx, match))
    outbox.owe(tx, Notice.SUMMONS, match.id, parcel.destination, parcel.subject)


def summons_arrived(tx: Transaction, parcel: Parcel, _message_id: int) -> None:
    match, (via, address) = matches.get(tx, parcel.owner), parcel.destination.key
    awaited = match and match.awaiting and match.moves == parcel.subject
    if match and awaited and (via is not Via.DM or _is_on_turn(tx, match, address)):
        clocks.told(tx, match, quietly=False)


def _is_on_turn(tx: Transaction, match: Match, user_id: int) -> bool:
    return match.side_of(user_id) == scene_of(tx, match).view.turn


def note_wrap_up(tx: Transaction, parcel: Parcel, message_id: int) -> None:
    if (match := matches.get(tx, parcel.owner)) and parcel.destination == match.channel:
        matches.save(tx, match._replace(wrap_up_id=message_id))


def redraw_wrap_up(tx: Transaction, match: Match) -> None:
    if match.wrap_up_id:
        outbox.owe(tx, Notice.WRAP_UP_UPDATE, match.id, match.channel.edits, match.wrap_up_id)


def copy_to_players(tx: Transaction, parcel: Parcel) -> None:
    if parcel.destination.via is Via.POST and (match := matches.get(tx, parcel.owner)):
        for user_id in match.user_ids:
            for subject in sorted({parcel.first_subject, parcel.subject}):
                outbox.owe(tx, parcel.kind, match.id, Destination.dm(user_id), subject)


def say_last_word(tx: Transaction, parcel: Parcel) -> None:
    """Of all that was owed to a deleted channel, the players hear only how the game ended."""
    match = matches.get(tx, parcel.owner)
    if match and (parcel.kind == Notice.WRAP_UP or match.ending is Ending.CHANNEL_GONE):
        for user_id in match.user_ids:
            outbox.owe(tx, Notice.LAST_WORD, match.id, Destination.dm(user_id))
