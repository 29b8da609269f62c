"""The computer's choice of shots: a function of a public view, past fleets and a seed."""

from random import Random

import numpy as np

from bot.computer.casual import easy_shots, normal_shots
from bot.computer.expert import expert_shots
from bot.computer.habits import Past
from bot.computer.levels import Level
from bot.game.squares import Square
from bot.game.view import Chart, View, other


def choose(level: Level, view: View, past: Past, seed: int) -> list[Square]:
    """For the side whose turn it is."""
    return aim(level, view.chart(other(view.turn)), view.shots_due, past, seed)


def aim(level: Level, chart: Chart, count: int, past: Past, seed: int) -> list[Square]:
    match level:
        case Level.EASY:
            return easy_shots(chart, count, Random(seed))
        case Level.NORMAL:
            return normal_shots(chart, count, Random(seed))
        case Level.HARD:
            return expert_shots(chart, count, np.random.default_rng(seed), past)
