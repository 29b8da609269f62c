"""What happens with nobody asking: alarms, owed announcements, and the daily login budget."""

from dataclasses import replace

from bot.game.match import DAY, HOUR, MINUTE, Alarm, Announcement, Ending, Match, Stage, Topic
from bot.referee.clocks import give_back_lost_time, once_told, with_abandon_clock
from bot.referee.desk import Desk
from bot.referee.endings import end
from bot.referee.results import News
from bot.storage.uptime import Heartbeat

_ALARMS_A_TICK = 50
# Waits double from 5 seconds up to an hour, so this is about two weeks of trying.
_MOST_ATTEMPTS = 350
# Discord resets a token at 1,000 logins a day. These allow at most 600 + 288.
_FREE_LOGINS = 600
_LOGIN_SPACING = 5 * MINUTE


def tick(desk: Desk, interval: float, *, interrupted: bool) -> list[int]:
    """Ring the alarms that are due, and return the matches with announcements to send."""
    give_back_lost_time(desk, interrupted=interrupted)
    desk.store.uptime.beat(Heartbeat(desk.now, interval))
    if interrupted:
        desk.store.outbox.make_all_due(desk.now)
    ringing = desk.store.matches.ringing(desk.now, _ALARMS_A_TICK)
    for match in ringing:
        _ring(desk, match)
    return [*desk.store.outbox.matches_due(desk.now), *(match.id for match in ringing)]


def _ring(desk: Desk, match: Match) -> None:
    if match.alarm is Alarm.LAPSE:
        end(desk, match, Ending.UNANSWERED if match.stage is Stage.OFFERED else Ending.UNPLACED)
        return
    if match.alarm is Alarm.ABANDON:
        end(desk, match, Ending.ABANDONED)
        return
    deadline = match.deadline
    assert deadline
    moves = match.moves
    if desk.now < deadline:
        desk.owe(match, Topic.REMINDER, moves)
        match = replace(match, alarm=Alarm.TIME_UP, alarm_at=deadline)
    else:
        desk.owe(match, Topic.TIME_UP, moves)
        match = with_abandon_clock(match, deadline)
    desk.store.matches.save_clock(match)


def backlog(desk: Desk, match_id: int) -> News:
    return News(desk.scene(desk.match(match_id)), desk.store.outbox.owed(match_id))


def current(desk: Desk, match_id: int) -> Match:
    return desk.match(match_id)


def posted(desk: Desk, match_id: int, topic: Topic) -> tuple[int, int] | None:
    return desk.store.outbox.posted(match_id, topic)


def announced(desk: Desk, announcement: Announcement, message_id: int | None) -> None:
    desk.store.outbox.remove(announcement.id)
    match, topic = desk.store.matches.get(announcement.match_id), announcement.topic
    if not (match and message_id):
        return
    reached(desk, announcement, None)
    if topic is Topic.CHALLENGE:
        desk.store.matches.set_card(match.id, message_id)
    elif topic in (Topic.WRAP_UP, Topic.FORFEITS) and match.terms.deck:
        desk.store.outbox.note_posted(match.id, topic, match.channel_id, message_id)


def reached(desk: Desk, announcement: Announcement, user_id: int | None) -> None:
    """Start a turn's clock if this told its player of it. `user_id` is None for the channel."""
    match = desk.store.matches.get(announcement.match_id)
    if not match or announcement.topic not in (Topic.START, Topic.MOVE):
        return
    heard = user_id is None or match.side_of(user_id) == desk.scene(match).view.turn
    if heard and announcement.subject == match.moves:
        desk.store.matches.save_clock(once_told(match, desk.now))


def try_later(desk: Desk, announcements: list[Announcement]) -> None:
    for each in announcements:
        if each.attempts >= _MOST_ATTEMPTS:
            desk.store.outbox.remove(each.id)
        else:
            desk.store.outbox.retry_at(each, desk.now + min(5 * 2**each.attempts, HOUR))


def ask_to_log_in(desk: Desk) -> float:
    """Record a login and return 0, or return the seconds to wait before asking again."""
    logins = desk.store.uptime.logins_since(desk.now - DAY)
    if len(logins) >= _FREE_LOGINS and (wait := logins[-1] + _LOGIN_SPACING - desk.now) > 0:
        return min(wait, _LOGIN_SPACING)
    desk.store.uptime.add_login(desk.now)
    return 0
