"""Fleets and moves: the secret half of a match."""

from bot.game.draft import Draft
from bot.game.engine import Game
from bot.game.match import Match
from bot.game.ships import Fleet
from bot.game.squares import mask_of
from bot.game.view import Side
from bot.storage.codec import decode_fleet, decode_move, encode_fleet, encode_move
from bot.storage.table import Table


class Plays(Table):
    def draft(self, match: Match, side: Side) -> Draft:
        fleet, chosen, revision = self._db.execute(
            "SELECT fleet, chosen, revision FROM seats WHERE match_id = ? AND side = ?",
            (match.id, side),
        ).fetchone()
        slots = frozenset(slot for slot in range(len(match.rules.ships)) if chosen >> slot & 1)
        return Draft(match.rules, decode_fleet(fleet, match.rules), slots, revision)

    def fleet(self, match: Match, side: Side) -> Fleet | None:
        text = self._value(
            "SELECT fleet FROM seats WHERE match_id = ? AND side = ?", match.id, side
        )
        return decode_fleet(text, match.rules) if text else None

    def save_draft(self, match: Match, side: Side, draft: Draft) -> None:
        self._db.execute(
            "UPDATE seats SET fleet = ?, chosen = ?, revision = ? WHERE match_id = ? AND side = ?",
            (encode_fleet(draft.fleet), mask_of(draft.chosen), draft.revision, match.id, side),
        )

    def focus_on(self, match: Match, side: Side) -> None:
        self._db.execute(
            """UPDATE seats SET focus = 1 + (
                   SELECT max(focus) FROM seats WHERE user_id = ? AND open = 1
               ) WHERE match_id = ? AND side = ?""",
            (match.players[side].id, match.id, side),
        )

    def in_focus(self, user_id: int) -> list[int]:
        """The ids of a player's open matches, starting with the draft that they saw last."""
        return self._column(
            "SELECT match_id FROM seats WHERE user_id = ? AND open = 1 ORDER BY focus DESC", user_id
        )

    def game(self, match: Match) -> Game:
        assert match.first is not None, "the match has not started"
        one, another = (
            decode_fleet(text, match.rules)
            for text in self._column(
                "SELECT fleet FROM seats WHERE match_id = ? ORDER BY side", match.id
            )
        )
        # One row, since fetching a row a move would be most of the cost of a shot.
        moves = self._value(
            """SELECT group_concat(squares)
               FROM (SELECT squares FROM moves WHERE match_id = ? ORDER BY number)""",
            match.id,
        )
        game = Game.start(match.rules, (one, another), match.first)
        return game.replay(map(decode_move, moves.split(","))) if moves else game

    def add_last_move(self, match: Match, game: Game, interaction_id: int | None) -> None:
        answers = game.public.answers
        self._db.execute(
            "INSERT INTO moves VALUES (?, ?, ?, ?)",
            (match.id, len(answers), encode_move(answers[-1].squares), interaction_id),
        )

    def has_move_from(self, match: Match, interaction_id: int) -> bool:
        sql = "SELECT 1 FROM moves WHERE match_id = ? AND interaction_id = ?"
        return bool(self._value(sql, match.id, interaction_id))
