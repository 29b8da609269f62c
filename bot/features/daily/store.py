"""The tables `oceans` and `hunts`."""

from collections.abc import Sequence
from datetime import date

from bot.core.transaction import Transaction
from bot.features.daily.model import Ocean, Placing
from bot.features.duel.model import Player
from bot.features.duel.store import codec
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.squares import Square

_SELECT = "SELECT id, guild_id, user_id, day, rules, closes_at, par FROM oceans"


def add_ocean(
    tx: Transaction, whose: tuple[int, int], day: date, rules: Rules, ships: Fleet, closes_at: float
) -> None:
    tx.execute(
        "INSERT INTO oceans VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)",
        *(*whose, day.isoformat(), codec.encode_rules(rules), codec.encode_fleet(ships), closes_at),
    )


def ocean(tx: Transaction, ocean_id: int) -> Ocean | None:
    return _first(tx, "id = ?", ocean_id)


def ocean_on(tx: Transaction, whose: tuple[int, int], day: date) -> Ocean | None:
    return _first(tx, "guild_id = ? AND user_id = ? AND day = ?", *whose, day.isoformat())


def fleet(tx: Transaction, of: Ocean) -> Fleet:
    return codec.decode_fleet(tx.value("SELECT fleet FROM oceans WHERE id = ?", of.id), of.rules)


def set_par(tx: Transaction, ocean_id: int, par: float) -> None:
    tx.execute("UPDATE oceans SET par = ? WHERE id = ?", par, ocean_id)


def shots(tx: Transaction, of: Ocean, user_id: int) -> tuple[tuple[Square, ...], float | None]:
    """And when the last ship sank, if it has."""
    sql = "SELECT squares, finished_at FROM hunts WHERE ocean_id = ? AND user_id = ?"
    squares, finished_at = tx.row(sql, of.id, user_id) or ("", None)
    return codec.decode_move(squares), finished_at


def save_shots(
    tx: Transaction, of: Ocean, user_id: int, squares: Sequence[Square], finished_at: float | None
) -> None:
    hunt = (of.id, user_id, codec.encode_move(squares), len(squares), finished_at)
    tx.execute("REPLACE INTO hunts VALUES (?, ?, ?, ?, ?)", *hunt)


def was_hunted(tx: Transaction, of: Ocean) -> bool:
    return bool(tx.row("SELECT 1 FROM hunts WHERE ocean_id = ?", of.id))


def table(tx: Transaction, of: Ocean) -> list[Placing]:
    """Those who finished before it closed, best first."""
    rows = tx.execute(
        """SELECT rank() OVER (ORDER BY shots), user_id, name, shots
           FROM hunts JOIN names USING (user_id)
           WHERE ocean_id = ? AND guild_id = ? AND finished_at < ? ORDER BY shots, finished_at""",
        *(of.id, of.guild_id, of.closes_at),
    )
    return [Placing(place, Player(user_id, name), count) for place, user_id, name, count in rows]


def days_finished(tx: Transaction, like: Ocean, user_id: int | None) -> set[date]:
    """Of that server's or that person's oceans, by one player or by anyone."""
    days = tx.column(
        """SELECT day FROM oceans WHERE guild_id = ?1 AND user_id = ?2 AND EXISTS (
               SELECT 1 FROM hunts WHERE ocean_id = id AND finished_at NOTNULL
               AND (?3 IS NULL OR hunts.user_id = ?3)
           )""",
        *(like.guild_id, like.user_id, user_id),
    )
    return set(map(date.fromisoformat, days))


def hunted_by(tx: Transaction, user_id: int) -> list[Ocean]:
    return _where(tx, "id IN (SELECT ocean_id FROM hunts WHERE user_id = ?) ORDER BY id", user_id)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM oceans WHERE guild_id = 0 AND user_id = ?", user_id)
    tx.execute("DELETE FROM hunts WHERE user_id = ?", user_id)


def _where(tx: Transaction, condition: str, *values: object) -> list[Ocean]:
    return [
        Ocean(id_, guild_id, user_id, date.fromisoformat(day), codec.decode_rules(rules), *rest)
        for id_, guild_id, user_id, day, rules, *rest in tx.execute(
            f"{_SELECT} WHERE {condition}", *values
        )
    ]


def _first(tx: Transaction, condition: str, *values: object) -> Ocean | None:
    return next(iter(_where(tx, condition, *values)), None)
