"""What is left in the files' bytes."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.game.match import Player, Terms
from bot.game.rules import Rules
from bot.referee import challenges, endings, privacy
from bot.storage.database import Access, open_database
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
        invite = (Player(another.id, another.name), Terms(Rules()))
        match = office.do(challenges.challenge, one, *invite, threads_allowed=False).scene.match
        office.do(challenges.accept, another, match.id)
        office.do(endings.resign, one, match.id, False)
    for user_id in PLAYERS[::2]:
        office.do(privacy.forget, user_id)
    office.db.close()
    return tmp_path / "games.db"


def traces(path, user_ids):
    on_disk = b"".join(file.read_bytes() for file in path.parent.iterdir())
    return [id_ for id_ in user_ids if id_.to_bytes(8) in on_disk or str(id_).encode() in on_disk]


async def test_erasure_finishes_after_a_restart_and_keeps_everyone_else(path):
    assert traces(path, PLAYERS[::2]), "SQLite's own secure_delete leaves some"
    async with open_database(path) as database:
        await database.scrub(now=2e6)
        assert traces(path, PLAYERS) == PLAYERS[1::2]
        assert await database.execute_fetchall("PRAGMA integrity_check") == [("ok",)]
        assert await database.execute_fetchall("PRAGMA foreign_key_check") == []
        assert await database.transaction(lambda s: s.people.match_ids(PLAYERS[1]), Access.READ)


async def test_erasure_outlasts_a_running_backup(path):
    async with open_database(path) as database:
        with closing(sqlite3.connect(path)) as backup:
            backup.execute("BEGIN").execute("SELECT count(*) FROM seats")
            await database.scrub(now=2e6)
            assert traces(path, PLAYERS[::2])
        await database.scrub(now=2e6)
        assert not traces(path, PLAYERS[::2])
