"""The computer's turn in a game against it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.computer.habits import Past
from bot.computer.opponent import choose
from bot.game.match import COMPUTER, Level, Stage
from bot.game.squares import Square
from bot.game.view import View, other
from bot.referee.desk import Desk, Referee
from bot.referee.results import News, Scene
from bot.referee.shots import commit_move

_GAMES_REMEMBERED = 10


class _Briefing(NamedTuple):
    """All that the computer is given."""

    level: Level
    view: View
    past: Past
    seed: int


def computer_to_move(scene: Scene) -> bool:
    match = scene.match
    return match.solo and match.stage is Stage.PLAYING and scene.view.turn == COMPUTER


async def play_turn(referee: Referee, news: News) -> News:
    """Commit the computer's shots one at a time. Cut short, it carries on from the last of them.

    They owe no announcement of their own: the one owed for the player's move tells them all.
    """
    match_id = news.scene.match.id
    while computer_to_move(news.scene):
        briefing = await referee.ask(_brief, news.scene)
        squares = await referee.workers.moves.run(choose, *briefing)
        after = await referee.do(_fire, match_id, len(briefing.view.answers), squares)
        news = News(after.scene, news.owed + after.owed)
    return news


def _brief(desk: Desk, scene: Scene) -> _Briefing:
    level, human = scene.match.terms.level, scene.match.players[other(COMPUTER)]
    assert level
    learns = level is Level.HARD and human.id is not None
    games = desk.store.matches.finished_solo(human.id or 0, _GAMES_REMEMBERED) if learns else []
    past = [(game.rules, desk.store.plays.draft(game, other(COMPUTER)).fleet) for game in games]
    return _Briefing(level, scene.view, past, desk.dice().getrandbits(64))


def _fire(desk: Desk, match_id: int, moves_seen: int, squares: Sequence[Square]) -> News:
    match = desk.match(match_id)
    game = desk.store.plays.game(match)
    if match.ending or len(game.public.answers) != moves_seen:
        return News(desk.scene(match), [])
    return commit_move(desk, match, game.fire(squares), request_id=None)
