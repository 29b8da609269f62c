"""Whole parties, under the simulation's checks on secrets, picks and clocks."""

import re
from itertools import count, pairwise

from bot.core.time import HOUR, MINUTE
from tests.simulation.script import WATER, scripted
from tests.simulation.service import Refusal


def words(message):
    return "\n".join([message.content, *(each["description"] for each in message.embeds)])


def landed(it):
    [(rounds,)] = it.sql("SELECT rounds FROM parties ORDER BY id DESC LIMIT 1")
    return [each.split() for each in rounds.split("\n")[1:]]


def ending(it):
    return it.sql("SELECT ending FROM parties ORDER BY id DESC")[0][0]


def water(it):
    """Unfired squares that hold no person's ship."""
    ships = {at for person in it.people for at in it.ships_of(person)}
    fired = {at for picks in landed(it) for at in picks}
    return [
        at for row in "ABCDEFG" for n in range(1, 8) if (at := f"{row}{n}") not in ships | fired
    ]


async def pick_anything(it, person, panel):
    for action in ("party-aim", "party-pick")[it.has(panel, "party-pick") :]:
        usable = (c for c in panel.controls if action in c["custom_id"] and not c.get("disabled"))
        person.tap(panel, next(usable))
        await it.wait(0.1)


async def play_out(it, panels):
    while not ending(it):
        for person, panel in panels.items():
            if panel.controls:
                await pick_anything(it, person, panel)
    await it.wait(4)


@scripted()
async def test_three_friends_play_to_a_podium_and_play_again(it):
    board, panels = await it.party(3)
    alice, bob, carol = panels
    carols, bobs = it.ships_of(carol), it.ships_of(bob)
    for person, square in ((alice, carols[0]), (bob, carols[0]), (carol, bobs[0])):
        await it.tap_square(person, panels[person], square)
    await it.wait(2)
    story = board.content.replace("\xa0", " ")
    assert f"⭐ Alice and 🔺 Bob hit 🍀 Carol at {carols[0]} (+1 each)." in story
    assert f"🍀 Carol hits 🔺 Bob at {bobs[0]} (+2)." in story
    assert story.endswith("🍀 Carol leads.")
    assert f"(+2). You were hit at {carols[0]}. You have **2**" in words(panels[carol])
    assert all("Round 2" in words(panel) for panel in panels.values())

    for ours, theirs in zip(carols[1:], bobs[1:], strict=True):
        for person, square in ((alice, ours), (bob, water(it)[0]), (carol, theirs)):
            await it.tap_square(person, panels[person], square)
    await it.wait(4)
    assert "Alice has the last fleet afloat, for 3 points" in board.content
    _, last = it.posts()
    assert re.findall(r"(\w+) · (\d+)", last.content) == [
        ("Alice", "12"),
        ("Carol", "10"),
        ("Bob", "1"),
    ]
    assert not any(each.controls for each in (board, *panels.values()))
    assert "Parties: 1 (won 1)" in (await it.type(alice, "/stats")).content
    assert "Parties: 1 (won 0)" in (await it.type(bob, "/stats")).content

    card = await it.tap(bob, last, "party-again")
    assert (await it.tap(carol, last, "party-again")).viewer is carol.user
    await it.wait(2)
    assert "2 players" in card.content


@scripted()
async def test_eight_fast_players_keep_within_a_channels_rate(it):
    board, panels = await it.party(8)
    times, draw = [], board.draw
    board.draw = lambda body: times.append(it.now()) or draw(body)
    await play_out(it, panels)
    assert ending(it) == "finished"
    assert min(later - earlier for earlier, later in pairwise(times)) > 1
    assert len(it.posts()) == 2


@scripted()
async def test_a_newcomer_plays_computers_that_never_hold_up_a_round(it):
    card = await it.type(it.alice, "/party")
    assert "needs 3" in (await it.tap(it.alice, card, "party-start")).content
    assert "Join" in (await it.tap(it.bob, card, "party-start")).content
    for _ in range(7):
        await it.tap(it.alice, card, "party-computer")
    await it.tap(it.bob, card, "party-join")
    await it.wait(2)
    assert re.findall(r"Bob|Computer.[67]", card.content) == ["Bob", "Computer\xa06"]
    await it.tap(it.bob, card, "party-leave")

    began = it.now()
    await play_out(it, {it.alice: await it.tap(it.alice, card, "party-start")})
    assert (ending(it), it.now() - began < 30) == ("finished", True)
    assert "7 players" in (await it.tap(it.alice, it.posts()[-1], "party-again")).content


