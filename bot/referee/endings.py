"""Every way that a match ends goes through `end`."""

from dataclasses import replace

from bot.game.match import Ending, Match, Stage, Topic
from bot.game.view import SIDES, Side, other
from bot.referee.clocks import give_back_lost_time, overdue, with_abandon_clock, without_clock
from bot.referee.desk import Desk
from bot.referee.ratings import record
from bot.referee.results import Actor, News, Refused, Why


def end(desk: Desk, match: Match, ending: Ending, winner: Side | None = None) -> News:
    accepted = match.stage is not Stage.OFFERED
    match = replace(match, stage=Stage.ENDED, ending=ending, winner=winner, ended_at=desk.now)
    match = without_clock(match)
    desk.store.matches.save(match)
    desk.store.cards.discard_copy(match.id)
    scene = desk.scene(match)
    if match.started_at:
        record(desk, scene)
    about: list[tuple[Topic, int]] = []
    if accepted and ending is not Ending.SUNK:
        about.append((Topic.ENDING, 0))
    if match.started_at and ending is not Ending.CHANNEL_GONE:
        about += [*((Topic.OCEAN, side) for side in SIDES), (Topic.WRAP_UP, 0)]
    about.append((Topic.CARD_UPDATE, 0))
    return News(scene, [desk.owe(match, *each) for each in about])


def still_open(desk: Desk, actor: Actor, match_id: int | None = None) -> Match:
    match, _ = desk.seat(actor, match_id)
    if match.ending:
        raise Refused(Why.GAME_OVER, match)
    return match


def resign(desk: Desk, actor: Actor, match_id: int, started: bool) -> News | Match:
    """Returns the match, to ask again, if it started after the player was promised no loss."""
    match = still_open(desk, actor, match_id)
    if match.stage is Stage.PLAYING and not started:
        return match
    return give_up(desk, match, actor.id)


def give_up(desk: Desk, match: Match, user_id: int) -> News:
    """A loss once the game has started, and no loss before."""
    if match.stage is Stage.PLAYING:
        return end(desk, match, Ending.RESIGNED, other(match.seat_of(user_id)))
    return end(desk, match, Ending.CALLED_OFF)


def claim(desk: Desk, actor: Actor, match_id: int) -> News:
    match, side = _waiting(desk, actor, match_id)
    return end(desk, match, Ending.TIMED_OUT, side)


def keep_waiting(desk: Desk, actor: Actor, match_id: int) -> Match:
    match, _ = _waiting(desk, actor, match_id)
    match = with_abandon_clock(match, desk.now)
    desk.store.matches.save_clock(match)
    return match


def close_channel(desk: Desk, channel_id: int) -> list[News]:
    """A channel or thread is gone: its games end with no winner."""
    return [end(desk, m, Ending.CHANNEL_GONE) for m in desk.store.matches.open_in(channel_id)]


def _waiting(desk: Desk, actor: Actor, match_id: int) -> tuple[Match, Side]:
    # A claim can arrive after an outage and before the first tick.
    give_back_lost_time(desk)
    match, side = desk.seat(actor, match_id)
    if match.ending:
        raise Refused(Why.GAME_OVER, match)
    if not overdue(match, desk.now):
        raise Refused(Why.NOT_OVERDUE if match.told else Why.NOT_TOLD, match)
    if desk.scene(match).view.turn == side:
        raise Refused(Why.YOUR_OWN_CLOCK, match)
    return match, side
