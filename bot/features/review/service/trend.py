"""Aim scores for /stats. Games are judged when it asks, since most are never looked at again."""

from contextlib import suppress
from functools import partial

from bot.computer.findings import SHOTS_FOR_A_SCORE
from bot.computer.thinking import review
from bot.core.actor import Actor
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.features.duel.model import Player
from bot.features.duel.refusals import Damaged
from bot.features.duel.service.scenes import public_scene
from bot.features.records.hooks import Chore
from bot.features.records.service.history import latest_games
from bot.features.review import store
from bot.features.review.model import MATCHES, Subject, Trend
from bot.game.view import Hunt

_GAMES = 10
# Those are looked for among this many.
_SEARCHED = 100


def trend_of(tx: Transaction, actor: Actor, player: Player) -> Trend:
    results = [] if player.is_computer else latest_games(tx, actor, player, _SEARCHED)
    latest = [each for each in results if each.shots >= SHOTS_FOR_A_SCORE][:_GAMES]
    trend = Trend([], [])
    for result in reversed(latest):
        if (findings := store.get(tx, result.match_id, result.side)) is None:
            trend.unjudged.append(Subject(MATCHES, result.match_id, result.side))
        elif findings.aim_score is not None:
            trend.scores.append(findings.aim_score)
    return trend


def catching_up(tx: Transaction, actor: Actor, player: Player) -> Chore | None:
    unjudged = trend_of(tx, actor, player).unjudged
    return partial(_judge, unjudged) if unjudged else None


async def _judge(subjects: list[Subject], runner: Runner) -> None:
    """One at a time, so that a review or a picture never waits behind more than one."""
    for subject in subjects:
        if hunt := await runner.read(_unjudged, subject):
            findings = await runner.workers.reports.run(review, hunt)
            await runner.write(store.add, subject.id, subject.side, findings)


def _unjudged(tx: Transaction, subject: Subject) -> Hunt | None:
    with suppress(Damaged):
        if not store.get(tx, subject.id, subject.side) and (scene := public_scene(tx, subject.id)):
            return scene.view.hunt_by(subject.side)
    return None
