"""Matches and their seats, without the fleets."""

from itertools import islice
from typing import Any

from bot.game.cards import DeckLabel
from bot.game.match import THE_COMPUTER, Alarm, Ending, Level, Match, Pace, Player, Stage, Terms
from bot.storage.codec import decode_rules, encode_rules
from bot.storage.table import Table

_SELECT = """
    SELECT m.id, m.number, m.rules, m.pace, m.thread, m.level, m.deck, m.adult,
           a.user_id, na.name, a.ready, pa.pings, pa.plain_text,
           b.user_id, nb.name, b.ready, pb.pings, pb.plain_text,
           m.guild_id, m.channel_id, m.card_channel_id, m.card_id, m.stage, m.first,
           m.coin_tossed, m.winner, m.ending, m.moves, m.told, m.started_at, m.ended_at,
           m.deadline, m.alarm, m.alarm_at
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


class Matches(Table):
    def add(
        self,
        terms: Terms,
        players: tuple[Player, Player],
        *,
        guild_id: int | None,
        channel_id: int,
        interaction_id: int,
        rematch_of: int | None,
        now: float,
    ) -> Match:
        match_id = self._value(
            """INSERT INTO matches (rules, pace, thread, level, deck, adult, guild_id, channel_id,
                                    card_channel_id, interaction_id, rematch_of, stage, created_at,
                                    number)
               SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(max(number), 0) + 1
               FROM matches RETURNING id""",
            *(encode_rules(terms.rules), terms.pace, terms.thread, terms.level),
            *(terms.deck or (None, False)),
            *(guild_id, channel_id, channel_id, interaction_id, rematch_of, Stage.OFFERED, now),
        )
        self._db.executemany(
            "INSERT INTO seats (match_id, side, user_id) VALUES (?, ?, ?)",
            [(match_id, side, player.id) for side, player in enumerate(players)],
        )
        return self._where("m.id = ?", match_id)[0]

    def save(self, match: Match) -> None:
        self._db.execute(
            """UPDATE matches SET channel_id = ?, stage = ?, first = ?, coin_tossed = ?,
                                  winner = ?, ending = ?, started_at = ?, ended_at = ?
               WHERE id = ?""",
            (
                *(match.channel_id, match.stage, match.first, match.coin_tossed),
                *(match.winner, match.ending, match.started_at, match.ended_at, match.id),
            ),
        )
        self._db.executemany(
            "UPDATE seats SET user_id = ?, ready = ?, open = ? WHERE match_id = ? AND side = ?",
            [
                (player.id, player.ready, not match.ending, match.id, side)
                for side, player in enumerate(match.players)
            ],
        )
        self.save_clock(match)

    def save_clock(self, match: Match) -> None:
        self._db.execute(
            """UPDATE matches SET moves = ?, told = ?, deadline = ?, alarm = ?, alarm_at = ?
               WHERE id = ?""",
            (match.moves, match.told, match.deadline, match.alarm, match.alarm_at, match.id),
        )

    def set_card(self, match_id: int, card_id: int) -> None:
        self._db.execute("UPDATE matches SET card_id = ? WHERE id = ?", (card_id, match_id))

    def postpone_all(self, seconds: float) -> None:
        self._db.execute(
            """UPDATE matches SET deadline = deadline + ?1, alarm_at = alarm_at + ?1
               WHERE alarm_at IS NOT NULL""",
            (seconds,),
        )

    def get(self, match_id: int) -> Match | None:
        return self._first("m.id = ?", match_id)

    def numbered(self, number: int) -> Match | None:
        return self._first("m.number = ?", number)

    def open_for(self, user_id: int) -> list[Match]:
        return self._where(f"{_OPEN_FOR_USER} ORDER BY m.id", user_id)

    def under_way_in(self, channel_id: int, user_id: int) -> Match | None:
        return self._first(
            f"{_OPEN_FOR_USER} AND m.channel_id = ? AND m.stage != ?",
            *(user_id, channel_id, Stage.OFFERED),
        )

    def open_in(self, channel_id: int) -> list[Match]:
        """Open matches in a channel, or in a thread of that channel."""
        return self._where("m.alarm_at > 0 AND ? IN (m.channel_id, m.card_channel_id)", channel_id)

    def solo_in(self, channel_id: int) -> list[Match]:
        return [m for m in self.open_in(channel_id) if m.solo and m.channel_id == channel_id]

    def ringing(self, now: float, limit: int) -> list[Match]:
        return self._where("m.alarm_at <= ? ORDER BY m.alarm_at LIMIT ?", now, limit)

    def last_started_between(self, one: int | None, another: int | None) -> Match | None:
        """`another` is None for the computer."""
        return self._first(
            f"""{_OF_PAIR} AND (m.level IS NULL) = ? AND m.started_at
                ORDER BY m.started_at DESC, m.id DESC LIMIT 1""",
            *(one, another, another is not None),
        )

    def finished_solo(self, user_id: int, limit: int) -> list[Match]:
        return self._where(
            f"""{_OF_PAIR} AND m.level NOTNULL AND m.started_at AND m.ended_at
                ORDER BY m.ended_at DESC, m.id DESC LIMIT ?""",
            *(user_id, None, limit),
        )

    def latest_rematch(self, original_id: int) -> Match | None:
        return self._first("m.rematch_of = ? ORDER BY m.id DESC LIMIT 1", original_id)

    def unplayed_challenges(self, challenger: int, opponent: int, since: float) -> int:
        return len(
            self._where(
                f"{_OF_PAIR} AND a.user_id = ? AND m.created_at > ? AND m.started_at IS NULL",
                *(challenger, opponent, challenger, since),
            )
        )

    def was_created_by(self, interaction_id: int) -> bool:
        return bool(self._value("SELECT 1 FROM matches WHERE interaction_id = ?", interaction_id))

    def _where(self, condition: str, *parameters: object) -> list[Match]:
        return list(map(_match, self._db.execute(f"{_SELECT} WHERE {condition}", parameters)))

    def _first(self, condition: str, *parameters: object) -> Match | None:
        return next(iter(self._where(condition, *parameters)), None)


def _match(row: tuple[Any, ...]) -> Match:
    columns = iter(row)
    match_id, number, rules, pace, thread, level, deck, adult = islice(columns, 8)
    players = (_player(*islice(columns, 5)), _player(*islice(columns, 5)))
    if level:
        players = (players[0], THE_COMPUTER._replace(ready=True))
    guild_id, channel_id, card_channel_id, card_id, stage, first = islice(columns, 6)
    coin_tossed, winner, ending, moves, told = islice(columns, 5)
    started_at, ended_at, deadline, alarm, alarm_at = columns
    return Match(
        id=match_id,
        number=number,
        terms=Terms(
            decode_rules(rules),
            Pace(pace),
            bool(thread),
            level and Level(level),
            deck and DeckLabel(deck, bool(adult)),
        ),
        players=players,
        guild_id=guild_id,
        channel_id=channel_id,
        card_channel_id=card_channel_id,
        card_id=card_id,
        stage=Stage(stage),
        first=first,
        coin_tossed=bool(coin_tossed),
        winner=winner,
        ending=ending and Ending(ending),
        moves=moves,
        told=bool(told),
        started_at=started_at,
        ended_at=ended_at,
        deadline=deadline,
        alarm=alarm and Alarm(alarm),
        alarm_at=alarm_at,
    )


def _player(
    user_id: int | None, name: str | None, ready: int, pings: int | None, plain_text: int | None
) -> Player:
    return Player(user_id, name or "", bool(ready), pings != 0, bool(plain_text))
