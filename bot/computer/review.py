"""Judges one shooter's shots on what they knew at the time, from their answers alone."""

from collections.abc import Sequence
from statistics import fmean

from bot.computer.findings import (
    SHOTS_FOR_A_SCORE,
    BestShot,
    Findings,
    Luck,
    Shot,
    is_among_the_likeliest,
)
from bot.computer.lessons import lessons
from bot.computer.positions import Position, positions
from bot.computer.tips import is_hunting
from bot.game.answers import Answer
from bot.game.rules import Rules

# About one standard deviation over a whole game.
_NOTABLE_HITS = 3


def review(rules: Rules, answers: Sequence[Answer]) -> Findings:
    game = list(positions(rules, answers))
    taken = [each.percents[at] for each in game for at in each.answer.squares]
    on_offer = sum(sum(sorted(each.percents)[-len(each.answer.squares) :]) for each in game)
    hits, expected = sum(answer.hit_count for answer in answers), round(sum(taken) / 100)
    luck = Luck.GOOD if hits > expected else Luck.BAD
    return Findings(
        shots=len(taken),
        hits=hits,
        expected_hits=expected,
        luck=luck if abs(hits - expected) >= _NOTABLE_HITS else Luck.EVEN,
        # Rounded down, so that 100 means every shot.
        aim_score=100 * sum(taken) // on_offer if len(taken) >= SHOTS_FOR_A_SCORE else None,
        best=_best_shot(game),
        lessons=lessons(game),
    )


def _best_shot(game: Sequence[Position]) -> BestShot | None:
    """Of the likeliest squares that found a ship, the one that stood out most from the rest."""
    finds = {
        BestShot(Shot(move, turn, int(at)), percents[at], max(percents)): (
            percents[at] / fmean(percents[square] for square in chart.unfired)
        )
        for move, turn, chart, answer, percents, counted in game
        if answer.hits and counted and is_hunting(chart)
        for at in answer.hits
        if is_among_the_likeliest(percents, at)
    }
    return max(finds, key=finds.__getitem__, default=None)
