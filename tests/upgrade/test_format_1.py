"""A database that the first release wrote, and the controls on the messages that it sent."""

import json
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from string import Template

import pytest

from bot.chat.post import Button, Menu, Post
from bot.core.time import DAY
from tests.support.controls import has, on_turn, tap, tap_square
from tests.support.world import private, public

HERE = Path(__file__).parent
NAMES = "alice bob carol dave erin frank grace heidi ivan judy ken lena mike nina oscar"


@pytest.fixture
async def old(world):
    """Its people and its messages by name, with the bot just started on it."""
    found = {"guild": world.guild, "channel": world.channel}
    found |= {name: world.member(name.title()) for name in NAMES.split()}
    for name, ids in json.loads((HERE / "format-1-controls.json").read_text()).items():
        menus = [[Menu(id_, "Pick", {1: "One", 2: "Two"})] for id_ in ids if "pick-cards" in id_]
        buttons = [Button(id_, id_) for id_ in ids if "pick-cards" not in id_]
        channel = world.env.bot.get_channel(world.channel.id)
        found[name] = world.fresh(await channel.send(**Post(name, [*menus, buttons]).fields()))
    dump = Template((HERE / "format-1.sql").read_text("utf-8"))
    world.path = world.path.with_name("old.db")
    with closing(sqlite3.connect(world.path)) as db:
        db.executescript(dump.substitute({name: each.id for name, each in found.items()}))
    await world.restart()
    await world.env.advance_time(10)
    return type("Old", (), found)


async def test_what_was_owed_is_sent_once_and_the_computer_moves(world, old):
    said = "\n".join(post.content for post in world.posts())
    for shot in ("Mike fires at C1", "Nina fires at C2", "Oscar fires at B1", "Computer fires at"):
        assert said.count(shot) == 1
    assert world.sql("SELECT * FROM outbox") == []
    assert "C2: Hit!" in public(await world.fire(old.mike, "C2"))


async def test_an_offer_and_a_draft_go_on_to_a_start(world, old):
    await tap(old.dave, world.fresh(old.offer), "accept")
    assert has(world.fresh(old.offer), "place")
    await tap(old.erin, old.panel, "ready")
    players = world.in_turn_order((old.erin, old.frank))
    assert "Erin wins!" in (await world.play_out(old.erin, players))[-1]


async def test_games_under_way_go_on(world, old):
    for gone in ("pass", "aim", "boards"):
        assert "`/games` leads back" in private(await tap(old.heidi, old.sinking, gone))
    copy = (await old.grace.slash(world.channel, "board")).response
    assert "A7: Hit!" in public(await tap_square(old.grace, copy, "A7"))
    await world.fire(old.heidi, "J2")
    sinking = (await world.fire(old.grace, "A8")).response
    assert sinking.embeds[0].title == "Small card"
    assert on_turn(sinking) == old.heidi.id

    assert has((await old.ken.slash(world.channel, "board")).response, "row")
    assert "Computer fires at" in public(await world.fire(old.ivan, "A2"))


async def test_a_finished_game_keeps_its_record_and_its_controls(world, old):
    assert "Won 1, lost 0" in public(await old.alice.slash(world.channel, "stats"))
    assert "Alice" in public(await old.carol.slash(world.channel, "leaderboard"))
    assert "Aim score" in private(await tap(old.bob, old.wrap_up, "review"))
    assert (await tap(old.bob, old.wrap_up, "replay")).response.attachments
    assert (await old.alice.select(old.wrap_up, ["1"])).response.embeds
    assert "forfeit card" in public(await tap(old.alice, old.wrap_up, "rematch"))
    assert "pings are **on**" in private(await tap(old.bob, old.settings, "settings"))


async def test_clocks_keep_running(world, old):
    await world.env.advance_time(310)
    assert on_turn(world.last_with("claim")) == old.heidi.id


async def test_the_copy_made_before_the_upgrade_is_deleted_after_a_week(world, old):
    copy = world.path.with_name("old.db.format-1")
    for age, kept in ((6 * DAY, True), (8 * DAY, False)):
        os.utime(copy, (time.time(), world.now() - age))
        await world.env.advance_time(10)
        assert copy.exists() == kept


async def test_old_ratings_stay_and_their_games_can_be_voided(world, old, manager):
    assert "Alice **1105?**" in public(await old.bob.slash(world.channel, "leaderboard"))
    question = (await manager.slash(world.channel, "server void", game=1)).response
    await tap(manager, question, "server-void-game")
    assert "Nobody here has a rating" in public(await old.bob.slash(world.channel, "leaderboard"))
