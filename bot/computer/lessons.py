"""Chooses the few misses that have something to teach."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bot.computer.catalogue import Bools, Floats
from bot.computer.findings import Lesson, Shot, Tip
from bot.computer.positions import Position
from bot.computer.tips import follow_ups, tip_for
from bot.game.leads import is_pointless
from bot.game.squares import Square

_MOST_LESSONS = 3
# Strong play takes squares this much less likely on purpose, and sampling is a little noisy.
_FAIR_RATIO, _FAIR_GAP = 1.35, 0.06
# With no tip to explain it, a smaller gap is nothing that a person could have seen.
_PLAIN_GAP = 0.2


class Mistake(NamedTuple):
    position: Position
    square: Square
    better: Square

    @property
    def cost(self) -> float:
        chances = self.position.chances
        return float((chances[:, self.better] - chances[:, self.square]).min())

    @property
    def tip(self) -> Tip | None:
        return tip_for(self.position.chart, self.position.answer.squares, self.square, self.better)


def lessons(game: Sequence[Position]) -> tuple[Lesson, ...]:
    """The costliest, in the order played. The same slip, or the same chance missed, counts once."""
    found = [mistake for position in game for mistake in mistakes(position)]
    chosen: dict[Tip | None, Mistake] = {}
    for mistake in sorted(found, key=lambda each: -each.cost):
        if len(chosen) == _MOST_LESSONS or any(_alike(mistake, old) for old in chosen.values()):
            continue
        if (tip := mistake.tip) or mistake.cost >= _PLAIN_GAP:
            chosen.setdefault(tip, mistake)
    return tuple(sorted(map(_lesson, chosen.values()), key=lambda lesson: lesson.shot.move))


def mistakes(position: Position) -> Iterator[Mistake]:
    """Only known misses: nobody learns from being told that a hit was wrong."""
    chart, answer, chances = position.chart, position.answer, position.chances
    rivals = sorted(passed_over(position), key=chances[0].item, reverse=True)
    may_doubt = position.counted and answer.hits is not None and not spared_squares(position)
    for square in answer.squares:
        if _is_wasted(position, square):
            better = (at for at in rivals if chances[0, at] and not is_pointless(chart, at))
        elif may_doubt and square not in (answer.hits or ()):
            beaten_by = _clearly_better(chances, square)
            better = (at for at in rivals if beaten_by[at])
        else:
            continue
        if (best := next(better, None)) is not None:
            yield Mistake(position, square, best)


def passed_over(position: Position) -> list[Square]:
    return [at for at in position.chart.unfired if at not in position.answer.squares]


def spared_squares(position: Position) -> set[Square]:
    """A volley that goes after a wounded ship need not spend its every shot there."""
    if len(position.answer.squares) == 1:
        return set()
    leads = follow_ups(position.chart)
    return set() if leads.isdisjoint(position.answer.squares) else leads


def _is_wasted(position: Position, square: Square) -> bool:
    return not position.chances[:, square].any() and is_pointless(position.chart, square)


def _clearly_better(chances: Floats, square: Square) -> Bools:
    """By square: whether it beats this one both against uniform hiding and against people."""
    own = chances[:, [square]]
    return np.asarray((chances > np.maximum(own * _FAIR_RATIO, own + _FAIR_GAP)).all(axis=0))


def _alike(one: Mistake, another: Mistake) -> bool:
    return one.better == another.better or one.position.move == another.position.move


def _lesson(mistake: Mistake) -> Lesson:
    position, rivals = mistake.position, passed_over(mistake.position)
    chances = position.chances
    sound = (
        int(at)
        for at in rivals
        if chances[:, at].any() and not _clearly_better(chances, at)[rivals].any()
    )
    return Lesson(
        Shot(position.move, position.turn, int(mistake.square)),
        int(mistake.better),
        mistake.tip,
        percents=tuple(round(100 * chance) for chance in chances[0].tolist()),
        sound=tuple(sound),
    )
