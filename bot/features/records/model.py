"""What finished games add up to."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.computer.levels import Level
from bot.features.duel.model import Ending, Player
from bot.game.rules import Rules
from bot.game.view import Side


class Result(NamedTuple):
    """One finished game, from one player's side."""

    match_id: int
    number: int
    ended_at: float
    rules: Rules
    level: Level | None
    rival: Player
    # None when there was no winner.
    won: bool | None
    ending: Ending
    shots: int
    hits: int
    side: Side
    # By both sides. A game with none has nothing to replay or review.
    moves: int


class Stats(NamedTuple):
    games: int
    wins: int
    losses: int
    # Positive for wins in a row, negative for losses. Games with no winner break neither.
    streak: int
    best_streak: int
    shots: int
    hits: int
    fewest_shots_to_win: int | None
    favourite_rules: tuple[Rules, int] | None
    against_computer: int
    # Wins and losses against each level of the computer that has any, easiest first.
    by_level: dict[Level, tuple[int, int]]


def stats(results: Sequence[Result]) -> Stats:
    """`results` are newest first."""
    decided = [result.won for result in results if result.won is not None]
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(decided)]
    sinkings = (result.shots for result in results if result.won and result.ending is Ending.SUNK)
    solo = Counter((result.level, result.won) for result in results)
    by_level = {level: (solo[level, True], solo[level, False]) for level in Level}
    return Stats(
        games=len(results),
        wins=decided.count(True),
        losses=decided.count(False),
        streak=runs[0] if runs else 0,
        best_streak=max([0, *runs]),
        shots=sum(result.shots for result in results),
        hits=sum(result.hits for result in results),
        fewest_shots_to_win=min(sinkings, default=None),
        favourite_rules=next(
            iter(Counter(result.rules for result in results).most_common(1)), None
        ),
        against_computer=sum(result.level is not None for result in results),
        by_level={level: record for level, record in by_level.items() if any(record)},
    )


class Rating(NamedTuple):
    """An openskill rating, whose defaults are a newcomer's."""

    mu: float = 25.0
    sigma: float = 25 / 3

    @property
    def points(self) -> int:
        return round(self.mu * POINTS_A_MU)

    @property
    def uncertain(self) -> bool:
        return self.sigma > SURE_SIGMA


POINTS_A_MU = 40
# Reached after about six games against different rivals.
SURE_SIGMA = 7.0


class Standing(NamedTuple):
    player: Player
    rating: Rating
    wins: int
    losses: int


class Leaderboard(NamedTuple):
    season: int
    # The season being played.
    latest: int
    # Best first.
    standings: list[Standing]


class Lead(NamedTuple):
    """The net mu that a winner had already gained this season, as it counts towards the cap."""

    from_rival: float
    from_forgotten: float


class Change(NamedTuple):
    # None for a player who was forgotten.
    user_id: int | None
    before: Rating
    after: Rating

    @property
    def gain(self) -> float:
        return self.after.mu - self.before.mu


class RatedGame(NamedTuple):
    match_id: int
    # None for a game that was rated with no cap.
    lead: Lead | None
    winner: Change
    loser: Change
