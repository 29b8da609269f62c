"""The tables `oceans` and `hunts`."""

from collections.abc import Sequence
from datetime import date, timedelta
from hashlib import sha256

from bot.core.transaction import Transaction
from bot.features.daily.model import DailyOcean, Rank, WeekRank
from bot.features.duel.model import Player
from bot.features.duel.store import codec
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.squares import Square

# It is shown, and counted against, as a whole number.
_PAR = "CAST(round(par) AS INTEGER)"
_SELECT = f"SELECT id, guild_id, user_id, day, rules, closes_at, {_PAR} FROM oceans"


def add_ocean(
    tx: Transaction, whose: tuple[int, int], day: date, rules: Rules, ships: Fleet, closes_at: float
) -> None:
    tx.execute(
        "INSERT INTO oceans VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)",
        *(*whose, day.isoformat(), codec.encode_rules(rules), codec.encode_fleet(ships), closes_at),
    )


def ocean(tx: Transaction, ocean_id: int) -> DailyOcean | None:
    return _first(tx, "id = ?", ocean_id)


def ocean_on(tx: Transaction, whose: tuple[int, int], day: date) -> DailyOcean | None:
    return _first(tx, "guild_id = ? AND user_id = ? AND day = ?", *whose, day.isoformat())


def fleet(tx: Transaction, of: DailyOcean) -> Fleet:
    return codec.decode_fleet(tx.value("SELECT fleet FROM oceans WHERE id = ?", of.id), of.rules)


def set_par(tx: Transaction, ocean_id: int, par: float) -> None:
    tx.execute("UPDATE oceans SET par = ? WHERE id = ?", par, ocean_id)


def shots(tx: Transaction, of: DailyOcean, user_id: int) -> tuple[tuple[Square, ...], float | None]:
    """And when the last ship sank, if it has."""
    sql = "SELECT squares, finished_at FROM hunts WHERE ocean_id = ? AND user_id = ?"
    squares, finished_at = tx.row(sql, of.id, user_id) or ("", None)
    return codec.decode_move(squares), finished_at


def save_shots(
    tx: Transaction,
    of: DailyOcean,
    user_id: int,
    squares: Sequence[Square],
    finished_at: float | None,
) -> None:
    hunt = (of.id, user_id, codec.encode_move(squares), len(squares), finished_at)
    tx.execute(
        """INSERT INTO hunts VALUES (?1, ?2, ?3, ?4, ?5, NULL)
           ON CONFLICT DO UPDATE SET squares = ?3, shots = ?4, finished_at = ?5""",
        *hunt,
    )


def note_shown(tx: Transaction, of: DailyOcean, user_id: int, channel_id: int) -> None:
    tx.execute(
        "UPDATE hunts SET channel_id = NULL WHERE user_id = ? AND channel_id = ?",
        user_id,
        channel_id,
    )
    tx.execute(
        """INSERT INTO hunts VALUES (?, ?, '', 0, NULL, ?3)
           ON CONFLICT DO UPDATE SET channel_id = ?3""",
        *(of.id, user_id, channel_id),
    )


def shown_in(tx: Transaction, user_id: int, channel_id: int) -> DailyOcean | None:
    """The one that they last opened in that channel, if they are still hunting it."""
    hunting = (
        "SELECT ocean_id FROM hunts WHERE user_id = ? AND channel_id = ? AND finished_at IS NULL"
    )
    return _first(tx, f"id IN ({hunting}) AND closes_at > ?", user_id, channel_id, tx.now)


def was_hunted(tx: Transaction, of: DailyOcean) -> bool:
    return bool(tx.row("SELECT 1 FROM hunts WHERE ocean_id = ? AND shots", of.id))


def table(tx: Transaction, of: DailyOcean) -> list[Rank]:
    """Those who finished before it closed, best first."""
    rows = tx.execute(
        """SELECT rank() OVER (ORDER BY shots), user_id, name, shots
           FROM hunts JOIN names USING (user_id)
           WHERE ocean_id = ? AND guild_id = ? AND finished_at < ? ORDER BY shots, finished_at""",
        *(of.id, of.guild_id, of.closes_at),
    )
    return [Rank(place, Player(user_id, name), count) for place, user_id, name, count in rows]


def unplaced(tx: Transaction, of: DailyOcean) -> list[Player]:
    """Those who fired, but had not finished when it closed."""
    rows = tx.execute(
        """SELECT user_id, name FROM hunts JOIN names USING (user_id)
           WHERE ocean_id = ?1 AND guild_id = ?2 AND shots AND coalesce(finished_at, ?3) >= ?3
           ORDER BY name""",
        *(of.id, of.guild_id, of.closes_at),
    )
    return [Player(*row) for row in rows]


