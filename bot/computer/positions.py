"""Each of one shooter's moves, with the odds as they stood before it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bot.computer.findings import Percents
from bot.computer.odds import Effort, Odds
from bot.computer.people import like_people
from bot.game.answers import Answer
from bot.game.rules import Rules
from bot.game.view import Chart

# Shared out among the positions, so that a long game takes little longer than a short one.
_EFFORT_A_PRIOR = Effort(samples=3_000_000, most_ways=4_000_000)
_MOST_SAMPLES = 20_000
_FEWEST_SHARES = 35


class Position(NamedTuple):
    move: int
    turn: int
    chart: Chart
    answer: Answer
    percents: Percents
    # False where the position was too tangled to count, and the odds are a guess.
    counted: bool


def positions(rules: Rules, answers: Sequence[Answer]) -> Iterator[Position]:
    shares = max(_FEWEST_SHARES, sum(bool(answer.fresh) for answer in answers))
    samples = min(_MOST_SAMPLES, _EFFORT_A_PRIOR.samples // shares // len(rules.ships))
    effort = Effort(samples, _EFFORT_A_PRIOR.most_ways // shares)
    # People's liking for edges was measured where ships may touch. Keeping them apart pushes them
    # outwards already, and the two together would overrate the border.
    priors = (None, like_people(rules)) if rules.touching else (None,)
    rng, turn = np.random.default_rng(0), 1
    for move, answer in enumerate(answers):
        # A repeat tells nothing, so the odds after it are those before it.
        if move == 0 or answers[move - 1].fresh:
            chart = Chart(rules, [each for each in answers[:move] if each.fresh])
            views = [Odds(chart, effort, rng, prior) for prior in priors]
            chances = np.mean([odds.by_square(odds.placements()) for odds in views], axis=0)
            percents = tuple(round(100 * chance) for chance in chances.tolist())
            counted = all(odds.layouts for odds in views)
        yield Position(move, turn, chart, answer, percents, counted)
        turn += not (rules.fire_again and answer.hit_count)
