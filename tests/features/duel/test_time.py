import re

import pytest

from bot.core.time import DAY, HOUR, MINUTE
from tests.support.controls import has, tap
from tests.support.world import private, public

long_waits = pytest.mark.parametrize("tick", [2 * HOUR])


def deadline(message):
    return int(re.search(r"<t:(\d+):R>", message.content)[1])


def count(world, text):
    return sum(text in post.content for post in world.posts())


@pytest.mark.parametrize(
    ("options", "seconds"), [({"pace": "live"}, 5 * MINUTE), ({}, DAY), ({"pace": "slow"}, 3 * DAY)]
)
async def test_the_deadline_is_shown_as_a_timestamp(world, options, seconds):
    first, _ = await world.start(**options)
    shot = await world.fire(first, "A1")
    assert deadline(shot.response) == int(world.env.now().timestamp()) + seconds


async def test_one_reminder_then_a_claim(world):
    first, second = await world.start(pace="live")
    await world.env.advance_time(4 * MINUTE - 6)
    assert count(world, "⏳") == 0
    await world.env.advance_time(12)
    assert world.pinged("⏳") == [first.id]
    await world.env.advance_time(10 * MINUTE)
    said = [body.get("content") or "" for body in world.sent()]
    assert sum("your turn against" in each for each in said) == count(world, "time is up") == 1
    assert len(world.posts()) == 2, "each takes the place of the board before it"

    time_up = world.last_with("claim")
    assert "can still fire" in private(await tap(first, time_up, "claim"))
    assert "between" in private(await tap(world.carol, time_up, "claim"))
    verdict = public(await tap(second, time_up, "claim"))
    assert f"{first.name} ran out of time. 🏆 {second.name} wins!" in verdict


async def test_a_late_shot_before_the_claim_counts(world):
    first, second = await world.start(pace="live")
    await world.env.advance_time(6 * MINUTE)
    time_up = (await second.slash(world.channel, "board")).response
    await world.restart()
    assert "stays open" in private(await tap(second, time_up, "wait"))
    assert "Hit!" in public(await world.fire(first, "A1"))
    assert "Time is not up" in private(await tap(second, time_up, "claim"))


@long_waits
async def test_challenges_and_unplaced_fleets_lapse_with_no_loss(world):
    unanswered = await world.challenge(world.carol, world.dave)
    await world.accepted()
    await tap(world.alice.user, world.dms(world.alice)[0], "ready")
    await world.env.advance_time(DAY + 3 * HOUR)
    assert "expired" in unanswered.content
    assert "Bob did not get ready in time" in world.posts()[-1].content
    assert world.sql("SELECT stage, winner FROM matches") == [("ended", None)] * 2


@long_waits
async def test_an_untouched_game_closes_two_weeks_past_its_deadline(world):
    await world.start()
    _, patient = await world.start(world.carol, world.dave)
    await world.env.advance_time(14 * DAY)
    await tap(patient, world.last_with("wait"), "wait")
    assert count(world, "no winner") == 0
    await world.env.advance_time(DAY + 3 * HOUR)
    assert world.sql("SELECT ending, winner FROM matches") == [("abandoned", None), (None, None)]
    assert has(world.posts()[-1], "rematch")


async def test_downtime_counts_against_nobody(world):
    first, second = await world.start(pace="live")
    card = await world.challenge(world.carol, world.dave, pace="live")
    await world.env.advance_time(MINUTE)
    await world.restart(downtime=30 * DAY)
    await world.env.advance_time(2 * MINUTE)

    assert count(world, "⏳") == count(world, "time is up") == 0
    assert has(card, "accept")
    board = (await second.slash(world.channel, "board")).response
    left = deadline(board) - world.env.now().timestamp() - world.downtime
    assert 2 * MINUTE <= left <= 4 * MINUTE
    public(await world.fire(first, "A1"))


async def test_a_claim_that_beats_the_first_tick_after_an_outage_is_refused(world):
    first, second = await world.start(pace="live")
    world.downtime += HOUR
    board = (await second.slash(world.channel, "board")).response
    assert "Time is not up" in private(await tap(second, board, "claim"))
    public(await world.fire(first, "A1"))
