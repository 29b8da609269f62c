"""Each server's seasons, and each player's rating in them."""

from bot.core.transaction import Transaction
from bot.features.duel.model import Player
from bot.features.records.model import Rating, Standing


def season_in(tx: Transaction, guild_id: int) -> int:
    """The one being played."""
    return tx.value("SELECT max(season) FROM seasons WHERE guild_id = ?", guild_id) or 1


def add_season(tx: Transaction, guild_id: int, season: int) -> None:
    tx.execute("INSERT INTO seasons VALUES (?, ?, ?)", guild_id, season, tx.now)


def standing(tx: Transaction, guild_id: int, user_id: int) -> Standing | None:
    """In this season."""
    return next(
        iter(_where(tx, guild_id, season_in(tx, guild_id), "AND user_id = ?", user_id)), None
    )


def best_first(tx: Transaction, guild_id: int, season: int) -> list[Standing]:
    return _where(tx, guild_id, season, "ORDER BY mu DESC, user_id")


def players_in(tx: Transaction, guild_id: int, season: int) -> set[int]:
    sql = "SELECT user_id FROM ratings WHERE guild_id = ? AND season = ?"
    return set(tx.column(sql, guild_id, season))


def all_of(tx: Transaction, user_id: int) -> list[tuple[int, int, Rating, int, int]]:
    """Each server and season, with the rating, wins and losses."""
    rows = tx.execute(
        """SELECT guild_id, season, mu, sigma, wins, losses FROM ratings
           WHERE user_id = ? ORDER BY guild_id, season""",
        user_id,
    )
    return [
        (guild_id, season, Rating(mu, sigma), wins, losses)
        for guild_id, season, mu, sigma, wins, losses in rows
    ]


def move(
    tx: Transaction, guild_id: int, season: int, user_id: int, to: Rating, wins: int, losses: int
) -> None:
    """The wins and losses are added. A player left with no games leaves the table."""
    key = (guild_id, season, user_id)
    tx.execute(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
               mu = excluded.mu, sigma = excluded.sigma,
               wins = wins + excluded.wins, losses = losses + excluded.losses""",
        *(*key, *to, wins, losses),
    )
    sql = "DELETE FROM ratings WHERE (guild_id, season, user_id) = (?, ?, ?) AND wins + losses <= 0"
    tx.execute(sql, *key)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM ratings WHERE user_id = ?", user_id)


def _where(tx: Transaction, guild_id: int, season: int, more: str, *values: int) -> list[Standing]:
    rows = tx.execute(
        f"""SELECT user_id, name, mu, sigma, wins, losses
            FROM ratings JOIN names USING (guild_id, user_id)
            WHERE guild_id = ? AND season = ? {more}""",
        *(guild_id, season, *values),
    )
    return [
        Standing(Player(user_id, name), Rating(mu, sigma), wins, losses)
        for user_id, name, mu, sigma, wins, losses in rows
    ]
