"""The computer hides its fleet at once, and its every move is a job that is owed."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.computer.hiding import hide
from bot.computer.levels import Level
from bot.computer.thinking import Past, aim
from bot.core.actor import Actor
from bot.core.jobs import owe_job
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.features.duel.model import COMPUTER, Match, Scene
from bot.features.duel.service import shots
from bot.features.duel.service.scenes import public_scene
from bot.features.duel.store import matches, plays
from bot.game.squares import Square
from bot.game.view import Hunt, other

# A stored kind of job.
COMPUTER_MOVE = "computer-move"
_GAMES_REMEMBERED = 10


class _Briefing(NamedTuple):
    """All that the computer is given."""

    level: Level
    hunt: Hunt
    shots_due: int
    past: Past
    seed: int


def hide_fleet(tx: Transaction, _: Actor, match: Match) -> None:
    if level := match.terms.level:
        plays.save_fleet(tx, match, COMPUTER, hide(level, match.rules, tx.dice()))


def owe_move(tx: Transaction, scene: Scene) -> None:
    if scene.computer_to_move:
        owe_job(tx, COMPUTER_MOVE, scene.match.as_owner)


async def make_move(runner: Runner, match_id: int) -> None:
    if found := await runner.read(_brief, match_id):
        moves_seen, briefing = found
        squares = await runner.workers.moves.run(aim, *briefing)
        await runner.write(_fire, match_id, moves_seen, squares)


def _brief(tx: Transaction, match_id: int) -> tuple[int, _Briefing] | None:
    scene = public_scene(tx, match_id)
    if not (scene and scene.computer_to_move and (level := scene.match.terms.level)):
        return None
    remembered = _GAMES_REMEMBERED if level is Level.HARD else 0
    games = matches.finished_solo(tx, scene.match.user_ids[0], remembered)
    past = [(g.rules, fleet) for g in games if (fleet := plays.fleet(tx, g, other(COMPUTER)))]
    view, seed = scene.view, tx.dice().getrandbits(64)
    return scene.match.moves, _Briefing(level, view.hunt_by(COMPUTER), view.shots_due, past, seed)


def _fire(tx: Transaction, match_id: int, moves_seen: int, squares: Sequence[Square]) -> None:
    if (scene := public_scene(tx, match_id)) and scene.is_at(moves_seen):
        shots.move(tx, scene.match, squares, None)
