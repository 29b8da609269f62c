"""A match's deadline, and the timer that goes with it.

Nobody loses on time unwarned: the clock waits for the turn's message, and again for its reminder.
"""

from bot.core import outbox, timers
from bot.core.time import DAY, MINUTE
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Message, Stage, Timer
from bot.features.duel.store import matches
from bot.game.view import Side

ABANDONED_AFTER = 14 * DAY
# For how long a player who has acted is taken to be watching the board.
ATTENTION_SPAN = MINUTE
# Someone who fired as lately as this is still waiting for the answer, and needs no ping.
_JUST_NOW = 10
# Shares of a turn: what is left when the reminder is sent, and at the least when it arrives.
_REMIND_WITH, _LEFT_AFTER_REMINDER = 1 / 5, 1 / 10


def start_setup(tx: Transaction, match: Match) -> Match:
    allowed = ABANDONED_AFTER if match.venue.among_friends else match.terms.setup_seconds
    deadline = tx.now + allowed
    return _set(tx, match._replace(deadline=deadline), Timer.LAPSE, deadline)


def await_setup(tx: Transaction, match: Match) -> Match:
    """Until its players have been told, there is no deadline to place a fleet by."""
    return keep_open(tx, match._replace(deadline=None), since=tx.now)


def start_turn(tx: Transaction, match: Match) -> Match:
    due = tx.now + match.terms.pace.turn_seconds
    # The computer is in no hurry, and among friends nobody can be reminded.
    is_untimed = match.solo or match.venue.among_friends
    deadline, awaiting = (None, None) if is_untimed else (due, Message.TURN)
    return keep_open(
        tx, match._replace(deadline=deadline, awaiting=awaiting, open_row=None), since=due
    )


def keep_open(tx: Transaction, match: Match, since: float) -> Match:
    return _set(tx, match, Timer.ABANDON, since + ABANDONED_AFTER)


def stop(tx: Transaction, match: Match) -> Match:
    timers.cancel(tx, match.as_owner)
    return match._replace(deadline=None, awaiting=None)


def once_told(match: Match, now: float, *, quietly: bool = False) -> Match:
    """The match as it is if the message that it awaits arrives now."""
    if match.awaiting is None or match.deadline is None:
        return match
    turn = match.terms.pace.turn_seconds
    if match.awaiting is not Message.REMINDER:
        # An edit notifies nobody, so the turn is counted from the nudge that would follow it.
        return match._replace(awaiting=None, deadline=now + quietly * ATTENTION_SPAN + turn)
    least = turn * _LEFT_AFTER_REMINDER
    # Whatever held the reminder up may have kept its player from firing too.
    late = match.deadline < now + least
    deadline = now + max(least, ATTENTION_SPAN) if late else match.deadline
    return match._replace(awaiting=None, deadline=deadline)


def told(tx: Transaction, match: Match, *, quietly: bool) -> None:
    """A player who was told only by an edit is told again unless they act."""
    running = once_told(match, tx.now, quietly=quietly)
    tx.moved.add(match.as_owner)
    if quietly:
        _set(tx, running, Timer.NUDGE, tx.now + ATTENTION_SPAN)
    elif match.awaiting is not Message.REMINDER:
        _await_reminder(tx, running)
    elif running.deadline:
        _set(tx, running, Timer.TIME_UP, running.deadline)


def is_at_hand(match: Match, side: Side, now: float) -> bool:
    return match.last_actor == side and now - match.seen_at(side) < _JUST_NOW


def noticed(tx: Transaction, match: Match) -> None:
    """The player on turn has shown that they know it."""
    if timers.cancel(tx, match.as_owner, Timer.NUDGE):
        _await_reminder(tx, match)


def nudge(tx: Transaction, match_id: int) -> None:
    if match := matches.get(tx, match_id):
        outbox.owe(tx, Message.NUDGE, match.as_owner, match.channel, match.moves)
        keep_open(tx, match._replace(awaiting=Message.NUDGE), since=tx.now)


def _await_reminder(tx: Transaction, match: Match) -> None:
    assert match.deadline
    _set(tx, match, Timer.REMIND, match.deadline - match.terms.pace.turn_seconds * _REMIND_WITH)


def overdue(match: Match, now: float) -> bool:
    """Whether the win can be claimed."""
    running = match.stage is Stage.PLAYING and not (match.awaiting or match.terms.strict)
    return running and match.deadline is not None and now >= match.deadline


def remind(tx: Transaction, match_id: int) -> None:
    if match := matches.get(tx, match_id):
        outbox.owe(tx, Message.REMINDER, match.as_owner, match.channel, match.moves)
        keep_open(tx, match._replace(awaiting=Message.REMINDER), since=tx.now)


def give_back(tx: Transaction, seconds: float) -> None:
    matches.postpone_deadlines(tx, seconds)
    timers.postpone(tx, tuple(Timer), seconds)


def _set(tx: Transaction, match: Match, timer: Timer, due_at: float) -> Match:
    timers.set_only(tx, timer, match.as_owner, due_at)
    return matches.save_turn(tx, match)
