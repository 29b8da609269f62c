"""Aim scores for /stats. Games are judged when it asks, since most are never looked at again."""

import asyncio
import os
import sys
from contextlib import suppress
from functools import partial

from bot.computer.findings import SHOTS_FOR_A_SCORE
from bot.core.actor import Actor
from bot.core.referee import Referee
from bot.core.thinking import review
from bot.core.transaction import Transaction
from bot.core.workers import process_pool
from bot.features.duel.model import Player
from bot.features.duel.refusals import Damaged
from bot.features.duel.service.scenes import public_scene
from bot.features.records.hooks import Chore
from bot.features.records.service.history import history
from bot.features.review import store
from bot.features.review.hooks import Hunt
from bot.features.review.model import MATCHES, Subject, Trend

_GAMES = 10
_NICENESS = 5


def trend_of(tx: Transaction, actor: Actor, player: Player) -> Trend:
    results = [] if player.is_computer else history(tx, actor, player, None)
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


async def _judge(subjects: list[Subject], referee: Referee) -> None:
    """In a process that lasts only this long, so that no move or review queues behind it."""
    hunts = {each: hunt for each in subjects if (hunt := await referee.read(_unjudged, each))}
    if not hunts:
        return
    pool, run = process_pool(workers=1), asyncio.get_running_loop().run_in_executor
    try:
        if sys.platform != "win32":
            await run(pool, os.nice, _NICENESS)
        for subject, hunt in hunts.items():
            findings = await run(pool, review, *hunt)
            await referee.write_lazily(store.add, subject.id, subject.side, findings)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _unjudged(tx: Transaction, subject: Subject) -> Hunt | None:
    with suppress(Damaged):
        if not store.get(tx, subject.id, subject.side) and (scene := public_scene(tx, subject.id)):
            return Hunt(scene.view.rules, scene.view.answers_to(subject.side))
    return None
