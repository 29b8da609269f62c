"""Finished games, and the tallies and ratings that are noted as each one ends."""

from contextlib import suppress

from bot.computer.levels import Level
from bot.core.transaction import Transaction
from bot.features.duel.model import THE_COMPUTER, Ending, Match, Player
from bot.features.duel.store.codec import DAMAGE, decode_rules
from bot.features.records.model import SURE_SIGMA, Rating, Result, Standing
from bot.game.view import Side


def results(
    tx: Transaction, user_id: int | None, guild_id: int | None, rival_id: int | None = None
) -> list[Result]:
    """Finished games, newest first: in one server, or with None, everywhere.

    `user_id` is None for the computer's.
    """
    rows = tx.execute(
        """SELECT m.id, m.number, m.ended_at, m.rules, m.level, theirs.user_id, names.name,
                  m.winner = mine.side, m.ending, mine.shots, mine.hits, mine.side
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


def standing(tx: Transaction, guild_id: int, user_id: int) -> Standing | None:
    return next(iter(_standings(tx, "guild_id = ? AND user_id = ?", guild_id, user_id)), None)


def standings_of(tx: Transaction, user_id: int) -> dict[int, Standing]:
    servers = tx.column("SELECT guild_id FROM names WHERE user_id = ?", user_id)
    return {server: found for server in servers if (found := standing(tx, server, user_id))}


def standings(tx: Transaction, guild_id: int) -> list[Standing]:
    """Best first, with uncertain ratings after all the others."""
    return _standings(tx, "guild_id = ? ORDER BY sigma > ?, mu DESC, user_id", guild_id, SURE_SIGMA)


def note_rating(tx: Transaction, match: Match, side: Side, before: Rating, after: Rating) -> None:
    player, won = match.players[side], side == match.winner
    tx.execute(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
               mu = excluded.mu, sigma = excluded.sigma,
               wins = wins + excluded.wins, losses = losses + excluded.losses""",
        *(match.guild_id, player.id, *after, won, not won),
    )
    sql = "UPDATE seats SET mu_before = ?, mu = ?, sigma = ? WHERE match_id = ? AND side = ?"
    tx.execute(sql, before.mu, *after, match.id, side)


def rating_changes(tx: Transaction, match: Match) -> list[tuple[Rating, Rating]]:
    """Each side's rating before and after, or nothing for an unrated game."""
    sql = "SELECT mu_before, mu, sigma FROM seats WHERE match_id = ? AND mu NOTNULL ORDER BY side"
    return [(Rating(before), Rating(mu, sigma)) for before, mu, sigma in tx.execute(sql, match.id)]


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM ratings WHERE user_id = ?", user_id)


def _standings(tx: Transaction, condition: str, *parameters: object) -> list[Standing]:
    rows = tx.execute(
        f"""SELECT user_id, name, mu, sigma, wins, losses
            FROM ratings JOIN names USING (guild_id, user_id) WHERE {condition}""",
        *parameters,
    )
    return [
        Standing(Player(user_id, name), Rating(mu, sigma), wins, losses)
        for user_id, name, mu, sigma, wins, losses in rows
    ]
