"""Finished games, and the tallies and ratings that are noted as each one ends."""

from bot.game.match import THE_COMPUTER, Ending, Level, Match, Player
from bot.game.records import SURE_SIGMA, Rating, Result, Standing
from bot.game.view import Side
from bot.storage.codec import decode_rules
from bot.storage.table import Table


class Records(Table):
    def results(
        self, user_id: int | None, guild_id: int | None, rival_id: int | None = None
    ) -> list[Result]:
        """Finished games, newest first: in one server, or with None, everywhere.

        `user_id` is None for the computer's.
        """
        rows = self._db.execute(
            """SELECT m.id, m.number, m.ended_at, m.rules, m.level, theirs.user_id, names.name,
                      m.winner = mine.side, m.ending, mine.shots, mine.hits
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
            (user_id, guild_id, rival_id),
        )
        return [
            Result(
                *(id_, number, ended_at, decode_rules(rules), level and Level(level)),
                THE_COMPUTER if level and user_id else Player(rival, name or ""),
                *(None if won is None else bool(won), Ending(ending), shots, hits),
            )
            for id_, number, ended_at, rules, level, rival, name, won, ending, shots, hits in rows
        ]

    def note_tally(self, match: Match, side: Side, shots: int, hits: int) -> None:
        self._db.execute(
            "UPDATE seats SET shots = ?, hits = ? WHERE match_id = ? AND side = ?",
            (shots, hits, match.id, side),
        )

    def standing(self, guild_id: int, user_id: int) -> Standing | None:
        return next(iter(self._standings("guild_id = ? AND user_id = ?", guild_id, user_id)), None)

    def standings_of(self, user_id: int) -> dict[int, Standing]:
        servers = self._column("SELECT guild_id FROM names WHERE user_id = ?", user_id)
        return {server: found for server in servers if (found := self.standing(server, user_id))}

    def note_rating(self, match: Match, side: Side, before: Rating, after: Rating) -> None:
        player, won = match.players[side], side == match.winner
        self._db.execute(
            """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
                   mu = excluded.mu, sigma = excluded.sigma,
                   wins = wins + excluded.wins, losses = losses + excluded.losses""",
            (match.guild_id, player.id, *after, won, not won),
        )
        self._db.execute(
            "UPDATE seats SET mu_before = ?, mu = ?, sigma = ? WHERE match_id = ? AND side = ?",
            (before.mu, *after, match.id, side),
        )

    def rating_changes(self, match: Match) -> list[tuple[Rating, Rating]]:
        """Each side's rating before and after, or nothing for an unrated game."""
        rows = self._db.execute(
            """SELECT mu_before, mu, sigma FROM seats
               WHERE match_id = ? AND mu NOTNULL ORDER BY side""",
            (match.id,),
        )
        return [(Rating(before), Rating(mu, sigma)) for before, mu, sigma in rows]

    def standings(self, guild_id: int) -> list[Standing]:
        """Best first, with uncertain ratings after all the others."""
        return self._standings(
            "guild_id = ? ORDER BY sigma > ?, mu DESC, user_id", guild_id, SURE_SIGMA
        )

    def _standings(self, condition: str, *parameters: object) -> list[Standing]:
        rows = self._db.execute(
            f"""SELECT user_id, name, mu, sigma, wins, losses
                FROM ratings JOIN names USING (guild_id, user_id) WHERE {condition}""",
            parameters,
        )
        return [
            Standing(Player(user_id, name), Rating(mu, sigma), wins, losses)
            for user_id, name, mu, sigma, wins, losses in rows
        ]
