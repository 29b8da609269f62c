"""The computer's work, as jobs for a worker. Each imports numpy there, so the bot never does."""

from collections.abc import Sequence

from bot.computer.findings import Findings
from bot.computer.levels import Level
from bot.game.answers import Answer
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.squares import Square
from bot.game.view import View

Past = Sequence[tuple[Rules, Fleet]]


def choose(level: Level, view: View, past: Past, seed: int) -> list[Square]:
    from bot.computer.opponent import choose

    return choose(level, view, past, seed)


def review(rules: Rules, answers: Sequence[Answer]) -> Findings:
    from bot.computer.review import review

    return review(rules, answers)
