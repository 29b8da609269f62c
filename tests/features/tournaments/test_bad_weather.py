"""A tournament through outages, refusals and absences."""

from itertools import pairwise

from bot.core.time import DAY, HOUR, MINUTE
from tests.simulation.script import NAMES, SHIPS, WATER, scripted


def makes_a_thread(route, _):
    return route[-1] == "threads"


def stage(it):
    return it.sql("SELECT stage FROM tournaments")[0][0]


@scripted(names=["Sam"] * 8)
async def test_pairings_with_the_same_name_get_a_thread_each(it):
    it.refuse(503, 30, lambda route, _: route[-1] == "messages")
    await it.tournament(8, format="knockout")
    assert len({thread for thread, _ in it.games()}) == 4


@scripted()
async def test_the_time_to_place_runs_only_once_its_players_are_told(it):
    it.refuse(503, 3 * HOUR, lambda route, _: route[-1] == "messages")
    await it.tournament(8, format="knockout", pace="blitz")
    await it.wait(3 * HOUR - MINUTE)
    assert len(it.games()) == 4
    [(thread, players), *_] = it.games()
    while not it.posts(thread):
        await it.wait(30)
    await it.wait(MINUTE)
    await it.place(players, thread)
    assert it.last_with("row", thread)


@scripted()
async def test_with_a_locked_thread_and_closed_dms_the_tournaments_channel_tells_the_turn(it):
    await it.tournament(3, format="knockout", pace="blitz")
    [(thread, players)] = it.games()
    first, second = await it.place(players, thread)
    thread.locked = first.user.dm.closed = second.user.dm.closed = True
    await it.wait(65)
    copy = await it.tap(first, it.last_with("aim"), "aim")
    await it.tap_square(first, copy, WATER[0])
    await it.wait(1)
    assert it.posts()[-1].pings == (second.user.id,)
    await it.wait(2 * MINUTE)
    assert it.sql("SELECT ending FROM matches ORDER BY id") == [("timed-out",), (None,)]


@scripted()
async def test_a_refused_thread_is_asked_for_every_minute_while_an_arenas_clock_stands(it):
    asked = it.refuse(403, 50 * MINUTE, makes_a_thread, code=50013)
    card = await it.tournament(8, minutes=5)
    await it.wait(49 * MINUTE)
    assert "can't make threads" in card.content
    assert "clock has stopped" in card.content
    assert max(later - earlier for earlier, later in pairwise(asked)) < 70
    assert len(asked) < 55

    while len(it.games()) < 4:
        await it.wait(1)
    [(ends_at,)] = it.sql("SELECT ends_at FROM tournaments")
    assert ends_at - it.now() > 5 * MINUTE - 15
    assert "⚠️" not in card.content


@scripted()
async def test_a_rate_limit_on_threads_is_told_and_costs_an_arena_nothing(it):
    it.world.weather.bring_thread_limit()
    card = await it.tournament(4, minutes=5)
    await it.wait(25)
    assert "making me wait" in card.content
    await it.wait(260)
    assert len(it.games()) == 2
    assert it.sql("SELECT ends_at FROM tournaments")[0][0] - it.now() > 4.5 * MINUTE


@scripted()
async def test_a_bot_that_is_removed_asks_for_no_thread_and_the_knockout_ends(it):
    asked = it.refuse(403, 9 * DAY, makes_a_thread, code=50001)
    await it.tournament(4, format="knockout", starts="in 1 minute")
    it.service.set_has_bot(it.room.server, False)
    await it.wait(2 * HOUR)
    assert (asked, stage(it)) == ([], "no-threads")
    it.service.set_has_bot(it.room.server, True)
    await it.wait(HOUR + MINUTE)
    assert "not allowed to make its threads" in it.posts()[-1].content


@scripted()
async def test_an_outage_calls_no_tournament_off(it):
    it.refuse(503, 5 * HOUR, makes_a_thread)
    await it.tournament(4, format="knockout")
    await it.wait(5 * HOUR + 2 * MINUTE)
    assert len(it.games()) == 2


