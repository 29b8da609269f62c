"""Choosing a tournament's start and a server's time zone. Each test begins at midnight, UTC."""

import pytest

from bot.core.time import DAY, HOUR
from tests.support.controls import has, tap
from tests.support.world import labels, private, public


async def create(world, starts, **options):
    return await world.alice.slash(world.channel, "tournament create", starts=starts, **options)


async def suggested(world, typed):
    return await world.alice.autocomplete(world.channel, "tournament create", "starts", typed)


def hours_to_start(world):
    [(starts_at,)] = world.sql("SELECT starts_at FROM tournaments")
    return round((starts_at - world.now()) / HOUR)


@pytest.mark.parametrize("sent", ["value", "name"])
async def test_each_reading_is_suggested_in_full_and_can_be_sent(world, manager, sent):
    await manager.slash(world.channel, "server settings", time_zone="Polska")
    await world.alice.slash(world.channel, "settings", language="es")
    morning, evening = await suggested(world, "2 de enero a las 9")
    assert morning["name"].endswith(", 09:00 UTC+1 (Varsovia)")
    assert ", 2 de enero de " in evening["name"]
    public(await create(world, morning[sent]))
    assert hours_to_start(world) == 32


async def test_there_are_suggestions_before_typing_and_none_for_nonsense(world):
    assert len(await suggested(world, "")) == 3
    assert await suggested(world, "whenever") == []


async def test_two_readings_are_asked_about_and_a_tap_keeps_the_options(world):
    options = {"rules": "salvo", "pace": "live", "minutes": 45}
    usual = public(await create(world, "Jan 2 9pm", **options))
    question = await world.alice.slash(world.channel, "tournament cancel")
    await tap(world.alice, question.response, "tournament-cancel")
    world.sql("DELETE FROM tournaments")

    asked = await create(world, "Jan 2 at 9", **options)
    assert "When should it start?" in private(asked)
    assert [label[-11:] for label in labels(asked.response)] == ["09:00 UTC+0", "21:00 UTC+0"]
    assert world.sql("SELECT * FROM tournaments") == []
    await world.restart()
    answer = await tap(world.alice, asked.response, "tournament-create", 1)
    assert not has(answer.response, "tournament-create")
    assert world.last_with("tournament-join").content == usual


@pytest.mark.parametrize("tick", [HOUR])
async def test_a_button_for_a_time_that_has_passed_makes_nothing(world):
    asked = await create(world, "at 9")
    await world.restart(downtime=DAY)
    assert "has passed" in private(await tap(world.alice, asked.response, "tournament-create"))
    assert world.sql("SELECT * FROM tournaments") == []


async def test_a_refusal_names_the_word_and_pings_nobody(world):
    assert "“everyone”" in private(await create(world, "8pm **@everyone**"))
    assert "no time" in private(await create(world, "friday"))


async def test_a_country_with_several_zones_is_asked_about(world, manager):
    asked = private(await manager.slash(world.channel, "server settings", time_zone="USA"))
    assert "`America/New York`, `America/Chicago`" in asked
    assert world.sql("SELECT * FROM server_settings") == []
    offered = await manager.autocomplete(world.channel, "server settings", "time_zone", "USA")
    assert offered[0]["name"] == "America/New York (United States, 19:00)"
    await manager.slash(world.channel, "server settings", time_zone=offered[0]["name"])
    assert world.sql("SELECT value FROM server_settings") == [("America/New_York",)]


@pytest.mark.parametrize("stored", ["EST", "MST", "Canada/Pacific"])
async def test_a_zone_stored_under_an_old_name_still_works(world, manager, stored):
    world.sql("INSERT INTO server_settings VALUES (?, 'time_zone', ?)", world.guild.id, stored)
    assert f"**{stored}**" in private(await manager.slash(world.channel, "server settings"))
    assert len(await suggested(world, "tomorrow 8pm")) == 1
    public(await create(world, "tomorrow 8pm"))


async def test_server_is_not_offered_in_dms(world):
    tree = world.env.bot.tree
    assert tree.get_command("server").to_dict(tree)["contexts"] == [0]
