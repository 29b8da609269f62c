"""Getting a game's review."""

from dataclasses import asdict

from bot.computer.findings import Review
from bot.computer.review import review
from bot.core.referee import Referee
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Scene
from bot.features.review import store
from bot.game.view import Side


async def review_of(referee: Referee, scene: Scene) -> Review:
    """The stored review, or a new one, which is then stored. Ask for one game's at a time."""
    if stored := await referee.read(store.get, scene.match.id):
        return stored
    findings = await referee.workers.reports.run(review, scene.view)
    await referee.write_lazily(store.add, scene.match.id, findings)
    return findings


def export(tx: Transaction, match: Match, side: Side) -> dict[str, object]:
    stored = store.get(tx, match.id)
    return {"review": stored and asdict(stored.players[side])}
