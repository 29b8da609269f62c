"""A tournament notifies when it matters, and tidies up after itself."""

from collections import Counter
from itertools import combinations

from bot.core.time import MINUTE
from tests.simulation.script import SHIPS, WATER, scripted


@scripted()
async def test_a_pairing_is_one_ping_and_no_dm_and_its_thread_is_archived_after_it(it):
    card = await it.tournament(4, format="knockout", name="*Friday* cup")
    assert card.content.startswith("### \\*Friday\\* cup")
    thread, players = it.games()[0]
    assert "🏟️" in (await it.type(players[0], "/games")).content
    first, _ = await it.place(players, thread)
    assert len([each for each in it.posts(thread) if each.pings]) == 1
    await it.fire(first, SHIPS, thread)
    assert not any(each.user.dm.messages for each in it.people)
    assert not thread.archived
    await it.wait(5 * MINUTE + 10)
    assert thread.archived


@scripted()
async def test_a_thread_that_takes_no_post_leads_to_dms(it):
    it.refuse(403, 20, lambda route, _: route[-1] == "messages" and len(route[2]) > 15, code=50013)
    await it.tournament(3, format="knockout")
    await it.wait(5)
    [(_, players)] = it.games()
    assert all(it.has(each.user.dm.messages[-1], "ready") for each in players)


@scripted()
async def test_an_archived_thread_is_left_with_no_live_board(it):
    await it.tournament(3, format="knockout", pace="slow")
    [(thread, players)] = it.games()
    first, second = await it.place(players, thread)
    board = await it.fire(first, WATER[:1], thread)
    await it.wait(20 * MINUTE)
    thread.archived = True
    it.refuse(503, 5, lambda route, _: route[0] == "POST" and route[1] == "channels")
    await it.tap(second, await it.type(second, "/resign", second.user.dm), "resign")
    await it.wait(3)
    assert not board.controls


@scripted()
async def test_entrants_are_pinged_five_minutes_before_a_set_start(it):
    await it.tournament(3, starts="in 30 minutes")
    await it.wait(24 * MINUTE)
    assert len(it.posts()) == 1
    await it.wait(MINUTE + 10)
    assert set(it.posts()[-1].pings) == {each.user.id for each in it.people[:3]}


@scripted()
async def test_a_removed_entrant_cannot_come_back_and_their_game_is_a_walkover(it):
    card = await it.tournament(4)
    rival = next(set(pair) - {it.bob} for _, pair in it.games() if it.bob in pair).pop()
    refusal = await it.type(it.carol, "/tournament remove", player=it.bob.user.id)
    assert "Only the person" in refusal.content
    question = await it.type(it.alice, "/tournament remove", player=it.bob.user.id)
    await it.tap(it.alice, question, "tournament-remove")
    await it.wait(15)
    assert "Bob" not in card.content
    assert f"{rival.user.name} · won 1" in card.content
    assert "removed" in (await it.tap(it.bob, card, "tournament-join")).content
    assert it.sql("SELECT count(*) FROM ratings") == [(0,)]


@scripted()
async def test_in_an_arena_of_five_everyone_meets_everyone(it):
    await it.tournament(5, minutes=40)
    met = Counter()
    while met.total() < 12:
        for thread, players in it.games():
            first, _ = await it.place(players, thread)
            await it.fire(first, SHIPS, thread)
            met[frozenset(players)] += 1
        await it.wait(15)
    counts = [met[frozenset(pair)] for pair in combinations(it.people[:5], 2)]
    assert (min(counts), max(counts)) == (1, 2)
