"""A database that release 0.2.0 wrote, with games, plans, a hunt and a knockout under way."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.schema import migrate
from bot.game.rules import RULE_SETS
from tests.support.controls import on_turn
from tests.support.fleets import TYPED, ship_squares
from tests.support.payloads import CHANNEL_ID, DM_OFFSET

DUMP = Path(__file__).with_name("format-9.sql").read_text("utf-8")
# The rest are worked out again, or change as soon as the bot runs.
KEPT = ("matches", "seats", "moves", "plans", "hunts", "oceans", "entrants", "pairings", "ratings")
MOVED = {
    "SELECT match_id, side, shots, hits, mu_before, sigma_before, mu, sigma FROM seats "
    "WHERE shots NOTNULL": "SELECT match_id, side, shots, hits, mu_before, sigma_before, mu, sigma "
    "FROM results",
    "SELECT match_id, side, chosen, revision, focus FROM seats JOIN matches ON id = match_id "
    "WHERE stage = 'placing'": "SELECT match_id, side, chosen, revision, focus FROM drafts",
    "SELECT id, card_id FROM matches WHERE card_id UNION SELECT id, card_id FROM tournaments "
    "UNION SELECT id, wrap_up_id FROM matches WHERE wrap_up_id": "SELECT owner, message_id "
    "FROM kept_posts",
}
QUICK = ship_squares(RULE_SETS["quick"])


def columns_of(db, table):
    return {name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))}


def loaded(path):
    db = sqlite3.connect(path)
    db.executescript(DUMP)
    return db


@pytest.fixture
async def old(host, discord):
    with closing(loaded(":memory:")) as db:
        [(card_id,)] = db.execute("SELECT card_id FROM matches WHERE stage = 'offered'")
    discord.post(CHANNEL_ID, {"content": "An old challenge."}, card_id)
    host.database.parent.mkdir()
    loaded(host.database).close()
    await host.start()
    return host


def test_every_row_is_kept(tmp_path):
    with closing(loaded(":memory:")) as before, closing(loaded(tmp_path / "old.db")) as after:
        migrate(after, tmp_path / "old.db")
        for table in KEPT:
            columns = ", ".join(columns_of(before, table) & columns_of(after, table))
            query = f"SELECT {columns} FROM {table}"
            assert after.execute(query).fetchall() == before.execute(query).fetchall() != []
        for old_query, new_query in MOVED.items():
            assert set(after.execute(new_query)) == set(before.execute(old_query)) != set()


async def test_what_was_owed_goes_and_a_game_that_stood_still_gets_its_board(old, discord):
    assert on_turn(await discord.sees("Player22 fires at C3")) == 21
    assert on_turn(await discord.sees("Player5 fires at B2")) == 6
    await discord.until(lambda: not old.sql("SELECT 1 FROM oceans WHERE par IS NULL"))
    assert "Player6 fires at A1" in await old.fire(6, "A1")


async def test_a_plan_a_hunt_a_challenge_and_a_draft_go_on(old, discord):
    assert "Player3 fires at J5" in await old.fire(4, "B1")
    [(ocean,)] = old.sql("SELECT ocean_id FROM hunts")
    anywhere = await discord.sees("Player3 fires at J5")
    hunt = await discord.ask(discord.press_id(1, anywhere, f"daily-shoot:{ocean}:3:10"))
    assert "Shot 4, B1" in hunt["content"]

    await discord.ask(discord.press(8, await discord.sees("challenges <@8>"), "accept"))
    await discord.sees("Your fleet", 7 + DM_OFFSET)
    await discord.ask(discord.press(9, await discord.ask(discord.slash(9, "place")), "ready"))
    await discord.sees("<@9>, your turn")
    assert "Player1 **1105?**" in (await discord.ask(discord.slash(2, "leaderboard")))["content"]


async def test_a_knockout_gets_the_thread_that_it_was_refused_and_goes_on(old, discord):
    [(quarter_final,)] = old.sql("SELECT channel_id FROM matches WHERE strict AND ending IS NULL")
    for square in QUICK[2:]:
        await discord.ask(discord.slash(16, "fire", quarter_final, square=str(square)))
    thread = int(next(iter(await discord.until(lambda: discord.threads))))
    assert "<@11> vs <@15>" in (await discord.sees("Semi-final", thread))["content"]
    panel = await discord.ask(discord.slash(11, "place", thread, fleet=TYPED["quick"]))
    assert "Battleship A1-A4" in panel["content"]

    await discord.ask(discord.slash(11, "tournament status"))
    [card] = await discord.until(
        lambda: [it["content"] for it in discord.messages if "beat Player13" in it["content"]][-1:]
    )
    assert "**Player15** beat Player14" in card
    assert "**Player16** beat Player13" in card
