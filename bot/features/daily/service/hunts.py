"""One player's hunt of one ocean."""

from datetime import timedelta
from typing import NamedTuple

from bot.core import names
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.daily import refusals
from bot.features.daily.model import Attempt, DailyOcean, Rank, WeekRank
from bot.features.daily.service import days, streaks
from bot.features.daily.store import oceans
from bot.features.duel.model import Player
from bot.features.settings.store import preferences_of
from bot.game import engine
from bot.game.notation.shots import read_squares
from bot.game.squares import Square
from bot.game.view import Hunt


class Progress(NamedTuple):
    """A hunt as its player sees it."""

    attempt: Attempt
    plain_text: bool
    is_todays: bool
    # These are known once it is finished.
    table: list[Rank]
    streak: int
    may_ask_for_post: bool
    # The tap was on an older drawing of it.
    was_stale: bool = False


def resume(tx: Transaction, actor: Actor) -> Progress:
    """Yesterday's hunt if it is half done and can still be placed, or else today's."""
    earlier = oceans.ocean_on(tx, days.whose(actor), days.today(tx, actor) - timedelta(1))
    attempt = earlier and attempt_of(tx, earlier, actor.id)
    if attempt and attempt.shots and not attempt.finished_at and tx.now < attempt.ocean.closes_at:
        return _opened(tx, actor, attempt.ocean)
    return open_todays(tx, actor)


def open_todays(tx: Transaction, actor: Actor) -> Progress:
    return _opened(tx, actor, days.todays_ocean(tx, actor))


def _opened(tx: Transaction, actor: Actor, ocean: DailyOcean) -> Progress:
    progress = look(tx, actor, ocean.id)
    oceans.note_shown(tx, ocean, actor.id, actor.channel_id)
    return progress


def look(tx: Transaction, actor: Actor, ocean_id: int) -> Progress:
    return _progress(tx, actor, _own(tx, actor, ocean_id))


def fire(tx: Transaction, actor: Actor, ocean_id: int, shots_seen: int, square: Square) -> Progress:
    """A tap on a drawing that is out of date fires nothing."""
    attempt = _own(tx, actor, ocean_id)
    ocean, hunt = attempt.ocean, attempt.hunt
    if attempt.shots != shots_seen or attempt.finished_at or square not in hunt.chart.unfired:
        return _progress(tx, actor, attempt)._replace(was_stale=True)
    hunt = _answered(tx, ocean, [*hunt.squares, square])
    attempt = Attempt(ocean, hunt, None if hunt.chart.afloat_count else tx.now)
    oceans.save_shots(tx, ocean, actor.id, hunt.squares, attempt.finished_at)
    names.introduce(tx, actor.id, actor.guild_id, actor.name)
    return _progress(tx, actor, attempt)


def under_way_here(tx: Transaction, actor: Actor) -> Attempt | None:
    ocean = oceans.shown_in(tx, actor.id, actor.channel_id)
    return ocean and _own(tx, actor, ocean.id)


def fire_typed(tx: Transaction, actor: Actor, attempt: Attempt, typed: str) -> Progress:
    square, *more = read_squares(typed, attempt.ocean.rules.size)
    if more:
        raise Refused(refusals.ONE_SQUARE)
    if square not in attempt.hunt.chart.unfired:
        raise Refused(refusals.FIRED_ALREADY, square=square)
    return fire(tx, actor, attempt.ocean.id, attempt.shots, square)


def finished(tx: Transaction, actor: Actor, ocean_id: int) -> Progress:
    if not (progress := look(tx, actor, ocean_id)).attempt.finished_at:
        raise Refused(refusals.NOT_FINISHED)
    return progress


def for_review(tx: Transaction, actor: Actor, ocean_id: int) -> Hunt:
    return finished(tx, actor, ocean_id).attempt.hunt


def week_of(tx: Transaction, actor: Actor, ocean_id: int) -> list[WeekRank]:
    return oceans.week(tx, _own(tx, actor, ocean_id).ocean)


def record(tx: Transaction, actor: Actor, player: Player) -> tuple[int, float | None]:
    return oceans.record(tx, player.id or 0, actor.venue.records)


def erase(tx: Transaction, user_id: int) -> None:
    oceans.erase(tx, user_id)


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    """Only their own shots, which tell nothing that they do not know."""
    hunts = []
    for ocean in oceans.hunted_by(tx, user_id):
        squares, finished_at = oceans.shots(tx, ocean, user_id)
        hunts.append(
            {
                "server_id": str(ocean.guild_id) if ocean.guild_id else None,
                "day": ocean.day.isoformat(),
                "shots": list(map(str, squares)),
                "finished": finished_at is not None,
            }
        )
    return {"daily_hunts": hunts}


def _own(tx: Transaction, actor: Actor, ocean_id: int) -> Attempt:
    ocean = oceans.ocean(tx, ocean_id)
    if ocean is None or (ocean.guild_id, ocean.user_id) != days.whose(actor):
        raise Refused(refusals.UNKNOWN_OCEAN)
    if oceans.hunted_when_forgotten(tx, ocean, actor.id):
        raise Refused(refusals.HUNTED_BEFORE)
    return attempt_of(tx, ocean, actor.id)


def attempt_of(tx: Transaction, ocean: DailyOcean, user_id: int) -> Attempt:
    squares, finished_at = oceans.shots(tx, ocean, user_id)
    return Attempt(ocean, _answered(tx, ocean, list(squares)), finished_at)


def _answered(tx: Transaction, ocean: DailyOcean, squares: list[Square]) -> Hunt:
    return engine.hunt(ocean.rules, oceans.fleet(tx, ocean), squares)


def _progress(tx: Transaction, actor: Actor, attempt: Attempt) -> Progress:
    ocean, done = attempt.ocean, attempt.finished_at is not None
    return Progress(
        attempt,
        preferences_of(tx, actor.id).plain_text,
        is_todays=ocean.day >= days.today(tx, actor),
        table=oceans.table(tx, ocean) if done and ocean.guild_id else [],
        streak=streaks.up_to(tx, ocean, actor.id) if done else 0,
        may_ask_for_post=done and actor.manages_server and days.was_never_asked(tx, ocean.guild_id),
    )
