"""Matches and their seats, without the fleets. A search passes over a row that is damaged."""

from contextlib import suppress
from functools import cache
from typing import Any

from bot.computer.levels import Level
from bot.core.transaction import Transaction
from bot.core.venues import Place, Venue
from bot.features.duel.model import (
    CHALLENGE,
    MATCH,
    THE_COMPUTER,
    Ending,
    Match,
    Message,
    Pace,
    Player,
    Stage,
    Terms,
    Timer,
)
from bot.features.duel.refusals import Damaged
from bot.features.duel.store.codec import DAMAGE, decode_rules, encode_rules

_SELECT = f"""
    SELECT m.id, m.number, m.rules, m.pace, m.thread, m.level, m.strict,
           a.user_id, na.name, a.ready, pa.pings, pa.plain_text,
           b.user_id, nb.name, b.ready, pb.pings, pb.plain_text,
           m.place, m.channel_id, m.guild_id, m.card_channel_id, m.stage, m.ending, m.awaiting,
           iif(m.started_at, NULL, (
               SELECT message_id FROM kept_posts
               WHERE owner_kind = '{MATCH}' AND owner = m.id AND kind = '{CHALLENGE}'
           )),
           m.rematch_of, m.first, m.coin_tossed, m.winner, m.moves,
           m.started_at, m.ended_at, m.deadline, m.board_id, m.last_actor, m.by_tap,
           m.challenger_seen_at, m.opponent_seen_at, m.truce_by, m.open_row, m.restored_at
    FROM matches m
    JOIN seats a ON a.match_id = m.id AND a.side = 0
    JOIN seats b ON b.match_id = m.id AND b.side = 1
    LEFT JOIN names na ON na.user_id = a.user_id AND na.guild_id = coalesce(m.guild_id, 0)
    LEFT JOIN names nb ON nb.user_id = b.user_id AND nb.guild_id = coalesce(m.guild_id, 0)
    LEFT JOIN preferences pa ON pa.user_id = a.user_id
    LEFT JOIN preferences pb ON pb.user_id = b.user_id
"""
_OPEN_FOR_USER = "m.id IN (SELECT match_id FROM seats WHERE user_id = ? AND open = 1)"
_OF_PAIR = """m.id IN (
    SELECT match_id FROM seats mine JOIN seats theirs USING (match_id)
    WHERE mine.user_id = ? AND +theirs.user_id IS ?
)"""


def add(
    tx: Transaction,
    venue: Venue,
    request_id: int,
    terms: Terms,
    players: tuple[Player, Player],
    rematch_of: int | None = None,
) -> Match:
    match_id = tx.value(
        """INSERT INTO matches (rules, pace, thread, level, strict, place, channel_id,
                                guild_id, interaction_id, card_channel_id, rematch_of, stage,
                                created_at, number)
           SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(max(number), 0) + 1
           FROM matches RETURNING id""",
        *(encode_rules(terms.rules), terms.pace, terms.thread, terms.level, terms.strict),
        *(venue.place, venue.channel_id, venue.guild_id, request_id, venue.channel_id),
        *(rematch_of, Stage.OFFERED, tx.now),
    )
    tx.db.executemany(
        "INSERT INTO seats (match_id, side, user_id) VALUES (?, ?, ?)",
        [(match_id, side, player.id) for side, player in enumerate(players)],
    )
    return _where(tx, "m.id = ?", match_id)[0]


def save(tx: Transaction, match: Match) -> Match:
    tx.execute(
        """UPDATE matches SET channel_id = ?, stage = ?, first = ?, coin_tossed = ?, winner = ?,
                              ending = ?, started_at = ?, ended_at = ?
           WHERE id = ?""",
        *(match.channel_id, match.stage, match.first),
        *(match.coin_tossed, match.winner, match.ending, match.started_at, match.ended_at),
        match.id,
    )
    tx.db.executemany(
        "UPDATE seats SET user_id = ?, ready = ?, open = ? WHERE match_id = ? AND side = ?",
        [
            (player.id, player.ready, not match.ending, match.id, side)
            for side, player in enumerate(match.players)
        ],
    )
    return save_turn(tx, match)


def save_turn(tx: Transaction, match: Match) -> Match:
    """Only what changes from one turn to the next."""
    tx.execute(
        """UPDATE matches SET moves = ?, awaiting = ?, deadline = ?, board_id = ?, last_actor = ?,
                              by_tap = ?, challenger_seen_at = ?, opponent_seen_at = ?,
                              truce_by = ?, open_row = ?, restored_at = ?
           WHERE id = ?""",
        *(match.moves, match.awaiting, match.deadline, match.board_id, match.last_actor),
        *(match.by_tap, match.challenger_seen_at, match.opponent_seen_at, match.truce_by),
        *(match.open_row, match.restored_at, match.id),
    )
    tx.loaded[Match, match.id] = match
    return match


def save_terms(tx: Transaction, match: Match) -> None:
    sql = "UPDATE matches SET rules = ?, pace = ? WHERE id = ?"
    tx.execute(sql, encode_rules(match.rules), match.terms.pace, match.id)


def postpone_deadlines(tx: Transaction, seconds: float) -> None:
    """Time that has been called stays up, since the channel has been told so."""
    tx.execute(
        """UPDATE matches SET deadline = deadline + ?1 WHERE ending IS NULL AND (
               ?1 < 0 OR awaiting NOTNULL
               OR NOT EXISTS (SELECT 1 FROM timers WHERE (owner, owner_kind, kind) = (id, ?2, ?3))
           )""",
        *(seconds, MATCH, Timer.ABANDON),
    )


