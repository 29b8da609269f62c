import re

import pytest

from bot.game.match import DAY, HOUR, MINUTE
from tests.support.world import labels, private, public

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
    assert count(world, "⏳") == count(world, "time is up") == 1

    time_up = world.last_with("Claim the win")
    assert "can still fire" in private(await first.click(time_up, label="Claim the win"))
    assert "between" in private(await world.carol.click(time_up, label="Claim the win"))
    verdict = public(await second.click(time_up, label="Claim the win"))
    assert f"{first.name} ran out of time. 🏆 {second.name} wins!" in verdict


async def test_a_late_shot_before_the_claim_counts(world):
    first, second = await world.start(pace="live")
    await world.env.advance_time(6 * MINUTE)
    time_up = world.last_with("Claim the win")
    assert "stays open" in private(await second.click(time_up, label="Keep waiting"))
    assert "Hit!" in public(await world.fire(first, "A1"))
    assert "Time is not up" in private(await second.click(time_up, label="Claim the win"))


@long_waits
async def test_challenges_and_unplaced_fleets_lapse_with_no_loss(world):
    unanswered = await world.challenge(world.carol, world.dave)
    await world.accepted()
    await world.alice.user.click(world.dms(world.alice)[0], label="Ready")
    await world.env.advance_time(DAY + 3 * HOUR)
    assert "expired" in unanswered.content
    assert "Bob did not get ready in time" in world.posts()[-1].content
    assert world.sql("SELECT stage, winner FROM matches") == [("ended", None)] * 2


@long_waits
async def test_an_untouched_game_closes_two_weeks_past_its_deadline(world):
    await world.start()
    _, patient = await world.start(world.carol, world.dave)
    await world.env.advance_time(14 * DAY)
    await patient.click(world.last_with("Keep waiting"), label="Keep waiting")
    assert count(world, "no winner") == 0
    await world.env.advance_time(DAY + 3 * HOUR)
    assert world.sql("SELECT ending, winner FROM matches") == [("abandoned", None), (None, None)]
    assert "Rematch" in labels(world.posts()[-1])


async def test_downtime_counts_against_nobody(world):
    first, second = await world.start(pace="live")
    card = await world.challenge(world.carol, world.dave, pace="live")
    await world.env.advance_time(MINUTE)
    await world.restart(downtime=30 * DAY)
    await world.env.advance_time(2 * MINUTE)

    assert count(world, "⏳") == count(world, "time is up") == 0
    assert "Accept" in labels(card)
    board = (await second.slash(world.channel, "board")).response
    left = deadline(board) - world.env.now().timestamp() - world.downtime
    assert 2 * MINUTE <= left <= 4 * MINUTE
    public(await world.fire(first, "A1"))


async def test_a_claim_that_beats_the_first_tick_after_an_outage_is_refused(world):
    first, second = await world.start(pace="live")
    world.downtime += HOUR
    board = (await second.slash(world.channel, "board")).response
    assert "Time is not up" in private(await second.click(board, label="Claim the win"))
    public(await world.fire(first, "A1"))
