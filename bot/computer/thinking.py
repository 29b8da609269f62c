"""The computer's work, as jobs for a worker. Each imports numpy there, so the bot never does."""

from collections.abc import Sequence

from bot.computer.findings import Findings
from bot.computer.levels import Level
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.squares import Square
from bot.game.view import Hunt

Past = Sequence[tuple[Rules, Fleet]]


def aim(level: Level, hunt: Hunt, count: int, past: Past, seed: int) -> list[Square]:
    from bot.computer.opponent import aim

    return aim(level, hunt.chart, count, past, seed)


def review(hunt: Hunt) -> Findings:
    from bot.computer.review import review

    return review(hunt.rules, hunt.answers)