def get(tx: Transaction, match_id: int) -> Match | None:
    """Raises `Damaged`."""
    if (Match, match_id) not in tx.loaded:
        row = tx.row(f"{_SELECT} WHERE m.id = ?", match_id)
        tx.loaded[Match, match_id] = row and _match(row)
    match: Match | None = tx.loaded[Match, match_id]
    return match


def id_of(tx: Transaction, number: int) -> int | None:
    match_id: int | None = tx.value("SELECT id FROM matches WHERE number = ?", number)
    return match_id


def id_typed(tx: Transaction, typed: str) -> int:
    """Of the match whose number that is, or else 0."""
    return tx.value("SELECT id FROM matches WHERE number = ?", typed.strip()) or 0


def open_numbers(tx: Transaction) -> dict[int, int]:
    """Of all open matches, by id."""
    return dict(tx.execute("SELECT id, number FROM matches WHERE ending IS NULL"))


def open_numbers_in(tx: Transaction, guild_id: int) -> dict[int, int]:
    """Of a server's open matches, by id, oldest first. Damaged ones are among them."""
    sql = "SELECT id, number FROM matches WHERE ending IS NULL AND guild_id = ? ORDER BY id"
    return dict(tx.execute(sql, guild_id))


def being_placed(tx: Transaction) -> list[int]:
    return tx.column("SELECT id FROM matches WHERE ending IS NULL AND stage = ?", Stage.PLACING)


def open_for(tx: Transaction, user_id: int) -> list[Match]:
    return _where(tx, f"{_OPEN_FOR_USER} ORDER BY m.id", user_id)


def under_way_in(tx: Transaction, channel_id: int, user_id: int) -> Match | None:
    condition = f"{_OPEN_FOR_USER} AND m.channel_id = ? AND m.stage != ?"
    if match := _first(tx, condition, user_id, channel_id, Stage.OFFERED):
        tx.loaded[Match, match.id] = match
    return match


def latest_in(tx: Transaction, channel_id: int, user_id: int) -> Match | None:
    condition = """m.id = (
        SELECT max(id) FROM seats JOIN matches ON id = match_id WHERE user_id = ? AND channel_id = ?
    )"""
    return _first(tx, condition, user_id, channel_id)


def open_in(tx: Transaction, channel_id: int) -> list[Match]:
    """Open matches in a channel, or in a thread of that channel."""
    return _where(tx, "m.ending IS NULL AND ? IN (m.channel_id, m.card_channel_id)", channel_id)


def playing_in(tx: Transaction, guild_id: int) -> list[Match]:
    return _where(tx, "m.ending IS NULL AND m.guild_id = ? AND m.started_at", guild_id)


def last_started_between(tx: Transaction, one: int | None, another: int | None) -> Match | None:
    """`another` is None for the computer."""
    condition = f"""{_OF_PAIR} AND (m.level IS NULL) = ? AND m.started_at
                    ORDER BY m.started_at DESC, m.id DESC LIMIT 1"""
    return _first(tx, condition, one, another, another is not None)


def finished_solo(tx: Transaction, user_id: int, limit: int) -> list[Match]:
    condition = f"""{_OF_PAIR} AND m.level NOTNULL AND m.started_at AND m.ended_at
                    ORDER BY m.ended_at DESC, m.id DESC LIMIT ?"""
    return _where(tx, condition, user_id, None, limit)


def lately_finished_by(tx: Transaction, user_id: int, limit: int) -> list[Match]:
    condition = """m.id IN (
        SELECT match_id FROM seats WHERE user_id = ? AND open = 0 ORDER BY match_id DESC LIMIT ?
    )"""
    return _where(tx, condition, user_id, limit)


def latest_rematch(tx: Transaction, original_id: int) -> Match | None:
    return _first(tx, "m.rematch_of = ? ORDER BY m.id DESC LIMIT 1", original_id)


def unplayed_challenges(tx: Transaction, challenger: int, opponent: int, since: float) -> int:
    condition = f"{_OF_PAIR} AND a.user_id = ? AND m.created_at > ? AND m.started_at IS NULL"
    return len(_where(tx, condition, challenger, opponent, challenger, since))


def was_created_by(tx: Transaction, request_id: int) -> bool:
    return bool(tx.value("SELECT 1 FROM matches WHERE interaction_id = ?", request_id))


def _where(tx: Transaction, condition: str, *parameters: object) -> list[Match]:
    found = []
    for row in tx.execute(f"{_SELECT} WHERE {condition}", *parameters):
        with suppress(Damaged):
            found.append(_match(row))
    return found


def _first(tx: Transaction, condition: str, *parameters: object) -> Match | None:
    return next(iter(_where(tx, condition, *parameters)), None)


def _match(row: tuple[Any, ...]) -> Match:
    try:
        terms, (place, *state) = _terms(*row[2:7]), _state(row[17], *row[21:24])
    except DAMAGE as error:
        raise Damaged from error
    players = (_player(*row[7:12]), THE_COMPUTER if terms.level else _player(*row[12:17]))
    venue = Venue(place, row[18], row[19], players[0].id or 0)
    return Match._make((*row[:2], terms, players, venue, row[20], *state, *row[24:]))


@cache
def _terms(rules: str, pace: str, thread: int, level: str | None, strict: int) -> Terms:
    return Terms(
        decode_rules(rules), Pace(pace), bool(thread), Level(level) if level else None, bool(strict)
    )


@cache
def _state(place: str, stage: str, ending: str | None, awaiting: str | None) -> tuple[Any, ...]:
    return Place(place), Stage(stage), ending and Ending(ending), awaiting and Message(awaiting)


def _player(
    user_id: int | None, name: str | None, ready: int, pings: int | None, plain_text: int | None
) -> Player:
    return Player(user_id, name or "", bool(ready), pings != 0, bool(plain_text))
