"""What follows when a match's message arrives, is refused, or has nowhere to go."""

from bot.core import chatter, kept, outbox
from bot.core.owed import Destination, Owed, Via
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Match, Message
from bot.features.duel.service import clocks
from bot.features.duel.service.boards import note_board, retire, told_by
from bot.features.duel.service.scenes import scene_of
from bot.features.duel.store import matches


def board_arrived(tx: Transaction, owed: Owed, message_id: int) -> None:
    """The clock runs if that was the message awaited, and the player on turn can read it."""
    if (match := matches.get(tx, owed.owner.id)) is None:
        return
    redrawn, (via, address) = message_id == match.board_id, owed.to.key
    awaited = (match.awaiting, match.moves) == (owed.kind, owed.subject)
    if via is Via.DM:
        awaited = awaited and _is_on_turn(tx, match, address)
    else:
        match = note_board(tx, match, told_by(tx, match, owed), message_id)
    if awaited:
        clocks.told(tx, match, quietly=redrawn or _may_be_missed(tx, match, owed))
    else:
        matches.save_turn(tx, match)


def _may_be_missed(tx: Transaction, match: Match, owed: Owed) -> bool:
    """A board with no ping reaches only a player who is still waiting for their answer."""
    player = match.players[turn := scene_of(tx, match).view.turn]
    unpinged = owed.to.via is Via.POST and player.pings and player.id not in owed.pinged
    return unpinged and not clocks.is_at_hand(match, turn, tx.now)


def board_refused(tx: Transaction, owed: Owed) -> None:
    """Others wait for a strict game, so if DMs fail too, the channel that it came from is told."""
    copy_to_players(tx, owed)
    via, address = owed.to.key
    match = matches.get(tx, owed.owner.id)
    if via is Via.DM and match and match.terms.strict and _is_on_turn(tx, match, address):
        outbox.owe(tx, Message.SUMMONS, match.as_owner, match.challenge_channel, owed.subject)


def board_rejected(tx: Transaction, owed: Owed) -> None:
    """A summons holds nobody's name and no grid, so Discord should find no fault with it."""
    match = matches.get(tx, owed.owner.id)
    if not (match and scene_of(tx, match).is_at(owed.subject)):
        copy_to_players(tx, owed)
        return
    if owed.kind == Message.TURN and owed.to == match.channel:
        matches.save_turn(tx, retire(tx, match))
    outbox.owe(tx, Message.SUMMONS, match.as_owner, owed.to, owed.subject)


def summons_arrived(tx: Transaction, owed: Owed, message_id: int) -> None:
    """The next board is posted below it, since it will then call the wrong player."""
    match, (via, address) = matches.get(tx, owed.owner.id), owed.to.key
    chatter.note(tx.memory, address, message_id, fills_a_screen=True)
    awaited = match and match.awaiting and match.moves == owed.subject
    if match and awaited and (via is not Via.DM or _is_on_turn(tx, match, address)):
        clocks.told(tx, match, quietly=False)


def _is_on_turn(tx: Transaction, match: Match, user_id: int) -> bool:
    return match.side_of(user_id) == scene_of(tx, match).view.turn


def ending_arrived(tx: Transaction, owed: Owed, _message_id: int) -> None:
    if (match := matches.get(tx, owed.owner.id)) and match.board_id:
        matches.save_turn(tx, retire(tx, match))


def redraw_wrap_up(tx: Transaction, match: Match) -> None:
    kept.redraw(tx, Message.WRAP_UP, match.as_owner, match.channel)


def copy_to_players(tx: Transaction, owed: Owed) -> None:
    if owed.to.via is Via.POST and (match := matches.get(tx, owed.owner.id)):
        for user_id in match.user_ids:
            for subject in sorted({owed.subjects[0], owed.subject}):
                outbox.owe(tx, owed.kind, match.as_owner, Destination.dm(user_id), subject)


def say_last_word(tx: Transaction, owed: Owed) -> None:
    """Of all that was owed to a deleted channel, the players hear only how the game ended."""
    match = matches.get(tx, owed.owner.id)
    if match and (owed.kind == Message.WRAP_UP or match.ending is Ending.CHANNEL_GONE):
        for user_id in match.user_ids:
            outbox.owe(tx, Message.LAST_WORD, match.as_owner, Destination.dm(user_id))
