"""Finding the shots that someone may review, and judging them."""

from dataclasses import asdict
from typing import Any

from cachetools import LRUCache

from bot.computer.findings import Findings
from bot.computer.thinking import review
from bot.core.actor import Actor
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Player
from bot.features.records.service.history import finished_game
from bot.features.review import store
from bot.features.review.hooks import SOURCES
from bot.features.review.model import MATCHES, Study, Subject
from bot.features.settings.store import preferences_of
from bot.game.squares import SQUARES
from bot.game.view import Hunt, Side

_HUNTS_REMEMBERED = 200


def study_of(tx: Transaction, actor: Actor, subject: Subject) -> Study:
    plain_text = preferences_of(tx, actor.id).plain_text
    if subject.source == MATCHES:
        match, view = finished_game(tx, actor, subject.id)
        hunt, shooter = view.hunt_by(subject.side), match.players[subject.side]
        return Study(subject, hunt, shooter, match, shooter.id == actor.id, plain_text)
    hunt = tx.hooks.table(SOURCES)[subject.source](tx, actor, subject.id)
    return Study(subject, hunt, Player(actor.id, actor.name), None, True, plain_text)


class Judge:
    """A match's findings are stored. A hunt's are only remembered, and come out the same anew."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._hunts: LRUCache[Hunt, Findings] = LRUCache(_HUNTS_REMEMBERED)

    async def known(self, study: Study) -> Findings | None:
        if study.match:
            return await self._runner.read(store.get, study.match.id, study.subject.side)
        return self._hunts.get(study.hunt)

    async def findings(self, study: Study) -> Findings:
        if known := await self.known(study):
            return known
        findings = await self._runner.workers.reports.run(review, study.hunt)
        if study.match:
            side = study.subject.side
            await self._runner.write(store.add, study.match.id, side, findings)
        else:
            self._hunts[study.hunt] = findings
        return findings


def export(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    stored = store.get(tx, match.id, side)
    return {"review": stored and asdict(stored, dict_factory=_with_squares_named)}


def _with_squares_named(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    exported = dict(fields)
    for key in exported.keys() & {"square", "better"}:
        exported[key] = str(SQUARES[exported[key]])
    if percents := exported.get("percents"):
        exported["percents"] = {str(at): percents[at] for at in SQUARES if percents[at]}
    return exported
