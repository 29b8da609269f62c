"""The daily ocean across days, time zones and downtime. The story starts at 21:00 UTC."""

from bot.core.time import DAY, HOUR
from bot.features.duel.store.codec import decode_fleet, decode_rules
from tests.simulation.script import scripted


async def hunt(it, person):
    panel = await it.type(person, "/daily")
    [(rules, fleet)] = it.sql("SELECT rules, fleet FROM oceans ORDER BY id DESC LIMIT 1")
    for square in (
        str(at) for ship in decode_fleet(fleet, decode_rules(rules)) for at in ship.squares
    ):
        await it.tap(person, panel, "daily-row", square[0])
        await it.tap(person, panel, "daily-shoot", square)
    return panel


@scripted()
async def test_a_day_that_is_missed_ends_a_streak(it):
    await hunt(it, it.bob)
    await it.wait(2 * DAY)
    assert "streak is 1 day" in (await hunt(it, it.bob)).content


@scripted()
async def test_a_day_that_a_new_time_zone_skips_ends_no_streak(it):
    await hunt(it, it.bob)
    await it.wait(DAY - HOUR)
    await it.type(it.alice, "/server settings", time_zone="Auckland")
    result = await hunt(it, it.bob)
    assert "3 January" in result.content
    assert "2 days in a row" in result.content


@scripted()
async def test_a_day_on_which_the_bot_was_down_ends_no_streak(it):
    await hunt(it, it.bob)
    await it.wait(15 * HOUR)
    await it.world.restart(DAY)
    assert "2 days in a row" in (await hunt(it, it.bob)).content


@scripted()
async def test_being_forgotten_gives_no_second_hunt_and_leaves_nothing_once_the_table_closes(it):
    await hunt(it, it.bob)
    await it.tap(it.bob, await it.type(it.bob, "/privacy forget"), "forget")
    assert "can't hunt it again" in (await it.type(it.bob, "/daily")).content
    [(mark,)] = it.sql("SELECT mark FROM forgotten_hunters")

    await it.wait(12 * HOUR)
    assert not any(mark in file.read_bytes() for file in it.world.path.parent.glob("*.db*"))
    assert it.has(await it.type(it.bob, "/daily"), "daily-row")


@scripted()
async def test_a_hunt_is_shared_once(it):
    result = await hunt(it, it.bob)
    assert "Bob" in (await it.tap(it.bob, result, "daily-share")).content
    assert "already on" in (await it.tap(it.bob, result, "daily-share")).content
    assert len(it.posts()) == 1
