"""No game, channel or player can hold up another."""

import re

import pytest

from bot.chat.delivery import throttle
from bot.core.time import DAY, HOUR, MINUTE
from bot.features.duel.model import MOST_MOVES, Pace, Terms
from bot.game.rules import Rules
from bot.game.squares import SQUARES
from tests.support.controls import has
from tests.support.office import Office
from tests.support.world import private, public


def seed_games(world, pairs, channel_ids, *, told):
    """Live games, made much faster than by playing."""
    office = Office(world.path)
    office.now = world.now()
    office.sql("BEGIN")
    for pair, channel_id in zip(pairs, channel_ids, strict=True):
        actors = (office.actor(user_id, channel_id, world.guild.id) for user_id in pair)
        office.started(*actors, Terms(Rules(), Pace.LIVE))
    office.sql("DELETE FROM outbox WHERE kind != 'turn'")
    if told:
        office.deliver()
    office.sql("COMMIT")
    office.db.close()


def posts_tried(world, path="/channels/"):
    return [r for r in world.env.http_requests if r.method == "POST" and r.path.startswith(path)]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE matches SET rules = '{\"fleet\": 7' WHERE number = 1",
        "UPDATE seats SET fleet = 'Z9' WHERE match_id = (SELECT min(id) FROM matches)",
    ],
)
async def test_a_damaged_game_is_set_aside_alone_and_logged_once(world, caplog, damage):
    stuck, _ = await world.start(pace="live")
    first, _ = await world.start(world.carol, world.dave, pace="live")
    world.sql(damage)
    await world.restart()
    await world.env.advance_time(6 * MINUTE)

    assert world.pinged("⏳") == [first.id]
    assert has(world.posts()[-1], "claim")
    assert ["Set aside" in record.message for record in caplog.records] == [True]
    caplog.clear()
    assert "no games going" in private(await stuck.slash(world.channel, "games"))


async def test_a_channel_that_refuses_is_asked_rarely_however_many_games_it_has(world):
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    pairs = [[world.member(f"Player{n}{side}").id for side in "ab"] for n in range(40)]
    seed_games(world, pairs, [world.channel.id] * 40, told=False)
    await world.env.advance_time(MINUTE)
    assert len(posts_tried(world, path)) <= 5
    assert world.sql("SELECT count(*) FROM matches WHERE awaiting IS NULL") == [(40,)], "by DM"


async def test_the_whole_bot_stops_well_short_of_the_ban_on_refused_calls(world, monkeypatch):
    """At a twentieth of the real scale, where the ban comes at 500."""
    for limit in ("_REFUSALS_BEFORE_RETRIES_STOP", "_REFUSALS_BEFORE_ALL_STOP"):
        monkeypatch.setattr(throttle, limit, getattr(throttle, limit) // 20)
    world.env.inject_error("POST", "/*", status=403, code=50013, times=None)
    seed_games(world, [(n, n + 1) for n in range(2, 402, 2)], range(1, 201), told=False)
    await world.env.advance_time(9 * MINUTE)
    assert 100 <= len(posts_tried(world, "/")) <= 150


async def test_a_failing_dm_is_retried_for_that_player_alone(world):
    first, second = await world.start()
    for channel, status in ((world.channel, 403), (first.user.dm_channel, 503)):
        path = f"/channels/{channel.id}/messages"
        world.env.inject_error("POST", path, status=status, code=50013, times=None)
    await first.user.slash("fire", square="A1")
    await world.env.advance_time(5 * MINUTE)
    assert sum("fires at A1" in dm.content for dm in world.dms(second)) == 1


async def test_one_message_catches_a_channel_up(world):
    players = await world.start()
    path, before = f"/channels/{world.channel.id}/messages", len(world.posts())
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    for square in SQUARES[-25:]:
        for player in players:
            await player.user.slash("fire", square=str(square))
    world.env.backend.faults.clear()
    await world.env.advance_time(MINUTE)

    [caught_up] = world.posts()[before:]
    assert re.search(r"\d+ moves came before these", caught_up.content)
    assert f"{players[1].name} fires at J10" in caught_up.content
    assert has(caught_up, "row")


async def test_three_thousand_turns_that_fall_due_together_all_get_their_reminder_in_time(world):
    pairs = [(n, n + 1) for n in range(2, 6_002, 2)]
    channels = [world.guild.create_text_channel(f"games-{n}") for n in range(30)]
    seed_games(world, pairs, [channel.id for channel in channels] * 100, told=True)
    await world.env.advance_time(4 * MINUTE + 80)
    reminders = [post for each in channels for post in world.posts(each) if "⏳" in post.content]
    assert len(reminders) == 3_000
    for post in reminders:
        assert int(re.search(r"<t:(\d+)", post.content)[1]) >= post.created_at.timestamp() + 25


def time_left(world):
    [(deadline,)] = world.sql("SELECT deadline FROM matches")
    return deadline - world.now()


async def test_time_is_given_back_once_however_often_the_bot_reconnects(world):
    first, _ = await world.start(pace="live")
    world.env.inject_error("POST", "/*", status=503, times=None)
    await world.fire(first, "A1")
    for _ in range(20):
        await world.restart(downtime=2 * MINUTE)
        await world.env.advance_time(1)
    assert time_left(world) <= 6 * MINUTE


@pytest.mark.parametrize("correction", [HOUR, DAY, -HOUR, -DAY])
async def test_correcting_the_system_clock_neither_ends_nor_stretches_a_turn(world, correction):
    await world.start(pace="live")
    await world.env.advance_time(MINUTE)
    world.downtime += correction
    await world.env.advance_time(10)
    assert 3.5 * MINUTE <= time_left(world) <= 5 * MINUTE


async def test_a_game_of_endless_repeats_is_closed_at_the_limit(world):
    first, second = await world.start()
    [(match_id,)] = world.sql("SELECT id FROM matches")
    for number in range(1, MOST_MOVES - 1):
        world.sql("INSERT INTO moves VALUES (?, ?, 'J10', NULL)", match_id, number)
    world.sql("UPDATE matches SET moves = ?", MOST_MOVES - 2)
    public(await world.fire(first, "J10"))
    public(await world.fire(second, "J10"))
    assert world.sql("SELECT ending, winner FROM matches") == [("too-long", None)]
    assert any("limit of 500 moves" in post.content for post in world.posts())
