"""What a server's challenges are like when their options are left out."""

from typing import NamedTuple

from bot.core.transaction import Transaction
from bot.features.duel.model import Pace
from bot.features.server import store as server


class Defaults(NamedTuple):
    """The fields' names are stored."""

    rules: str = "classic"
    pace: Pace = Pace.RELAXED
    threads: bool = False


def defaults(tx: Transaction, guild_id: int | None) -> Defaults:
    rules, pace, threads = (server.setting(tx, guild_id, name) for name in Defaults._fields)
    usual = Defaults()
    return Defaults(rules or usual.rules, Pace(pace or usual.pace), threads == str(True))


def set_default(name: str, tx: Transaction, guild_id: int, value: object) -> None:
    server.choose(tx, guild_id, name, value)
