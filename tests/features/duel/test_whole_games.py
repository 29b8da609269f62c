import pytest

from bot.game.rules import RULE_SETS
from tests.support.controls import has, tap, tap_square
from tests.support.fleets import TYPED, fleet, ship_squares, water_squares
from tests.support.world import labels, private, public, words


@pytest.mark.parametrize("name", RULE_SETS)
async def test_from_challenge_to_rematch_with_a_restart(world, name):
    first, second = players = await world.start(rules=name)
    replies = await world.play_out(second, players, RULE_SETS[name], midway=world.restart)

    assert f"{second.name} wins!" in replies[-1]
    assert sum(reply.count("Hit and sunk") for reply in replies) >= 3
    *_, winning_shot, last = world.posts()
    assert winning_shot.content == replies[-1]
    assert "Alice's ocean" in winning_shot.content
    assert "Bob's ocean" in winning_shot.embeds[0].description
    assert "🚢" in words(winning_shot)
    assert sum(len(words(post).splitlines()) for post in world.posts()) <= 300
    assert not any(has(post, "row") for post in world.posts())
    assert labels(last)[-1] == "Rematch"

    offer = await tap(first, last, "rematch")
    assert f"challenges {second.mention} to a rematch" in public(offer)
    assert f"{second.name} fires first." in public(offer)
    assert "still waiting" in private(await tap(first, last, "rematch"))
    await tap(second, last, "rematch")
    for player in players:
        await tap(player.user, world.dms(player)[-1], "ready")
    assert world.in_turn_order(players) == (second, first)
    assert "already accepted" in private(await tap(first, last, "rematch"))


async def test_four_actions_reach_the_first_shot_and_a_shot_is_two_calls(world):
    await world.accepted()
    players = (world.alice, world.bob)
    for player in players:
        await tap(player.user, world.dms(player)[-1], "ready")
    assert "coin toss" in world.posts()[-1].content
    first, second = world.in_turn_order(players)

    calls = len(world.env.http_requests)
    shot, turn, caption, *grid = public(await world.fire(first, "d5")).splitlines()
    answer, shrinking = world.env.http_requests[calls:]
    assert (answer.path.endswith("/callback"), shrinking.method) == (True, "PATCH")
    assert shot.startswith(f"{first.name} fires at D5: ")
    assert turn == f"{second.mention}, your turn."
    assert caption == f"**{second.name}'s ocean**, 5 ships afloat"
    assert grid[4][5] in "💦🔥"
    assert world.pinged("fires at D5") == [second.id]


async def test_a_game_by_taps_alone_with_closed_dms(world):
    for player in (world.alice, world.bob):
        path = f"/channels/{player.user.dm_channel.id}/messages"
        world.env.inject_error("POST", path, status=403, code=50007, times=None)
    card = await world.accepted()
    assert world.alice.id in world.pinged(world.alice.mention)

    for player in (world.alice, world.bob):
        panel = (await tap(player, card, "place")).response
        assert panel.ephemeral
        await tap(player, panel, "edit")
        for slot, ship in enumerate(fleet(RULE_SETS["classic"])):
            await tap(player, panel, "pick-ship", slot)
            await tap_square(player, panel, ship.squares[0])
            assert "⚓" in panel.content
            if ship.ends not in panel.content:
                await tap(player, panel, "turn-ship")
        await tap(player, panel, "place")
        await tap(player, panel, "ready")

    first, second = world.in_turn_order((world.alice, world.bob))
    rules = RULE_SETS["classic"]
    for turn, (hit, miss) in enumerate(
        zip(ship_squares(rules), water_squares(rules), strict=False)
    ):
        for player, square in ((first, hit), (second, miss))[: 1 if turn == 16 else 2]:
            if turn == 8:
                await world.restart()
            reply = public(await tap_square(player, world.board(), square))
    assert f"{first.name} wins!" in reply
    assert len(world.posts()) <= 6


async def test_a_volley_by_taps(world):
    first, second = await world.start(rules="salvo")
    panel = (await tap_square(first, world.board(), "A7")).response
    assert panel.ephemeral
    for square in ("A8", "A9", "A9", "A1", "J1"):
        await tap_square(first, panel, square)
    assert words(panel).count("🎯") == 4
    assert "🎯" not in words(world.board())
    await tap_square(first, panel, "J2")

    assert world.posts()[-1].content.startswith(
        f"{first.name} fires at A1, A7, A8, J1, J2: Hit at A1, A7 and A8! Miss at J1 and J2. "
        f"Hit and sunk, Destroyer!\n{second.mention}, your turn. Fire 4 shots."
    )
    assert not has(panel, "row")


async def test_house_rules_are_spelled_out_and_enforced(world):
    options = {"fleet": "printable-large", "repeats": "forgive", "naming": "every-hit"}
    first, second = await world.start(**options)
    assert "2 × Cruiser" in world.posts()[0].content
    assert "pick again" in private(await first.slash(world.channel, "rules"))
    assert "Hit, Aircraft carrier!" in public(await world.fire(first, "A1"))
    await world.fire(second, "J1")
    assert "still your turn" in private(await world.fire(first, "A1"))


async def test_many_games_share_a_channel_and_a_second_game_gets_a_thread(world):
    one = await world.start()
    two = await world.start(world.carol, world.dave)
    card = await world.accepted(world.alice, world.carol)
    [thread] = world.channel.threads
    assert thread.mention in card.content
    for player in (world.alice, world.carol):
        await world.send_fleet(player, TYPED["classic"])
    three = world.in_turn_order((world.alice, world.carol), thread)

    for (first, second), channel in ((one, None), (two, None), (three, thread)):
        assert f"{second.name}'s ocean" in public(await world.fire(first, "A1", channel))
    assert private(await world.alice.slash(world.channel, "games")).count("Against") == 2


async def test_resigning_asks_first_then_shows_both_oceans(world):
    first, second = await world.start()
    question = (await second.slash(world.channel, "resign")).response
    await tap(second, question, "dismiss")
    public(await world.fire(first, "A1"))

    await world.resign(second)
    verdict = world.posts()[-2]
    assert f"{second.name} resigns. 🏆 {first.name} wins!" in verdict.content
    assert "🚢" in verdict.content
    assert "🚢" in verdict.embeds[0].description
    assert "no duel here" in private(await world.fire(second, "A1"))
