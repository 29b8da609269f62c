"""Each player's side of each finished game."""

from contextlib import suppress
from typing import Any

from bot.computer.levels import Level
from bot.core.transaction import Transaction
from bot.features.duel.model import THE_COMPUTER, Ending, Match, Player
from bot.features.duel.store.codec import DAMAGE, decode_rules
from bot.features.records.model import COMPUTER_ID, Result, Scope, id_of
from bot.game.view import Side, other

_WITH_MATCH = "results r CROSS JOIN matches m ON m.id = r.match_id"


def add(tx: Transaction, match: Match, side: Side, shots: int, hits: int) -> None:
    players = (id_of(match.players[side]), id_of(match.players[other(side)]))
    tx.execute(
        """INSERT INTO results (match_id, side, user_id, rival_id, guild_id, shots, hits)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        *(match.id, side, *players, match.venue.records or 0, shots, hits),
    )


def latest(tx: Transaction, scope: Scope, most: int, skip: int = 0) -> list[Result]:
    return _where(tx, scope, "ORDER BY r.id DESC LIMIT ? OFFSET ?", most, skip)


def since(tx: Transaction, scope: Scope, result_id: int, most: int = -1) -> list[Result]:
    return _where(tx, scope, "AND r.id > ? ORDER BY r.id LIMIT ?", result_id, most)


def in_game(tx: Transaction, scope: Scope, match_id: int) -> list[Result]:
    return _where(tx, scope, "AND r.id IN (SELECT id FROM results WHERE match_id = ?)", match_id)


def count(tx: Transaction, scope: Scope, after_id: int = 0) -> int:
    condition, ids = _within(scope)
    found: int = tx.value(
        f"SELECT count(*) FROM results r WHERE {condition} AND id > ?", *ids, after_id
    )
    return found


def score(tx: Transaction, scope: Scope, last: Match) -> tuple[int, int]:
    """Wins and losses at that game's level, up to and including it."""
    condition, ids = _within(scope)
    wins, losses = tx.row(
        f"""SELECT total(m.winner = r.side), total(m.winner != r.side) FROM {_WITH_MATCH}
            WHERE {condition} AND m.level IS ? AND m.ended_at <= ?""",
        *(*ids, last.terms.level, last.ended_at),
    )
    return int(wins), int(losses)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute(
        """UPDATE results SET rival_id = NULL
           WHERE (match_id, side) IN (SELECT match_id, 1 - side FROM results WHERE user_id = ?)""",
        user_id,
    )
    tx.execute("UPDATE results SET user_id = NULL WHERE user_id = ?", user_id)


def _within(scope: Scope) -> tuple[str, list[int]]:
    given = {column: id_ for column, id_ in scope._asdict().items() if id_ is not None}
    # The plus keeps SQLite on the pair's index, which is the narrower.
    sign = {"guild_id": "+" if scope.rival_id else ""}
    return " AND ".join(f"{sign.get(it, '')}r.{it} = ?" for it in given), list(given.values())


def _where(tx: Transaction, scope: Scope, rest: str, *values: Any) -> list[Result]:
    condition, ids = _within(scope)
    rows = tx.execute(
        f"""SELECT m.rules, m.level, r.rival_id, n.name, m.winner = r.side, m.ending,
                   r.id, m.id, m.number, m.ended_at, r.shots, r.hits, r.side, m.moves
            FROM {_WITH_MATCH}
            LEFT JOIN names n ON n.user_id = r.rival_id AND n.guild_id = max(r.guild_id, 0)
            WHERE {condition} {rest}""",
        *(*ids, *values),
    )
    found = []
    for rules, level, rival_id, name, won, ending, *facts in rows:
        rival = THE_COMPUTER if rival_id == COMPUTER_ID else Player(rival_id, name or "")
        with suppress(*DAMAGE):
            terms = (decode_rules(rules), level and Level(level))
            outcome = (None if won is None else bool(won), Ending(ending))
            found.append(Result._make((*facts[:4], *terms, rival, *outcome, *facts[4:])))
    return found
