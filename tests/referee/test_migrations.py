import sqlite3
from contextlib import closing

import pytest

from bot.core import schema
from bot.core.database import open_database
from bot.core.files import UnusableDatabase


def peek(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchone()[0]


async def test_a_migration_is_preceded_by_a_copy_and_is_all_or_nothing(tmp_path, monkeypatch):
    path, released = tmp_path / "games.db", schema.migrations()
    async with open_database(path):
        pass
    later = "CREATE TABLE later (x)"

    monkeypatch.setattr(schema, "migrations", lambda: [*released, f"{later}; SELECT nonsense"])
    with pytest.raises(UnusableDatabase):
        async with open_database(path):
            pass
    assert peek(path, "PRAGMA user_version") == len(released)

    monkeypatch.setattr(schema, "migrations", lambda: [*released, later])
    async with open_database(path):
        pass
    assert peek(path, "PRAGMA user_version") == len(released) + 1
    assert peek(tmp_path / f"games.db.format-{len(released)}", "PRAGMA user_version") == len(
        released
    )
