"""SimCord's clock starts at midnight UTC on a Thursday."""

import json
import re

import pytest

from bot.core.time import DAY, HOUR
from bot.features.daily.model import WEEK
from tests.support.controls import enabled, has, tap, tap_square
from tests.support.world import private, public

long_waits = pytest.mark.parametrize("tick", [2 * HOUR])


async def open_daily(world, player):
    result = await player.slash(world.channel, "daily")
    private(result)
    return result.response


async def test_everyone_hunts_the_same_fleet_once_and_fewest_shots_wins(world):
    await world.hunt(world.alice, misses=2)
    await world.hunt(world.bob)
    await world.hunt(world.carol)
    result = await open_daily(world, world.alice)
    assert re.findall(r"(\S+) (\w+) · (\d+) shots", result.content) == [
        ("🥇", "Bob", "17"),
        ("🥇", "Carol", "17"),
        ("🥉", "Alice", "19"),
    ]
    assert not has(result, "daily-row")
    assert world.posts() == []

    [(stored_par,)] = world.sql("SELECT par FROM oceans")
    shared = public(await tap(world.alice, result, "daily-share"))
    assert f"19 shots, {round(stored_par) - 19} under par" in shared
    assert not re.search(r"Bob|Carol|\b[A-J]\d", shared)
    assert "Aim score" in private(await tap(world.alice, result, "review-hunt"))


async def test_a_hunt_can_be_left_and_a_stale_tap_fires_nothing(world):
    panel = await open_daily(world, world.alice)
    stale = await open_daily(world, world.alice)
    await world.alice.click(stale, label="B")
    await tap_square(world.alice, panel, "A1")
    await world.restart()
    await world.alice.click(stale, label="B1")
    assert world.sql("SELECT squares FROM hunts") == [("A1",)]

    resumed = await open_daily(world, world.alice)
    assert "Shot 1, A1: " in resumed.content
    await world.alice.click(resumed, label="A")
    assert "A1" not in enabled(resumed)


async def test_each_server_and_each_dm_has_a_fleet_of_its_own(world):
    elsewhere = world.env.create_guild("Elsewhere")
    await open_daily(world, world.alice)
    await elsewhere.add_member(world.alice.user).slash(elsewhere.create_text_channel("c"), "daily")
    panel = (await world.alice.user.slash("daily")).response
    assert len(set(world.sql("SELECT fleet FROM oceans"))) == 3
    for square in world.daily_ships():
        await tap_square(world.alice.user, panel, square)
    assert "17 shots" in panel.content
    assert "🥇" not in panel.content


@long_waits
async def test_one_post_a_day_once_chosen_and_none_after_a_day_unplayed(world, manager):
    await world.hunt(world.alice)
    await world.env.advance_time(DAY + 10 * HOUR)
    assert world.posts() == []

    await manager.slash(world.channel, "server settings", daily_channel=world.channel)
    assert "2 days in a row" in (await world.hunt(world.alice)).content
    await world.hunt(world.bob, misses=1)
    await world.env.advance_time(20 * HOUR)
    assert world.posts() == [], "the fleet is secret until the table closes"
    await world.env.advance_time(4 * HOUR)
    [post] = world.posts()
    assert "🏆 Alice, in 9 shots" in post.content
    assert "2 days in a row" in post.content
    assert post.content.count("🚢") == 4

    assert has((await tap(world.dave, post, "daily")).response, "daily-row")
    await world.env.advance_time(2 * DAY)
    assert len(world.posts()) == 1
    assert "streak is 1 day" in (await world.hunt(world.alice)).content
    off = await manager.slash(world.channel, "server settings", daily_off=True)
    assert "not posted" in private(off)


@long_waits
@pytest.mark.parametrize(("hours", "placed"), [(26, True), (34, False)])
async def test_a_hunt_begun_before_midnight_can_be_finished(world, hours, placed):
    panel = await open_daily(world, world.alice)
    first, *rest = world.daily_ships()
    await tap_square(world.alice, panel, first)
    await world.env.advance_time(hours * HOUR)
    assert ("Shot 1" in (await open_daily(world, world.alice)).content) == placed
    for square in rest:
        await tap_square(world.alice, panel, square)
    assert "17 shots" in panel.content
    assert ("🥇" in panel.content) == placed


@pytest.mark.parametrize(
    ("typed", "day"),
    [("new york", "31 December"), ("UTC-5", "31 December"), (" europe/WARSAW", "1 January")],
)
async def test_the_day_turns_over_in_the_servers_time_zone(world, manager, typed, day):
    await manager.slash(world.channel, "server settings", time_zone=typed)
    assert day in (await open_daily(world, world.alice)).content


async def test_a_bad_setting_changes_nothing(world, manager):
    options = {"daily_channel": world.channel, "time_zone": "Narnia"}
    assert "don't know" in private(await manager.slash(world.channel, "server settings", **options))
    closed = world.channel_without(send_messages=False)
    refusal = await manager.slash(world.channel, "server settings", daily_channel=closed)
    assert "can't post" in private(refusal)
    assert world.sql("SELECT * FROM server_settings") == []
    [offered] = await manager.autocomplete(world.channel, "server settings", "time_zone", "são p")
    assert offered["value"] == "America/Sao_Paulo"


async def test_export_and_forget_cover_hunts(world):
    panel = await open_daily(world, world.alice)
    await tap_square(world.alice, panel, "A1")
    await world.alice.user.slash("daily")
    export = await world.alice.slash(world.channel, "privacy export")
    [exported] = json.loads(await export.response.attachments[0].read())["daily_hunts"]
    assert exported["shots"] == ["A1"]

    question = (await world.alice.slash(world.channel, "privacy forget")).response
    await tap(world.alice, question, "forget")
    assert world.sql("SELECT * FROM hunts") == []
    assert world.sql("SELECT user_id FROM oceans") == [(0,)]


def test_the_rules_differ_on_every_day_of_the_week():
    assert len(set(WEEK)) == 7