@scripted()
async def test_a_knockout_that_nobody_plays_has_no_champion(it):
    card = await it.tournament(4, format="knockout", pace="blitz")
    [(thread, (keen, absent)), _] = it.games()
    await it.place([keen], thread)
    await it.wait(5 * MINUTE)
    assert "Semi-final: neither Bob nor Carol goes through" in card.content
    assert f"**Alice** has a walkover against {absent.user.name}" in card.content
    assert " beat " not in card.content
    assert "no champion" in it.posts()[-1].content
    assert "Tournaments won" not in (await it.type(keen, "/stats")).content


@scripted()
async def test_a_game_that_a_moderator_closes_goes_by_hits_and_then_by_seed(it):
    card = await it.tournament(4, format="knockout")
    thread, players = it.games()[0]
    first, _ = await it.place(players, thread)
    await it.fire(first, SHIPS[:1], thread)
    for number in (1, 2):
        await it.tap(it.alice, await it.type(it.alice, "/server end", game=number), "server-end")
    assert f"**{first.user.name}** goes through on hits" in card.content
    assert "**Bob** goes through on seed, against Carol" in card.content


@scripted()
async def test_a_start_that_the_bot_missed_asks_who_is_still_there(it):
    card = await it.tournament(5, format="knockout", starts="in 10 minutes")
    await it.world.restart(5 * HOUR)
    await it.wait(10)
    roll_call = it.posts()[-1]
    assert set(roll_call.pings) == {each.user.id for each in it.people[:5]}
    for person in it.people[2:5]:
        await it.tap(person, roll_call, "tournament-join")
    assert "2 have yet to answer" in card.content
    assert not it.games()
    await it.wait(10 * MINUTE + 10)
    assert [name in card.content for name in NAMES[:5]] == [False, False, True, True, True]
    assert len(it.games()) == 1


@scripted()
async def test_start_asks_first_if_a_time_was_set(it):
    card = await it.tournament(3, starts="in 1 hour")
    question = await it.tap(it.alice, card, "tournament-start")
    assert (question.viewer, stage(it)) == (it.alice.user, "open")
    await it.tap(it.alice, question, "tournament-start")
    assert stage(it) == "running"


@scripted()
async def test_stalling_past_an_arenas_last_minutes_loses_on_hits(it):
    card = await it.tournament(3, minutes=5, pace="live")
    [(thread, players)] = it.games()
    leader, staller = await it.place(players, thread)
    await it.fire(leader, SHIPS[:8], thread)
    for square in WATER[:4]:
        await it.fire(leader, [square], thread)
        await it.wait(3.9 * MINUTE)
        await it.fire(staller, [square], thread)
    assert it.ever_posted("it counts on hits")[0].channel is thread
    [told] = it.ever_posted("the arena is over")
    assert f"goes to {leader.user.name} on hits, 8 to 0" in told.content
    assert set(told.pings) == {leader.user.id, staller.user.id}
    assert f"🥇 {leader.user.name} · won 1" in card.content
    assert it.ever_posted("wins the tournament")[0].pings == (leader.user.id,)


@scripted()
async def test_a_pause_shows_at_once_and_one_for_not_placing_is_told(it):
    card = await it.tournament(4)
    (thread, (pauser, _)), (other, (keen, absent)) = it.games()
    assert "paused" in (await it.tap(pauser, card, "tournament-leave")).content
    assert f"/{thread.id}>) · paused" in card.content
    assert "already paused" in (await it.tap(pauser, card, "tournament-leave")).content

    await it.place([keen], other)
    await it.wait(2 * MINUTE + 5)
    ending = it.posts(other)[-1]
    assert f"{absent.user.name} is paused until they tap Join" in ending.content
    assert absent.user.id in ending.pings
    assert "You're in" in (await it.tap(absent, ending, "tournament-join")).content


@scripted()
async def test_games_lists_a_tournaments_game_first_and_drops_none(it):
    for _ in range(25):
        await it.type(it.alice, "/challenge", level="easy", thread=True)
        await it.wait(1)
    await it.tournament(4)
    menus = (await it.type(it.alice, "/games")).controls
    assert [len(menu["options"]) for menu in menus] == [25, 1]
    assert "against Bob" in menus[0]["options"][0]["label"]