@scripted()
async def test_a_pick_can_be_changed_and_a_refusal_keeps_it(it):
    board, panels = await it.party(3)
    first, second, *_ = water(it)
    await it.tap_square(it.alice, panels[it.alice], first)
    assert f"**{second}**" in words(await it.fire(it.alice, [second]))
    assert "Your own ship" in (await it.fire(it.alice, it.ships_of(it.alice)[:1])).content
    assert "one square" in (await it.fire(it.alice, ["A1 A2"])).content
    await it.wait(2)
    assert re.search("Yet to pick: .*Bob and .*Carol", words(board))
    await it.wait(35)
    assert landed(it) == [[second, "-", "-"]]
    assert "has been fired at" in (await it.fire(it.bob, [second])).content


@scripted()
async def test_a_pick_that_comes_as_the_round_closes_never_slides_into_the_next(it):
    _, panels = await it.party(3)
    await it.tap(it.alice, panel := panels[it.alice], "party-aim", water(it)[0][0])
    button = next(each for each in panel.controls if each["label"] == water(it)[0])
    while not landed(it):
        await it.wait(0.2)
    tapped = it.alice.tap(panel, button)
    typed = await it.fire(it.bob, water(it)[:1])
    assert all("no longer open" in words(each) for each in (tapped.original, typed))
    assert it.sql("SELECT count(pick) FROM party_seats") == [(0,)]


@scripted()
async def test_someone_silent_is_not_waited_for_until_they_pick_again(it):
    _, panels = await it.party(2, computers=1)
    for _ in range(2):
        await pick_anything(it, it.alice, panels[it.alice])
        await it.wait(37)
    await pick_anything(it, it.alice, panels[it.alice])
    assert len(landed(it)) == 3
    await it.tap(it.bob, panels[it.bob], "party-aim", "G")
    await pick_anything(it, it.alice, panels[it.alice])
    assert len(landed(it)) == 3
    for person in (it.bob, it.alice):
        await pick_anything(it, person, panels[person])
    assert len(landed(it)) == 4

    await it.wait(4 * 37)
    assert (ending(it), len(landed(it))) == ("silent", 8)
    assert "no result" in it.posts()[-1].content
    assert "Parties" not in (await it.type(it.alice, "/stats")).content


@scripted()
async def test_someone_who_leaves_or_is_forgotten_stalls_nobody(it):
    board, panels = await it.party(3, computers=1)
    await pick_anything(it, it.alice, panels[it.alice])
    await it.tap(it.bob, await it.type(it.bob, "/resign"), "party-leave")
    await it.tap(it.carol, await it.type(it.carol, "/privacy forget"), "forget")
    await it.wait(2)
    assert len(landed(it)) == 1
    assert "Carol" not in words(board)
    assert not panels[it.bob].controls
    await play_out(it, {it.alice: panels[it.alice]})
    assert it.posts()[-1].content.count("(left)") == 2


@scripted()
async def test_the_last_player_left_wins(it):
    await it.party(3)
    for person in (it.alice, it.bob):
        await it.tap(person, await it.type(person, "/resign"), "party-leave")
    await it.wait(2)
    assert "Carol wins the party" in it.posts()[-1].content


@scripted()
async def test_whoever_made_it_has_one_panel_whoever_starts_it(it):
    card = await it.type(it.alice, "/party")
    own = it.room.messages[-1]
    for person in (it.bob, it.carol):
        await it.tap(person, card, "party-join")
    await it.tap(it.bob, card, "party-start")
    assert "Alice, pick a square" in words(own)
    newer = await it.fire(it.alice, water(it)[:1])
    assert [each for each in it.room.messages if each.viewer is it.alice.user] == [newer]


@scripted()
async def test_a_short_restart_stops_the_panels_so_everyone_is_pinged(it):
    await it.party(3)
    await it.world.restart(2)
    await it.wait(5)
    assert len(it.posts()[-1].pings) == 3


