"""A stop finishes the answers that are nearly done, and cuts off the rest with no error."""

import asyncio

from tests.simulation.script import SHIPS, WATER, scripted
from tests.support.fleets import TYPED


def is_post(route):
    return route[0] == "POST" and route[-1] == "messages"


async def stop_and_start(it):
    await it.world.stop_and_start(30)
    await it.wait(10)


@scripted()
async def test_a_shot_that_is_being_answered_is_told_once(it):
    first, _ = await it.duel()
    it.world.weather.latency = lambda: 0.3
    asked = first.type("/fire", it.room, square=WATER[0])
    await it.wait(0.1)
    await it.world.bot.close()
    assert f"fires at {WATER[0]}" in asked.original.content
    assert not it.sql("SELECT 1 FROM outbox WHERE kind = 'turn'")


@scripted()
async def test_a_shot_that_comes_during_a_stop_is_not_fired(it):
    first, second = await it.duel()
    it.world.weather.latency = lambda: 0.3
    first.type("/fire", it.room, square=WATER[0])
    await it.wait(0.1)
    stopping = asyncio.create_task(it.world.bot.close())
    await asyncio.sleep(0.1)
    second.type("/fire", it.room, square=WATER[0])
    await stopping
    assert it.sql("SELECT moves FROM matches") == [(1,)]


@scripted()
async def test_an_ending_that_is_held_up_is_posted_after_the_start(it):
    first, second = await it.duel()
    for hit, miss in zip(SHIPS[:-1], WATER, strict=False):
        await it.fire(first, [hit])
        await it.fire(second, [miss])
    it.hold_up(5, is_post)
    await it.fire(first, SHIPS[-1:])
    await stop_and_start(it)
    assert [it.has(post, "rematch") for post in it.posts()].count(True) == 1


@scripted()
async def test_a_fleet_by_dm_is_kept_though_its_answer_is_held_up(it):
    card = await it.type(it.alice, "/challenge", opponent=it.bob.user.id, rules="quick")
    await it.tap(it.bob, card, "accept")
    await it.wait(3)
    drafts = it.sql("SELECT * FROM drafts")
    it.hold_up(5, is_post)
    it.service.send_dm(it.alice.user, TYPED["quick"])
    await it.wait(0.5)
    await stop_and_start(it)
    assert it.sql("SELECT * FROM drafts") != drafts


@scripted()
async def test_a_challenge_whose_thread_is_held_up_can_be_accepted_after_the_start(it):
    offer = {"opponent": it.bob.user.id, "rules": "quick", "thread": True}
    card = await it.type(it.alice, "/challenge", **offer)
    it.hold_up(5, lambda route: route[-1] == "threads")
    await it.tap(it.bob, card, "accept")
    await stop_and_start(it)
    await it.tap(it.bob, card, "accept")
    [(thread, _)] = it.games()
    assert thread.parent is it.room
