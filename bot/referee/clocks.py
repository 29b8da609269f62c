"""Deadlines, and the alarm that each one sets."""

from dataclasses import replace

from bot.game.match import DAY, MINUTE, Alarm, Match, Stage
from bot.referee.desk import Desk

ABANDONED_AFTER = 14 * DAY
_REMIND_AT = 4 / 5
# A heartbeat later than this means that the bot was away.
_LATENESS_ALLOWED = 3
# A dead connection can go unnoticed for about this long, so each outage gives it back too.
_UNNOTICED = MINUTE


def with_setup_clock(match: Match, now: float) -> Match:
    deadline = now + match.terms.pace.setup_seconds
    return replace(match, deadline=deadline, alarm=Alarm.LAPSE, alarm_at=deadline)


def with_turn_clock(match: Match, now: float) -> Match:
    """A new turn, whose clock stands still until `once_told`."""
    due = now + match.terms.pace.turn_seconds
    # The computer is in no hurry, so there is no deadline to show or claim.
    deadline = None if match.solo else due
    return with_abandon_clock(replace(match, deadline=deadline, told=False), due)


def once_told(match: Match, now: float) -> Match:
    """The match as it is when the news of its turn arrives now."""
    if match.told or match.stage is not Stage.PLAYING or match.deadline is None:
        return match
    turn = match.terms.pace.turn_seconds
    remind_at = now + turn * _REMIND_AT
    return replace(match, told=True, deadline=now + turn, alarm=Alarm.REMIND, alarm_at=remind_at)


def with_abandon_clock(match: Match, since: float) -> Match:
    return replace(match, alarm=Alarm.ABANDON, alarm_at=since + ABANDONED_AFTER)


def without_clock(match: Match) -> Match:
    return replace(match, deadline=None, alarm=None, alarm_at=None)


def overdue(match: Match, now: float) -> bool:
    running = match.stage is Stage.PLAYING and match.told
    return running and match.deadline is not None and now >= match.deadline


def give_back_lost_time(desk: Desk, *, interrupted: bool = False) -> None:
    """If the bot was away since its last heartbeat, move every deadline on by that long."""
    last = desk.store.uptime.heartbeat()
    if last and (interrupted or desk.now > last.expected_at + _LATENESS_ALLOWED):
        away = max(0.0, desk.now - last.seen_at)
        desk.store.matches.postpone_all(away + (_UNNOTICED if away > _UNNOTICED else 0))
        desk.store.uptime.beat(last._replace(seen_at=desk.now))
