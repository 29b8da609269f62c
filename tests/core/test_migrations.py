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


def test_games_rated_before_seasons_learn_each_players_earlier_sigma():
    scripts = schema.migrations()
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(scripts[:6]))
        # Side 1 has been forgotten, so only its mu links its two games.
        seats = [(1, 0, 7, 25, 27.6, 8.1), (1, 1, None, 25, 22.4, 8.0)]
        seats += [(2, 0, 7, 27.6, 29.6, 7.8), (2, 1, None, 22.4, 20.4, 7.7)]
        db.executemany(
            """INSERT INTO seats (match_id, side, user_id, mu_before, mu, sigma)
               VALUES (?, ?, ?, ?, ?, ?)""",
            seats,
        )
        db.executescript(scripts[6])
        sigmas = [sigma for (sigma,) in db.execute("SELECT sigma_before FROM seats")]
    assert sigmas == [25 / 3, 25 / 3, 8.1, 8.0]
