"""One player's hunt of one ocean."""

from datetime import timedelta
from typing import NamedTuple

from bot.core import names, outbox
from bot.core.actor import Actor
from bot.core.owed import PLAYER, Owner
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.daily import refusals, store
from bot.features.daily.model import Attempt, DailyOcean, Rank
from bot.features.daily.service import days, streaks
from bot.features.duel.model import Player
from bot.features.settings.store import preferences_of
from bot.game import engine
from bot.game.squares import Square
from bot.game.view import Hunt

# A stored kind of message. Its owner is the hunter, and its subject the ocean.
SHARE = "daily-share"


class Shared(NamedTuple):
    player: Player
    attempt: Attempt
    streak: int


class Progress(NamedTuple):
    """A hunt as its player sees it."""

    attempt: Attempt
    plain_text: bool
    is_todays: bool
    # These are known once it is finished.
    table: list[Rank]
    streak: int


def resume(tx: Transaction, actor: Actor) -> Progress:
    """Yesterday's hunt if it is half done and can still be placed, or else today's."""
    earlier = store.ocean_on(tx, days.whose(actor), days.today(tx, actor) - timedelta(1))
    attempt = earlier and _hunt(tx, earlier, actor.id)
    if attempt and attempt.shots and not attempt.finished_at and tx.now < attempt.ocean.closes_at:
        return _progress(tx, actor, attempt)
    return open_todays(tx, actor)


def open_todays(tx: Transaction, actor: Actor) -> Progress:
    return look(tx, actor, days.todays_ocean(tx, actor).id)


def look(tx: Transaction, actor: Actor, ocean_id: int) -> Progress:
    return _progress(tx, actor, _own(tx, actor, ocean_id))


def fire(tx: Transaction, actor: Actor, ocean_id: int, shots_seen: int, square: Square) -> Progress:
    """A tap on a drawing that is out of date fires nothing."""
    attempt = _own(tx, actor, ocean_id)
    if (
        attempt.shots == shots_seen
        and not attempt.finished_at
        and square in attempt.hunt.chart.unfired
    ):
        squares = [*attempt.hunt.squares, square]
        attempt = Attempt(attempt.ocean, _answered(tx, attempt.ocean, squares))
        attempt = (
            attempt if attempt.hunt.chart.afloat_count else attempt._replace(finished_at=tx.now)
        )
        store.save_shots(tx, attempt.ocean, actor.id, squares, attempt.finished_at)
        names.introduce(tx, actor.id, actor.guild_id, actor.name)
    return _progress(tx, actor, attempt)


def finished(tx: Transaction, actor: Actor, ocean_id: int) -> Progress:
    if not (progress := look(tx, actor, ocean_id)).attempt.finished_at:
        raise Refused(refusals.NOT_FINISHED)
    return progress


def share(tx: Transaction, actor: Actor, ocean_id: int) -> None:
    if not store.mark_shared(tx, finished(tx, actor, ocean_id).attempt.ocean, actor.id):
        raise Refused(refusals.ALREADY_SHARED)
    outbox.owe(tx, SHARE, Owner(PLAYER, actor.id), actor.venue.channel, ocean_id)


def shared(tx: Transaction, user_id: int, ocean_id: int) -> Shared | None:
    if (ocean := store.ocean(tx, ocean_id)) is None:
        return None
    player = Player(user_id, names.of(tx, user_id).get(ocean.guild_id, ""))
    return Shared(player, _hunt(tx, ocean, user_id), streaks.up_to(tx, ocean, user_id))


def erase(tx: Transaction, user_id: int) -> None:
    outbox.cancel(tx, [SHARE], Owner(PLAYER, user_id))
    store.erase(tx, user_id)


def for_review(tx: Transaction, actor: Actor, ocean_id: int) -> Hunt:
    return finished(tx, actor, ocean_id).attempt.hunt


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    """Only their own shots, which tell nothing that they do not know."""
    hunts = []
    for ocean in store.hunted_by(tx, user_id):
        squares, finished_at = store.shots(tx, ocean, user_id)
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
    ocean = store.ocean(tx, ocean_id)
    if ocean is None or (ocean.guild_id, ocean.user_id) != days.whose(actor):
        raise Refused(refusals.UNKNOWN_OCEAN)
    if store.hunted_when_forgotten(tx, ocean, actor.id):
        raise Refused(refusals.HUNTED_BEFORE)
    return _hunt(tx, ocean, actor.id)


def _hunt(tx: Transaction, ocean: DailyOcean, user_id: int) -> Attempt:
    squares, finished_at = store.shots(tx, ocean, user_id)
    return Attempt(ocean, _answered(tx, ocean, list(squares)), finished_at)


def _answered(tx: Transaction, ocean: DailyOcean, squares: list[Square]) -> Hunt:
    return engine.hunt(ocean.rules, store.fleet(tx, ocean), squares)


def _progress(tx: Transaction, actor: Actor, attempt: Attempt) -> Progress:
    ocean, done = attempt.ocean, attempt.finished_at is not None
    return Progress(
        attempt,
        preferences_of(tx, actor.id).plain_text,
        is_todays=ocean.day >= days.today(tx, actor),
        table=store.table(tx, ocean) if done and ocean.guild_id else [],
        streak=streaks.up_to(tx, ocean, actor.id) if done else 0,
    )
