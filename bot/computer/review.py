"""Judges one shooter's shots on what they knew at the time, from their answers alone."""

from collections.abc import Iterator, Sequence

import numpy as np

from bot.computer.findings import SHOTS_FOR_A_SCORE, Findings, Luck, Shot
from bot.computer.lessons import lessons, passed_over, spared_squares
from bot.computer.positions import Position, positions
from bot.computer.tips import is_hunting
from bot.game.answers import Answer
from bot.game.rules import Rules, Shots

# Luck is worth a word beyond this many hits, and beyond one standard deviation.
_NOTABLE_HITS = 1.5
_NEAR_THE_BEST = 0.9


def review(rules: Rules, answers: Sequence[Answer]) -> Findings:
    game = list(positions(rules, answers))
    # Nobody knows how this fleet was hidden, so luck is measured midway between the two ways.
    taken = np.array([each.chances[:, at].mean() for each in game for at in each.answer.squares])
    hits, expected = sum(answer.hit_count for answer in answers), float(taken.sum())
    notable = max(_NOTABLE_HITS, float(taken @ (1 - taken)) ** 0.5)
    luck = Luck.GOOD if hits > expected else Luck.BAD
    return Findings(
        shots=len(taken),
        hits=hits,
        expected_hits=round(expected, 1),
        luck=luck if abs(hits - expected) > notable else Luck.EVEN,
        aim_score=_aim_score(game) if len(taken) >= SHOTS_FOR_A_SCORE else None,
        best=_best_shot(game),
        lessons=lessons(game),
    )


def _aim_score(game: Sequence[Position]) -> int:
    taken, on_offer = np.sum([pair for position in game for pair in _choices(position)], axis=0)
    return round(100 * float(taken / on_offer))


def _choices(position: Position) -> Iterator[tuple[float, float]]:
    """Each shot's chance and the best that it could have had, by the odds kinder to it.

    A volley's worst shot is set against the best square left out, and so on inwards.
    """
    counts_only = position.chart.rules.shots is Shots.SALVO_COUNT
    # Where only counts come back, nearly any square may be a follow-up.
    spared = set() if counts_only else spared_squares(position)
    rivals = [at for at in passed_over(position) if at not in spared]
    best_first = -np.sort(-position.chances[:, rivals])
    for rank, square in enumerate(sorted(position.answer.squares, key=position.chances[0].item)):
        own = position.chances[:, square]
        best = np.maximum(own, best_first[:, rank]) if rank < len(rivals) else own
        kinder = (own / best.clip(1e-9)).argmax()
        yield own[kinder], best[kinder]


def _best_shot(game: Sequence[Position]) -> Shot | None:
    """Of the likeliest squares that found a ship, the one that stood out most from the rest."""
    finds = {
        Shot(each.move, each.turn, int(at)): odds[at] / odds[each.chart.unfired].mean()
        for each in game
        if each.answer.hits and each.counted and is_hunting(each.chart)
        for odds in each.chances
        for at in each.answer.hits
        if odds[at] >= _NEAR_THE_BEST * odds.max()
    }
    return max(finds, key=finds.__getitem__, default=None)
