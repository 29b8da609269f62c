"""The tables `tournaments`, `entrants` and `pairings`."""

from collections.abc import Sequence
from typing import Any

from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.features.duel.model import Pace, Player
from bot.features.duel.store.codec import decode_rules, encode_rules
from bot.features.tournaments.model import (
    Entrant,
    Field,
    Format,
    Pairing,
    Setup,
    Stage,
    Status,
    Tournament,
    Verdict,
)

_UNFINISHED = "stage IN ('open', 'running')"


def add(tx: Transaction, actor: Actor, setup: Setup, starts_at: float | None) -> Tournament:
    tx.execute(
        """INSERT INTO tournaments (interaction_id, guild_id, channel_id, user_id, format, rules,
                                    pace, minutes, name, stage, starts_at)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(actor.request_id, actor.guild_id, actor.channel_id, actor.id, setup.format),
        *(encode_rules(setup.rules), setup.pace, setup.minutes, setup.name, Stage.OPEN, starts_at),
    )
    return _where(tx, "interaction_id = ?", actor.request_id)[0]


def save(tx: Transaction, it: Tournament) -> Tournament:
    tx.execute(
        """UPDATE tournaments SET user_id = ?, stage = ?, starts_at = ?, ends_at = ?, champion = ?,
                                  held_since = ?
           WHERE id = ?""",
        *(it.creator_id, it.stage, it.starts_at, it.ends_at),
        *(it.champion, it.held_since, it.id),
    )
    return it


def postpone_endings(tx: Transaction, seconds: float) -> None:
    tx.execute(
        """UPDATE tournaments SET ends_at = ends_at + ?1, held_since = held_since + ?1
           WHERE stage = 'running'""",
        seconds,
    )


def set_card_restored(tx: Transaction, tournament_id: int, restored: bool) -> bool:
    """Returns whether that changed anything."""
    sql = "UPDATE tournaments SET card_restored = ?1 WHERE id = ?2 AND card_restored != ?1"
    return bool(tx.execute(sql, restored, tournament_id).rowcount)


def newest_thread(tx: Transaction, tournament: Tournament) -> int:
    """Of all the tournaments that its channel has had."""
    newest: int | None = tx.value(
        """SELECT max(thread_id) FROM tournaments t JOIN pairings ON tournament_id = t.id
           WHERE guild_id = ? AND channel_id = ?""",
        *(tournament.guild_id, tournament.channel_id),
    )
    return newest or 0


def was_created_by(tx: Transaction, request_id: int) -> bool:
    return bool(_where(tx, "interaction_id = ?", request_id))


def unfinished_ids(tx: Transaction) -> list[int]:
    return tx.column(f"SELECT id FROM tournaments WHERE {_UNFINISHED}")


def unfinished_in(tx: Transaction, guild_id: int | None) -> list[Tournament]:
    return _where(tx, f"guild_id = ? AND {_UNFINISHED}", guild_id)


def unfinished_at(tx: Transaction, channel_id: int) -> list[Tournament]:
    return _where(tx, f"channel_id = ? AND {_UNFINISHED}", channel_id)


def latest_at(tx: Transaction, guild_id: int | None, channel_id: int) -> Tournament | None:
    """In that channel, or with a game in that thread."""
    condition = """guild_id = ?1 AND (channel_id = ?2 OR EXISTS (
                       SELECT 1 FROM pairings WHERE tournament_id = t.id AND thread_id = ?2
                   )) ORDER BY id DESC LIMIT 1"""
    return next(iter(_where(tx, condition, guild_id, channel_id)), None)


def entered_by(tx: Transaction, user_id: int) -> list[Tournament]:
    return _where(tx, "id IN (SELECT tournament_id FROM entrants WHERE user_id = ?)", user_id)


def titles(tx: Transaction, user_id: int, guild_id: int | None) -> int:
    """In one server, or with None, everywhere."""
    count: int = tx.value(
        """SELECT count(*) FROM entrants e JOIN tournaments ON id = tournament_id
           WHERE e.user_id = ?1 AND champion = number AND (?2 IS NULL OR guild_id = ?2)""",
        *(user_id, guild_id),
    )
    return count


def field(tx: Transaction, tournament_id: int) -> Field | None:
    if not (found := _where(tx, "id = ?", tournament_id)):
        return None
    rows = tx.execute(
        """SELECT number, e.user_id, coalesce(name, ''), pings IS NOT 0, status FROM entrants e
           LEFT JOIN names n ON n.user_id = e.user_id AND guild_id = ?
           LEFT JOIN preferences p ON p.user_id = e.user_id
           WHERE tournament_id = ? ORDER BY number""",
        *(found[0].guild_id, tournament_id),
    )
    entrants = {
        number: Entrant(number, Player(user_id, name, pings=bool(pings)), Status(status))
        for number, user_id, name, pings, status in rows
    }
    pairings = tx.execute(
        "SELECT * FROM pairings WHERE tournament_id = ? ORDER BY id", tournament_id
    )
    return Field(found[0], entrants, list(map(_pairing, pairings)))


def save_entrant(tx: Transaction, tournament_id: int, entrant: Entrant) -> None:
    row = (tournament_id, entrant.number, entrant.player.id, entrant.status)
    tx.execute("REPLACE INTO entrants VALUES (?, ?, ?, ?)", *row)


def set_entrants(tx: Transaction, tournament_id: int, entrants: Sequence[Entrant]) -> None:
    """Number them afresh. Only for a tournament that has no pairings yet."""
    tx.execute("DELETE FROM entrants WHERE tournament_id = ?", tournament_id)
    for number, entrant in enumerate(entrants, start=1):
        save_entrant(tx, tournament_id, entrant._replace(number=number))


def add_pairing(
    tx: Transaction,
    tournament_id: int,
    round_: int,
    slot: int,
    one: int | None,
    another: int | None,
) -> Pairing:
    sql = """INSERT INTO pairings (tournament_id, round, slot, one, another) VALUES (?, ?, ?, ?, ?)
             RETURNING *"""
    return _pairing(tx.row(sql, tournament_id, round_, slot, one, another))


def save_pairing(tx: Transaction, it: Pairing) -> None:
    tx.execute(f"REPLACE INTO pairings VALUES ({', '.join('?' * len(it))})", *it)


def remove_pairing(tx: Transaction, it: Pairing) -> None:
    tx.execute("DELETE FROM pairings WHERE id = ?", it.id)


def pairing(tx: Transaction, pairing_id: int) -> Pairing | None:
    row = tx.row("SELECT * FROM pairings WHERE id = ?", pairing_id)
    return _pairing(row) if row else None


def pairing_for(tx: Transaction, match_id: int) -> Pairing | None:
    row = tx.row("SELECT * FROM pairings WHERE match_id = ?", match_id)
    return _pairing(row) if row else None


def erase(tx: Transaction, user_id: int) -> None:
    for table in ("entrants", "tournaments"):
        tx.execute(f"UPDATE {table} SET user_id = NULL WHERE user_id = ?", user_id)


def _pairing(row: Sequence[Any]) -> Pairing:
    stored = Pairing._make(row)
    return stored._replace(verdict=stored.verdict and Verdict(stored.verdict))


def _where(tx: Transaction, condition: str, *values: object) -> list[Tournament]:
    rows = tx.execute(
        f"""SELECT format, rules, pace, minutes, name, stage, id, guild_id, channel_id, user_id,
                   starts_at, ends_at, champion, held_since
            FROM tournaments t WHERE {condition}""",
        *values,
    )
    return [
        Tournament(
            *(id_, guild, channel, creator),
            Setup(Format(kind), decode_rules(rules), Pace(pace), minutes, name),
            Stage(stage),
            *rest,
        )
        for kind, rules, pace, minutes, name, stage, id_, guild, channel, creator, *rest in rows
    ]
