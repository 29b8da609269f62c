"""What the channel sees of the daily ocean."""

import re

import pytest

from bot.core.time import DAY, HOUR
from tests.support.controls import has, tap, tap_square
from tests.support.world import private, public, words


async def test_everyone_who_shares_is_on_one_card_that_gives_away_no_square(world):
    card = (await tap(world.alice, await world.hunt(world.alice, misses=2), "daily-share")).response
    await world.restart()
    private(await tap(world.bob, await world.hunt(world.bob), "daily-share"))
    [post] = world.posts()
    assert re.findall(r"(\w+) · (\d+) shots", post.content) == [("Bob", "17"), ("Alice", "19")]
    assert not re.search(r"\b[A-J]\d|🟦", post.content)
    assert has((await world.carol.click(card, label="Play")).response, "daily-row")

    await tap(
        world.bob, (await world.bob.slash(world.channel, "privacy forget")).response, "forget"
    )
    assert "Bob" not in world.posts()[0].content


@pytest.mark.parametrize("tick", [2 * HOUR])
async def test_a_moderator_gets_the_morning_post_in_one_tap_and_it_names_everyone(world, manager):
    assert not has(await world.hunt(world.alice), "daily-post-here")
    await tap(manager, await world.hunt(manager, misses=1), "daily-post-here")
    await tap_square(world.bob, (await world.bob.slash(world.channel, "daily")).response, "A1")
    await world.env.advance_time(DAY + 11 * HOUR)
    [post] = world.posts()
    for line in ("#1 Alice", f"#2 {manager.name}", "Bob · did not finish"):
        assert line in words(post)


@pytest.mark.parametrize("tick", [2 * HOUR])
async def test_the_week_and_stats_count_hunts_against_par(world):
    await world.hunt(world.alice)
    await world.hunt(world.bob, misses=3)
    await world.env.advance_time(DAY)
    week = private(await tap(world.bob, await world.hunt(world.bob), "daily-week"))
    assert re.findall(r"(\w+) · (\d) hunt", week) == [("Bob", "2"), ("Alice", "1")]
    assert "Daily fleets sunk: 2 (" in public(await world.bob.slash(world.channel, "stats"))
    assert "/daily" in private(await world.bob.slash(world.channel, "help"))


async def test_a_whole_hunt_can_be_typed_and_heard_to_its_last_shot(world):
    await world.alice.slash(world.channel, "settings", plain_text=True)
    older = (await world.alice.slash(world.channel, "daily")).response
    await world.alice.click(older, label="A")
    for number, square in enumerate(world.daily_ships(), start=1):
        told = private(await world.fire(world.alice, square))
        assert f"Shot {number}, {square}: " in told
        assert "🟦" not in told
        if number == 1:
            assert "older copy" in private(await tap(world.alice, older, "daily-shoot", 5))
    assert "17 shots" in told
