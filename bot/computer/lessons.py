"""Chooses the few misses that have something to teach."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import NamedTuple

from bot.computer.findings import Lesson, Shot, Tip, clearly_beats
from bot.computer.positions import Position
from bot.computer.tips import follow_ups, tip_for
from bot.game.leads import is_pointless
from bot.game.squares import Square

_MOST_LESSONS = 3


class Mistake(NamedTuple):
    position: Position
    square: Square
    better: Square

    @property
    def cost(self) -> int:
        return self.position.percents[self.better] - self.position.percents[self.square]

    @property
    def tip(self) -> Tip | None:
        return tip_for(self.position.chart, self.position.answer.squares, self.square, self.better)


def lessons(game: Sequence[Position]) -> tuple[Lesson, ...]:
    """The costliest, in the order played. The same slip, or the same chance missed, counts once."""
    found = [mistake for position in game for mistake in mistakes(position)]
    chosen: dict[Tip, Mistake] = {}
    for mistake in sorted(found, key=lambda each: -each.cost):
        if len(chosen) == _MOST_LESSONS or any(_alike(mistake, old) for old in chosen.values()):
            continue
        # Without a reason that the board shows, there is nothing to learn.
        if tip := mistake.tip:
            chosen.setdefault(tip, mistake)
    return tuple(sorted(starmap(_lesson, chosen.items()), key=lambda lesson: lesson.shot.move))


def mistakes(position: Position) -> Iterator[Mistake]:
    """Only known misses: nobody learns from being told that a hit was wrong."""
    chart, answer, percents = position.chart, position.answer, position.percents
    passed_over = (at for at in chart.unfired if at not in answer.squares)
    better = max(passed_over, key=percents.__getitem__, default=None)
    if better is None or not percents[better] or is_pointless(chart, better):
        return
    may_doubt = position.counted and answer.hits is not None and not _follows_up(position)
    for square in answer.squares:
        wasted = not percents[square] and is_pointless(chart, square)
        doubted = may_doubt and square not in (answer.hits or ())
        if wasted or (doubted and clearly_beats(percents[better], percents[square])):
            yield Mistake(position, square, better)


def _follows_up(position: Position) -> bool:
    """A volley that goes after a wounded ship need not spend its every shot there."""
    volley = position.answer.squares
    return len(volley) > 1 and not follow_ups(position.chart).isdisjoint(volley)


def _alike(one: Mistake, another: Mistake) -> bool:
    return one.better == another.better or one.position.move == another.position.move


def _lesson(tip: Tip, mistake: Mistake) -> Lesson:
    position, square, better = mistake
    shot = Shot(position.move, position.turn, int(square))
    return Lesson(shot, int(better), tip, position.percents)
