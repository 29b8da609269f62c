"""Fleets and moves: the secret half of a match."""

from typing import NamedTuple

from cachetools import FIFOCache

from bot.core.transaction import Transaction
from bot.features.duel.model import Match
from bot.features.duel.refusals import Damaged
from bot.features.duel.store.codec import (
    DAMAGE,
    decode_fleet,
    decode_move,
    encode_fleet,
    encode_move,
)
from bot.game.engine import Game
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.view import Side


class _Source(NamedTuple):
    """All that a game follows from, as it is stored."""

    rules: Rules
    first: Side
    one_fleet: str
    another_fleet: str
    moves: str


class _Played(NamedTuple):
    source: _Source
    game: Game


# By match. An entry is used only if its source is what the database holds, so it is never stale.
_RECENT: FIFOCache[int, _Played] = FIFOCache(5_000)


def fleet(tx: Transaction, match: Match, side: Side) -> Fleet | None:
    text = tx.value("SELECT fleet FROM seats WHERE match_id = ? AND side = ?", match.id, side)
    try:
        return decode_fleet(text, match.rules) if text else None
    except DAMAGE as error:
        raise Damaged from error


def save_fleet(tx: Transaction, match: Match, side: Side, ships: Fleet) -> None:
    sql = "UPDATE seats SET fleet = ? WHERE match_id = ? AND side = ?"
    tx.execute(sql, encode_fleet(ships), match.id, side)


def game(tx: Transaction, match: Match) -> Game:
    return _played(tx, match).game


def _played(tx: Transaction, match: Match) -> _Played:
    if (Game, match.id) not in tx.loaded:
        # One row, since fetching a row a move would be most of the cost of a shot.
        stored = tx.row(
            """SELECT (SELECT fleet FROM seats WHERE match_id = ?1 AND side = 0),
                      (SELECT fleet FROM seats WHERE match_id = ?1 AND side = 1),
                      coalesce(group_concat(squares), '')
               FROM (SELECT squares FROM moves WHERE match_id = ?1 ORDER BY number)""",
            match.id,
        )
        source, recent = _Source(match.rules, match.first or 0, *stored), _RECENT.get(match.id)
        tx.loaded[Game, match.id] = (
            recent if recent and recent.source == source else _replayed(source)
        )
    played: _Played = tx.loaded[Game, match.id]
    return played


def _replayed(source: _Source) -> _Played:
    rules, first, one, another, moves = source
    try:
        start = Game.start(rules, (decode_fleet(one, rules), decode_fleet(another, rules)), first)
        return _Played(source, start.replay(map(decode_move, moves.split(","))) if moves else start)
    except DAMAGE as error:
        raise Damaged from error


def add_last_move(tx: Transaction, match: Match, after: Game, request_id: int | None) -> None:
    source, answers = _played(tx, match).source, after.public.answers
    move = encode_move(answers[-1].squares)
    tx.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", match.id, len(answers), move, request_id)
    source = source._replace(moves=f"{source.moves},{move}" if source.moves else move)
    tx.loaded[Game, match.id] = _Played(source, after)
    # A copy, which will not gather this transaction's charts.
    _RECENT[match.id] = _Played(source, after.replay(()))


def has_move_from(tx: Transaction, match: Match, request_id: int) -> bool:
    sql = "SELECT 1 FROM moves WHERE match_id = ? AND interaction_id = ?"
    return bool(tx.value(sql, match.id, request_id))
