"""Finished games, and the tallies that are noted as each one ends."""

from contextlib import suppress

from bot.computer.levels import Level
from bot.core.transaction import Transaction
from bot.features.duel.model import THE_COMPUTER, Ending, Match, Player
from bot.features.duel.store.codec import DAMAGE, decode_rules
from bot.features.records.model import Result
from bot.game.view import Side


def finished(
    tx: Transaction, user_id: int | None, guild_id: int | None, rival_id: int | None = None
) -> list[Result]:
    """Finished games, newest first: in one server, or with None, everywhere.

    `user_id` is None for the computer's.
    """
    rows = tx.execute(
        """SELECT m.id, m.number, m.ended_at, m.rules, m.level, theirs.user_id, names.name,
                  m.winner = mine.side, m.ending, mine.shots, mine.hits, mine.side, m.moves
           FROM seats mine
           CROSS JOIN matches m ON m.id = mine.match_id
           CROSS JOIN seats theirs
               ON theirs.match_id = mine.match_id AND theirs.side = 1 - mine.side
           LEFT JOIN names
               ON names.user_id = theirs.user_id AND names.guild_id = coalesce(m.guild_id, 0)
           WHERE mine.user_id IS ?1 AND mine.open = 0 AND m.started_at
             AND (?1 NOTNULL OR m.level NOTNULL)
             AND (?2 IS NULL OR m.guild_id = ?2) AND (?3 IS NULL OR theirs.user_id = ?3)
           ORDER BY m.ended_at DESC, m.id DESC""",
        *(user_id, guild_id, rival_id),
    )
    found = []
    for id_, number, ended_at, rules, level, their_id, name, won, ending, *seat in rows:
        rival = THE_COMPUTER if level and user_id else Player(their_id, name or "")
        with suppress(*DAMAGE):
            terms = (decode_rules(rules), level and Level(level))
            outcome = (None if won is None else bool(won), Ending(ending))
            found.append(Result(id_, number, ended_at, *terms, rival, *outcome, *seat))
    return found


def note_tally(tx: Transaction, match: Match, side: Side, shots: int, hits: int) -> None:
    sql = "UPDATE seats SET shots = ?, hits = ? WHERE match_id = ? AND side = ?"
    tx.execute(sql, shots, hits, match.id, side)