def week(tx: Transaction, of: DailyOcean) -> list[WeekRank]:
    """From that ocean's Monday to its own day. Most hunts first, and then fewest shots over par."""
    monday = of.day - timedelta(of.day.weekday())
    rows = tx.execute(
        f"""SELECT rank() OVER (ORDER BY count(*) DESC, sum(shots - par_of)),
                  user_id, name, count(*), sum(shots - par_of)
           FROM (SELECT id, closes_at, guild_id, {_PAR} AS par_of FROM oceans
                 WHERE guild_id = ? AND user_id = 0 AND day BETWEEN ? AND ? AND par NOTNULL)
           JOIN hunts ON ocean_id = id AND finished_at < closes_at
           JOIN names USING (user_id, guild_id)
           GROUP BY user_id ORDER BY 1, name""",
        *(of.guild_id, monday.isoformat(), of.day.isoformat()),
    )
    return [WeekRank(place, Player(id_, name), *score) for place, id_, name, *score in rows]


def record(tx: Transaction, user_id: int, guild_id: int | None) -> tuple[int, float | None]:
    """How many fleets they have sunk there, or with None anywhere, and their mean over par."""
    count, over_par = tx.row(
        f"""SELECT count(*), avg(shots - {_PAR}) FROM hunts JOIN oceans ON id = ocean_id
           WHERE hunts.user_id = ?1 AND finished_at NOTNULL AND (?2 IS NULL OR guild_id = ?2)""",
        *(user_id, guild_id),
    )
    return count, over_par


def days_finished(tx: Transaction, like: DailyOcean, user_id: int | None) -> set[date]:
    """Of that server's or that person's oceans, by one player or by anyone."""
    days = tx.column(
        """SELECT day FROM oceans WHERE guild_id = ?1 AND user_id = ?2 AND EXISTS (
               SELECT 1 FROM hunts WHERE ocean_id = id AND finished_at NOTNULL
               AND (?3 IS NULL OR hunts.user_id = ?3)
           )""",
        *(like.guild_id, like.user_id, user_id),
    )
    return set(map(date.fromisoformat, days))


def servers(tx: Transaction) -> list[int]:
    """Those that have had an ocean, with 0 for the bot's DM."""
    return tx.column("SELECT DISTINCT guild_id FROM oceans")


def excuse(tx: Transaction, guild_id: int, first: date, last: date) -> None:
    span = (guild_id, first.isoformat(), last.isoformat())
    tx.execute("INSERT OR IGNORE INTO excused_days VALUES (?, ?, ?)", *span)


def excused(tx: Transaction, guild_id: int) -> list[tuple[date, date]]:
    rows = tx.execute("SELECT first, last FROM excused_days WHERE guild_id = ?", guild_id)
    return [(date.fromisoformat(first), date.fromisoformat(last)) for first, last in rows]


def hunted_by(tx: Transaction, user_id: int) -> list[DailyOcean]:
    return _where(
        tx, "id IN (SELECT ocean_id FROM hunts WHERE user_id = ? AND shots) ORDER BY id", user_id
    )


def hunted_when_forgotten(tx: Transaction, of: DailyOcean, user_id: int) -> bool:
    sql = "SELECT 1 FROM forgotten_hunters WHERE ocean_id = ? AND mark = ?"
    return bool(tx.row(sql, of.id, _mark(of, user_id)))


def drop_forgotten_hunters(tx: Transaction, ocean_id: int) -> bool:
    """Returns whether there were any."""
    return bool(tx.execute("DELETE FROM forgotten_hunters WHERE ocean_id = ?", ocean_id).rowcount)


def erase(tx: Transaction, user_id: int) -> None:
    """They know where some ships are, so they must not hunt an open table's ocean afresh."""
    for each in hunted_by(tx, user_id):
        if each.guild_id and tx.now < each.closes_at:
            sql = "INSERT OR IGNORE INTO forgotten_hunters VALUES (?, ?)"
            tx.execute(sql, each.id, _mark(each, user_id))
    tx.execute("DELETE FROM oceans WHERE guild_id = 0 AND user_id = ?", user_id)
    tx.execute("DELETE FROM hunts WHERE user_id = ?", user_id)


def _mark(of: DailyOcean, user_id: int) -> bytes:
    return sha256(f"{user_id} hunted {of.id}".encode()).digest()


def _where(tx: Transaction, condition: str, *values: object) -> list[DailyOcean]:
    return [
        DailyOcean(
            id_, guild_id, user_id, date.fromisoformat(day), codec.decode_rules(rules), *rest
        )
        for id_, guild_id, user_id, day, rules, *rest in tx.execute(
            f"{_SELECT} WHERE {condition}", *values
        )
    ]


def _first(tx: Transaction, condition: str, *values: object) -> DailyOcean | None:
    return next(iter(_where(tx, condition, *values)), None)
