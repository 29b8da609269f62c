"""What is left in the files' bytes."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.core.database import open_database
from bot.features.duel.model import Terms
from bot.features.duel.service import endings
from bot.features.privacy import service as privacy
from bot.game.rules import Rules
from tests.support.office import Office

PLAYERS = [10**18 + number * 7_919_000_003 for number in range(200)]


@pytest.fixture
def path(tmp_path):
    """A database with 1,000 games, in which half of the players were then forgotten."""
    office, rng = Office(tmp_path / "games.db"), Random(20)
    for pragma in ("journal_mode = WAL", "synchronous = OFF", "secure_delete = ON"):
        office.sql(f"PRAGMA {pragma}")
    for _ in range(1_000):
        one, another = map(office.actor, rng.sample(PLAYERS, 2))
        match = office.accepted(one, another, Terms(Rules()))
        office.do(endings.resign, one, match.id, False)
    for user_id in PLAYERS[::2]:
        office.do(privacy.forget, office.actor(user_id))
    office.db.close()
    return tmp_path / "games.db"


def traces(path, user_ids):
    on_disk = b"".join(file.read_bytes() for file in path.parent.iterdir())
    return [id_ for id_ in user_ids if id_.to_bytes(8) in on_disk or str(id_).encode() in on_disk]


async def test_erasure_finishes_after_a_restart_and_keeps_everyone_else(path):
    assert traces(path, PLAYERS[::2]), "SQLite's own secure_delete leaves some"
    async with open_database(path) as database:
        await database.finish_erasures(now=2e6)
        assert traces(path, PLAYERS) == PLAYERS[1::2]
        with database.snapshot() as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert db.execute("PRAGMA foreign_key_check").fetchall() == []
            assert db.execute("SELECT 1 FROM seats WHERE user_id NOTNULL").fetchall()


async def test_erasure_outlasts_a_running_backup(path):
    async with open_database(path) as database:
        with closing(sqlite3.connect(path)) as backup:
            backup.execute("BEGIN").execute("SELECT count(*) FROM seats")
            await database.finish_erasures(now=2e6)
            assert traces(path, PLAYERS[::2])
        await database.finish_erasures(now=2e6)
        assert not traces(path, PLAYERS[::2])
