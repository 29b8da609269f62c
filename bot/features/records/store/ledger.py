"""The rated games of each season, in order, and what each did to its players' ratings."""

from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from typing import Any

from bot.core.transaction import Transaction
from bot.features.duel.model import Match
from bot.features.records.model import Change, Lead, RatedGame, Rating

_SELECT = """
    SELECT r.match_id, r.from_rival, r.from_forgotten,
           w.user_id, w.mu_before, w.sigma_before, w.mu, w.sigma,
           l.user_id, l.mu_before, l.sigma_before, l.mu, l.sigma, r.id
    FROM rated_games r
    CROSS JOIN matches m ON m.id = r.match_id
    CROSS JOIN results w ON w.match_id = m.id AND w.side = m.winner
    CROSS JOIN results l ON l.match_id = m.id AND l.side = 1 - m.winner
"""
_OF_PLAYER = """
    FROM results mine
    CROSS JOIN rated_games r ON r.match_id = mine.match_id
    WHERE mine.guild_id = ? AND r.season = ? AND mine.user_id = ? AND NOT r.voided
"""


class State(IntEnum):
    """Stored as `voided`, where 0 is a game that counts."""

    VOIDED = 1
    # The ratings have yet to be worked out without it.
    LEAVING = 2


def add(tx: Transaction, guild_id: int, season: int, game: RatedGame) -> None:
    sql = "INSERT INTO rated_games (match_id, guild_id, season) VALUES (?, ?, ?)"
    tx.execute(sql, game.match_id, guild_id, season)
    save(tx, game)


def save(tx: Transaction, game: RatedGame) -> None:
    sql = "UPDATE rated_games SET from_rival = ?, from_forgotten = ? WHERE match_id = ?"
    tx.execute(sql, *(game.lead or (None, None)), game.match_id)
    for won, seat in ((True, game.winner), (False, game.loser)):
        tx.execute(
            """UPDATE results SET mu_before = ?1, sigma_before = ?2, mu = ?3, sigma = ?4
               WHERE match_id = ?5 AND (side = (SELECT winner FROM matches WHERE id = ?5)) = ?6""",
            *(*seat.before, *seat.after, game.match_id, won),
        )


def mark(tx: Transaction, match_ids: Iterable[int], state: State) -> None:
    tx.db.executemany(f"UPDATE rated_games SET voided = {state} WHERE match_id = ?", zip(match_ids))


def leaving(tx: Transaction, guild_id: int) -> dict[int, set[int]]:
    """Match ids, by season."""
    sql = (
        f"SELECT season, match_id FROM rated_games WHERE guild_id = ? AND voided = {State.LEAVING}"
    )
    found = defaultdict(set)
    for season, match_id in tx.execute(sql, guild_id):
        found[season].add(match_id)
    return found


def is_voided(tx: Transaction, match_id: int) -> bool:
    return bool(tx.value("SELECT voided FROM rated_games WHERE match_id = ?", match_id))


def game(tx: Transaction, match_id: int) -> RatedGame | None:
    row = tx.row(f"{_SELECT} WHERE NOT r.voided AND r.match_id = ?", match_id)
    return _game(row) if row else None


def changes(tx: Transaction, match: Match) -> list[Change]:
    """By side, or nothing for an unrated game."""
    if (rated := game(tx, match.id)) is None:
        return []
    return [rated.loser, rated.winner] if match.winner else [rated.winner, rated.loser]


def games(
    tx: Transaction, guild_id: int, season: int, after: int, most: int
) -> dict[int, RatedGame]:
    """By their place in the ledger, with those that are leaving."""
    sql = f"""{_SELECT} WHERE r.voided != {State.VOIDED} AND r.guild_id = ? AND r.season = ?
              AND r.id > ? ORDER BY r.id LIMIT ?"""
    return {row[-1]: _game(row) for row in tx.execute(sql, guild_id, season, after, most)}


def season_of(tx: Transaction, guild_id: int, match_id: int) -> int | None:
    """None unless it counts in that server's ratings."""
    sql = "SELECT season FROM rated_games WHERE guild_id = ? AND match_id = ? AND NOT voided"
    season: int | None = tx.value(sql, guild_id, match_id)
    return season


def latest(tx: Transaction, guild_id: int, season: int, limit: int) -> list[int]:
    """Match ids, newest first."""
    return tx.column(
        """SELECT match_id FROM rated_games WHERE guild_id = ? AND season = ? AND NOT voided
           ORDER BY id DESC LIMIT ?""",
        *(guild_id, season, limit),
    )


def played_by(tx: Transaction, guild_id: int, season: int, user_id: int) -> dict[int, int]:
    """Match ids, by their place in the ledger."""
    return dict(tx.execute(f"SELECT r.id, r.match_id {_OF_PLAYER}", guild_id, season, user_id))


def gains(tx: Transaction, guild_id: int, season: int, user_id: int) -> dict[int | None, float]:
    """A player's net mu from each rival, with all forgotten ones together under None."""
    sql = f"SELECT mine.rival_id, sum(mine.mu - mine.mu_before) {_OF_PLAYER} GROUP BY 1"
    return dict(tx.execute(sql, guild_id, season, user_id))


def _game(row: tuple[Any, ...]) -> RatedGame:
    winner, loser = (Change(s[0], Rating(*s[1:3]), Rating(*s[3:])) for s in (row[3:8], row[8:13]))
    return RatedGame(row[0], None if row[1] is None else Lead(*row[1:3]), winner, loser)
