"""Fleets and moves: the secret half of a match."""

from array import array
from typing import NamedTuple

from bot.core.memory import Recent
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
from bot.game.view import SIDES, Side


class _Played(NamedTuple):
    game: Game
    # The ids of the requests that made its moves, packed.
    requests: "array[int]"

    def copy(self) -> "_Played":
        return _Played(self.game.uncharted(), self.requests)


# By match. One is used only if it has as many moves as its match. A move that was rolled back
# leaves one too many, and any other move in its place replaces it here.
_RECENT: Recent[_Played] = Recent(5_000)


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


def add_last_move(tx: Transaction, match: Match, after: Game, request_id: int | None) -> None:
    answers, requests = after.public.answers, _played(tx, match).requests
    move = (match.id, len(answers), encode_move(answers[-1].squares), request_id)
    tx.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", *move)
    _remember(tx, match, _Played(after, requests + array("q", [request_id or 0])))


def last_move_asked_by(tx: Transaction, match: Match, side: Side) -> int:
    """Its number, or 0. Nobody asks for a move that a plan or the computer makes."""
    game, requests = _played(tx, match)
    answers = game.public.answers
    asked = (
        n for n in range(len(answers), 0, -1) if requests[n - 1] and answers[n - 1].shooter == side
    )
    return next(asked, 0)


def has_move_from(tx: Transaction, match: Match, request_id: int) -> bool:
    return bool(match.moves) and request_id in _played(tx, match).requests


def _played(tx: Transaction, match: Match) -> _Played:
    if (Game, match.id) not in tx.loaded:
        kept = tx.memory[_RECENT]
        recent = kept.pop(match.id, None) if match.ending else kept.get(match.id)
        if recent and match.moves and len(recent.requests) == match.moves:
            tx.loaded[Game, match.id] = recent.copy()
        else:
            _remember(tx, match, _replayed(tx, match))
    played: _Played = tx.loaded[Game, match.id]
    return played


def _remember(tx: Transaction, match: Match, played: _Played) -> None:
    tx.loaded[Game, match.id] = played
    if not match.ending:
        tx.memory[_RECENT][match.id] = played.copy()


def _replayed(tx: Transaction, match: Match) -> _Played:
    sql = "SELECT squares, interaction_id FROM moves WHERE match_id = ? ORDER BY number"
    moves = tx.execute(sql, match.id).fetchall()
    one, another = (fleet(tx, match, side) for side in SIDES)
    if not (one and another):
        raise Damaged
    try:
        start = Game.start(match.rules, (one, another), match.first or 0)
        played = start.replay(decode_move(squares) for squares, _ in moves)
    except DAMAGE as error:
        raise Damaged from error
    return _Played(played, array("q", [request_id or 0 for _, request_id in moves]))
