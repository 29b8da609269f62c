"""Nobody loses on time without having been told, and having been heard."""

import pytest

from bot.core.time import HOUR, MINUTE
from tests.simulation.checks.watcher import Failure
from tests.simulation.script import SHIPS, WATER, scripted
from tests.simulation.service import Refusal


async def blitz_game(it):
    await it.tournament(3, format="knockout", pace="blitz")
    [(thread, players)] = it.games()
    first, second = await it.place(players, thread)
    # They saw their turn come, so it takes a minute for them to be pinged.
    while first.user.id not in it.posts(thread)[-1].pings:
        await it.wait(1)
    return thread, (first, second)


async def frozen_for(it, seconds, *, rest_too):
    it.service.link.freeze(rest_too=rest_too)
    await it.wait(seconds)
    it.service.link.thaw()


@scripted()
async def test_a_frozen_link_takes_nothing_from_a_turn(it):
    thread, (first, _) = await blitz_game(it)
    await frozen_for(it, 55, rest_too=True)
    await it.wait(45)
    assert "Miss" in (await it.fire(first, WATER[:1], thread)).content


@scripted()
async def test_a_gateway_that_goes_silent_after_the_reminder_times_nobody_out(it):
    thread, (first, _) = await blitz_game(it)
    await it.wait(53)
    assert "⏳" in it.posts(thread)[-1].content
    await frozen_for(it, 50, rest_too=False)
    await it.wait(1)
    assert "Miss" in (await it.fire(first, WATER[:1], thread)).content


@scripted()
async def test_with_no_server_to_ask_about_time_is_called_only_once_silence_would_be_noticed(it):
    await blitz_game(it)
    await it.wait(53)
    it.service.set_has_bot(it.room.server, False)
    await it.wait(1)
    await frozen_for(it, 50, rest_too=False)
    assert it.sql("SELECT ending FROM matches") == [(None,)]
    await it.wait(75)
    assert it.sql("SELECT ending FROM matches") == [("timed-out",)]


@scripted()
async def test_a_reminder_held_up_by_an_outage_leaves_a_minute(it):
    thread, (first, _) = await blitz_game(it)
    it.refuse(503, 70, lambda route, _: route[1] == "channels")
    while "⏳" not in it.posts(thread)[-1].content:
        await it.wait(1)
    await it.wait(55)
    assert "Miss" in (await it.fire(first, WATER[:1], thread)).content


@scripted()
async def test_a_silent_edit_cannot_lead_to_a_claim(it):
    first, second = await it.duel(pace="blitz")
    board = await it.tap_square(first, it.last_with("row"), WATER[0])
    for _ in range(115):
        await it.wait(0.5)
        assert not it.has(await it.type(first, "/board"), "claim")
    assert board.deleted
    await it.wait(12)
    assert [each.pings for each in it.ever_posted("Miss") if not each.viewer][1:3] == [
        (second.user.id,)
    ] * 2
    await it.tap(first, it.last_with("claim"), "claim")
    assert it.sql("SELECT ending FROM matches") == [("timed-out",)]


@scripted()
async def test_opening_a_row_costs_no_time_and_the_row_stays_open(it):
    first, second = await it.duel(pace="blitz")
    board = await it.tap_square(first, it.last_with("row"), WATER[0])
    await it.tap(second, board, "row", "C")
    await it.wait(2 * MINUTE - 6)
    reminder = it.posts()[-1]
    assert "⏳" in reminder.content
    assert "C1" in [each["label"] for each in reminder.controls]

    await it.wait(15)
    late = it.last_with("claim")
    await it.tap(second, late, "row", "Back")
    await it.tap(second, late, "row", "A")
    assert it.has(late, "shoot")
    assert it.has(late, "claim")


@scripted()
async def test_a_board_that_discord_rejects_gives_way_to_a_summons_and_its_clock_runs(it):
    first, second = await it.duel(pace="live")
    it.world.weather.has_filtered = True
    it.refuse(400, HOUR, lambda _, body: "fires at" in str(body), code=200000)
    assert "That went through" in (await it.fire(first, WATER[:1])).content
    summons = it.posts()[-1]
    assert summons.pings == (second.user.id,)
    assert it.sql("SELECT awaiting FROM matches") == [(None,)]
    it.world.weather.clear()
    copy = await it.tap(second, summons, "aim")
    assert "Hit" in (await it.tap_square(second, copy, SHIPS[0])).content


@scripted()
async def test_a_reply_that_arrived_though_discord_said_otherwise_is_the_live_board(it):
    first, second = await it.duel()
    it.lose_the_next_confirmation()
    board = await it.fire(first, WATER[:1])
    await it.wait(3)
    assert it.posts()[-1] is board
    assert "Hit" in (await it.tap_square(second, board, SHIPS[0])).content


