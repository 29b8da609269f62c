"""Fleets and moves: the secret half of a match."""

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
from bot.game.ships import Fleet
from bot.game.view import Side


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
    if (Game, match.id) not in tx.loaded:
        try:
            tx.loaded[Game, match.id] = _replayed(tx, match)
        except DAMAGE as error:
            raise Damaged from error
    loaded: Game = tx.loaded[Game, match.id]
    return loaded


def _replayed(tx: Transaction, match: Match) -> Game:
    assert match.first is not None, "the match has not started"
    # One row, since fetching a row a move would be most of the cost of a shot.
    one, another, moves = tx.row(
        """SELECT (SELECT fleet FROM seats WHERE match_id = ?1 AND side = 0),
                  (SELECT fleet FROM seats WHERE match_id = ?1 AND side = 1),
                  group_concat(squares)
           FROM (SELECT squares FROM moves WHERE match_id = ?1 ORDER BY number)""",
        match.id,
    )
    fleets = (decode_fleet(one, match.rules), decode_fleet(another, match.rules))
    start = Game.start(match.rules, fleets, match.first)
    return start.replay(map(decode_move, moves.split(","))) if moves else start


def add_last_move(tx: Transaction, match: Match, after: Game, request_id: int | None) -> None:
    answers = after.public.answers
    move = (match.id, len(answers), encode_move(answers[-1].squares), request_id)
    tx.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", *move)
    tx.loaded[Game, match.id] = after


def has_move_from(tx: Transaction, match: Match, request_id: int) -> bool:
    sql = "SELECT 1 FROM moves WHERE match_id = ? AND interaction_id = ?"
    return bool(tx.value(sql, match.id, request_id))