@scripted()
async def test_downtime_and_an_outage_count_against_nobody(it):
    board, panels = await it.party(3)
    await it.fire(it.alice, [square := water(it)[0]])
    await it.wait(20)
    await it.world.restart(HOUR)
    await it.wait(25)
    assert (landed(it), set(it.posts()[-1].pings)) == ([], {each.user.id for each in panels})

    it.refuse(503, 5 * MINUTE, lambda route, _: route[0] == "PATCH")
    for person in (it.bob, it.carol):
        await it.fire(person, water(it)[:1])
    await it.wait(4 * MINUTE)
    assert landed(it) == [[square] * 3]
    while "Round 2" not in words(board):
        await it.wait(1)
    await it.wait(25)
    assert len(landed(it)) == 1


@scripted()
async def test_in_a_busy_channel_the_board_comes_down_and_takes_two_taps(it):
    old, panels = await it.party(3)
    await it.chat(4)
    for person, panel in panels.items():
        await pick_anything(it, person, panel)
    await it.wait(4)
    assert (old.deleted, it.posts()) == (True, it.room.messages[-1:])
    square = water(it)[0]
    panel = await it.tap(it.bob, it.posts()[-1], "party-aim", square[0])
    assert f"**{square}**" in words(await it.tap(it.bob, panel, "party-pick", square))


@scripted()
async def test_those_who_joined_a_while_ago_are_pinged_at_the_start(it):
    card = await it.type(it.alice, "/party")
    await it.tap(it.bob, card, "party-join")
    await it.wait(3 * MINUTE)
    await it.tap(it.carol, card, "party-join")
    await it.tap(it.alice, card, "party-start")
    assert [each.pings for each in it.posts()] == [(), (it.bob.user.id,)]


@scripted()
async def test_it_is_listed_and_a_moderator_can_end_it(it):
    assert "no party" in (await it.type(it.alice, "/server end")).content
    board, _ = await it.party(3)
    assert "A party of 3" in (await it.type(it.dave, "/watch")).content
    assert "watching" in words(await it.tap(it.dave, board, "party-aim", "Aim"))
    assert "pick a square" in words(
        await it.tap(it.bob, await it.type(it.bob, "/games"), "party-aim")
    )
    await it.tap(it.alice, await it.type(it.alice, "/server end"), "party-end")
    await it.wait(2)
    assert (ending(it), board.controls) == ("by-moderator", [])


@scripted()
async def test_fire_goes_to_the_party_while_it_lasts_and_never_spends_a_duels_turn(it):
    first, _ = await it.duel()
    _, panels = await it.party(3)
    assert "You picked" in words(await it.fire(first, water(it)[:1]))
    assert it.sql("SELECT moves FROM matches") == [(0,)]
    await play_out(it, panels | {first: await it.type(first, "/board")})
    assert "🏆" in (await it.fire(first, WATER[:1])).content
    await it.wait(10)
    assert "Miss" in (await it.fire(first, WATER[:1])).content


@scripted(locale="pl")
async def test_a_whole_party_by_ear_in_spanish_in_a_polish_server(it):
    await it.type(it.alice, "/settings", plain_text=True, language="es")
    board, _ = await it.party(1, computers=2)
    assert "Runda 1" in words(board)
    while not ending(it):
        await it.wait(2)
        told = words(await it.fire(it.alice, water(it)[:1]))
        assert not re.search("[🟦⭐]|Round", told)
    assert "🏆" in told


@scripted()
async def test_one_that_nobody_starts_breaks_up(it):
    card = await it.type(it.alice, "/party")
    await it.wait(16 * MINUTE)
    assert ("broke up" in card.content, card.controls) == (True, [])


@scripted()
async def test_a_board_that_automod_rejects_gives_way_to_a_call_and_the_round_still_closes(it):
    _, panels = await it.party(3)
    it.world.weather.has_filtered = True
    it.refuse(400, HOUR, lambda _, body: "Yet to pick" in str(body), code=200000)
    for person, panel in panels.items():
        await pick_anything(it, person, panel)
    await it.wait(5)
    assert "round 2 of the party is open" in it.posts()[-1].content
    await it.wait(35)
    assert len(landed(it)) == 2


@scripted()
async def test_a_board_that_is_held_up_past_its_round_gives_way_to_the_next(it):
    _, panels = await it.party(3)
    await it.chat(4)

    tries = count()

    def hold_up_each_post(route, _):
        if route[:2] == ["POST", "channels"] and next(tries) % 2 == 0:
            raise Refusal(429, retry_after=15)

    it.world.weather.inject(hold_up_each_post, (25,))
    for seconds in (3, 18, 20):
        for person, panel in panels.items():
            await pick_anything(it, person, panel)
        await it.wait(seconds)
    assert "Round 4" in words(it.posts()[-1])
