"""What finished games add up to."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.computer.levels import Level
from bot.features.duel.model import Ending, Player
from bot.game.rules import Rules
from bot.game.view import Side


class Result(NamedTuple):
    """One finished game, from one player's side."""

    # In the order that games ended.
    id: int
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
    games: int = 0
    wins: int = 0
    losses: int = 0
    # Positive for wins in a row, negative for losses. Games with no winner break neither.
    streak: int = 0
    best_streak: int = 0
    shots: int = 0
    hits: int = 0
    fewest_shots_to_win: int | None = None
    # The games under each, with the last played first.
    by_rules: tuple[tuple[Rules, int], ...] = ()
    against_computer: int = 0
    # Wins and losses against each level of the computer that has any.
    by_level: Mapping[Level, tuple[int, int]] = {}

    @property
    def favourite_rules(self) -> tuple[Rules, int] | None:
        return max(self.by_rules, key=lambda each: each[1], default=None)

    def after(self, game: Result) -> "Stats":
        won, lost, by_level = game.won is True, game.won is False, dict(self.by_level)
        streak = (
            max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1 if lost else self.streak
        )
        sinking = game.shots if won and game.ending is Ending.SUNK else None
        if game.level and game.won is not None:
            wins, losses = by_level.get(game.level, (0, 0))
            by_level[game.level] = (wins + won, losses + lost)
        by_rules = dict(self.by_rules)
        return Stats(
            *(self.games + 1, self.wins + won, self.losses + lost),
            *(streak, max(self.best_streak, streak)),
            *(self.shots + game.shots, self.hits + game.hits),
            min(filter(None, (self.fewest_shots_to_win, sinking)), default=None),
            ((game.rules, by_rules.pop(game.rules, 0) + 1), *by_rules.items()),
            self.against_computer + bool(game.level),
            by_level,
        )


class Scope(NamedTuple):
    """Whose games, where and against whom. None is for any."""

    user_id: int
    guild_id: int | None = None
    rival_id: int | None = None


# Stands for the computer as a user or a rival.
COMPUTER_ID = -1


def id_of(player: Player) -> int | None:
    return COMPUTER_ID if player.is_computer else player.id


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
