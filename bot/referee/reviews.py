"""Reviews of finished games."""

from bot.computer.findings import Review
from bot.computer.review import review
from bot.referee.desk import Desk, Referee
from bot.referee.results import Scene


async def review_of(referee: Referee, scene: Scene) -> Review:
    """The stored review, or a new one, which is then stored. Ask for one game's at a time."""
    if stored := await referee.ask(_stored, scene.match.id):
        return stored
    findings = await referee.workers.reports.run(review, scene.view)
    await referee.jot(_store, scene.match.id, findings)
    return findings


def _stored(desk: Desk, match_id: int) -> Review | None:
    return desk.store.reviews.get(match_id)


def _store(desk: Desk, match_id: int, findings: Review) -> None:
    desk.store.reviews.add(match_id, findings)
