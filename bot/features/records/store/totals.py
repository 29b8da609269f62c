"""Statistics, which are added up every so often so that only the games since need be read."""

from functools import reduce

from pydantic import TypeAdapter

from bot.core.transaction import Transaction
from bot.features.records.model import Scope, Stats
from bot.features.records.store import results

_EVERY = 50
# Only a database from before there were totals has this many to add at once.
_MOST_AT_ONCE = 300
_STATS = TypeAdapter(Stats)


def stats(tx: Transaction, scope: Scope) -> Stats:
    up_to, stored = _stored(tx, scope)
    return reduce(Stats.after, results.since(tx, scope, up_to), _decoded(stored))


def add_up_if_due(tx: Transaction, scope: Scope) -> None:
    up_to, stored = _stored(tx, scope)
    is_due = results.count(tx, scope, up_to) >= _EVERY
    if is_due and (games := results.since(tx, scope, up_to, _MOST_AT_ONCE)):
        total = _STATS.dump_json(reduce(Stats.after, games, _decoded(stored))).decode()
        tx.execute("REPLACE INTO totals VALUES (?, ?, ?, ?, ?)", *_key(scope), games[-1].id, total)


def erase(tx: Transaction, user_id: int) -> None:
    tx.execute("DELETE FROM totals WHERE ? IN (user_id, rival_id)", user_id)


def _stored(tx: Transaction, scope: Scope) -> tuple[int, str | None]:
    sql = "SELECT up_to, stats FROM totals WHERE user_id = ? AND guild_id = ? AND rival_id = ?"
    return tx.row(sql, *_key(scope)) or (0, None)


def _decoded(stored: str | None) -> Stats:
    return _STATS.validate_json(stored) if stored else Stats()


def _key(scope: Scope) -> list[int]:
    return [id_ or 0 for id_ in scope]