def test_a_rejection_is_logged_as_an_error():
    @scripted()
    async def story(it):
        it.refuse(400, HOUR, lambda route, _: route[1:3] == ["channels", "700"], code=50035)
        await it.duel()

    with pytest.raises(Failure, match="logged an error: Discord rejected"):
        story()


@scripted()
async def test_in_a_channel_that_is_emptied_every_minute_a_board_comes_back_once_a_turn(it):
    first, _ = await it.duel()
    await it.tournament(2, starts="in 3 hours")
    before = set(it.service.messages)
    for _ in range(120):
        for message in it.posts():
            it.service.watcher.removed(message)
            it.service.delete(message)
        await it.wait(MINUTE)
    again = [it.service.messages[id_] for id_ in it.service.messages.keys() - before]
    assert [each.pings for each in again] == [(), ()], "the board and the card"
    assert it.has(await it.fire(first, WATER[:1]), "row")


@scripted()
async def test_the_computer_does_not_wait_for_the_daily_par(it):
    await it.type(it.alice, "/challenge", rules="quick", level="easy")
    await it.place([it.alice])
    await it.wait(2)
    await it.type(it.alice, "/daily")
    assert it.sql("SELECT id FROM matches") == it.sql("SELECT id FROM oceans WHERE par IS NULL")
    assert "Computer fires" in (await it.fire(it.alice, WATER[:1])).content


@scripted()
async def test_an_accept_that_waits_for_a_thread_says_so(it):
    card = await it.type(it.alice, "/challenge", opponent=it.bob.user.id, thread=True)
    it.world.weather.bring_thread_limit()
    await it.tap(it.bob, card, "accept")
    await it.wait(5)
    assert [each.viewer for each in it.ever_posted("making me wait")] == [it.bob.user]
    await it.wait(5 * MINUTE)
    assert it.ever_posted("Your game is in")


@scripted(locale="es-ES")
async def test_a_server_is_spoken_to_in_its_language_in_a_new_thread_and_after_a_restart(it):
    it.service.dispatch = _without("THREAD_CREATE", it.service.dispatch)
    await it.tournament(4, format="knockout")
    assert all("Coloca" in it.posts(thread)[0].content for thread, _ in it.games())

    it.refuse(503, 2, lambda route, _: route[1] == "channels")
    [(thread, (one, _)), _] = it.games()
    await it.tap(one, await it.type(one, "/resign", thread), "resign")
    await it.world.restart(MINUTE)
    await it.wait(10)
    assert "Semifinal" in it.posts(thread)[-1].content


def _without(event, dispatch):
    return lambda name, *rest: name == event or dispatch(name, *rest)


@scripted()
async def test_time_that_was_called_stays_up_after_downtime(it):
    _, second = await it.duel(pace="blitz")
    await it.wait(75)
    await it.world.restart(10 * MINUTE)
    await it.wait(3)
    await it.tap(second, it.last_with("claim"), "claim")
    assert it.sql("SELECT ending FROM matches") == [("timed-out",)]


@scripted()
async def test_a_board_with_no_ping_that_discord_holds_up_is_followed_by_one(it):
    first, _ = await it.duel(pace="blitz")
    until = it.now() + 40

    def held_up(route, _):
        if route[1] == "interactions":
            raise Refusal(404, 10062)
        if route[-1] == "messages" and it.now() < until:
            raise Refusal(429, retry_after=40)

    it.world.weather.inject(held_up, (45,), on_the_wire=True)
    await it.fire(first, SHIPS[:1])
    await it.wait(110)
    assert it.posts()[-1].pings == (first.user.id,)
    assert not it.ever_posted("time is up")


@scripted()
async def test_everyone_who_waits_for_a_thread_is_told(it):
    it.world.weather.bring_thread_limit()
    answers = [await it.type(it.alice, "/challenge", level="easy", thread=True) for _ in range(2)]
    await it.wait(6)
    assert not any(each.thinking for each in answers)


@scripted()
async def test_edits_that_a_rate_limit_holds_up_leave_the_last_shot_on_the_board(it):
    first, _ = await it.duel()
    until = it.now() + 8

    def held_up(route, _):
        if route[:2] == ["PATCH", "channels"] and it.now() < until:
            raise Refusal(429, retry_after=until - it.now())

    it.world.weather.inject(held_up, (8,))
    copy = await it.type(first, "/board")
    for square in SHIPS[:4]:
        await it.tap_square(first, copy, square)
    await it.wait(15)
    [board] = [each for each in it.posts() if it.has(each, "row")]
    assert f"fires at {SHIPS[3]}" in board.content


@scripted()
async def test_the_board_after_a_summons_is_posted_below_it(it):
    first, _ = await it.duel(pace="blitz")
    board = it.last_with("row")
    it.world.weather.has_filtered = True
    it.refuse(400, 55, lambda _, body: "⏳" in str(body), code=200000)
    await it.wait(56)
    assert it.has(it.posts()[-1], "aim")
    await it.tap_square(first, board, SHIPS[0])
    assert it.has(it.posts()[-1], "shoot")
