import json

from tests.support.controls import enabled, has, on_turn, tap, tap_square
from tests.support.world import private, public, words


def moves(world):
    return [squares for (squares,) in world.sql("SELECT squares FROM moves ORDER BY number")]


async def plan(world, player, squares=None):
    return await player.slash(world.channel, "plan", **({"squares": squares} if squares else {}))


async def test_a_plan_fires_each_turn_until_it_hits_and_survives_a_restart(world):
    first, second = await world.start()
    assert "J1 J2 A1 J3" in private(await plan(world, second, "j1, j2 a1 j3"))
    await world.restart()
    shot = await world.fire(first, "I1")
    assert f"{second.name} fires at J1: Miss." in public(shot)
    assert on_turn(shot.response) == first.id
    assert world.pinged("fires at J1") == []
    await world.fire(first, "I2")

    await tap_square(first, world.board(), "I3")
    assert world.pinged("your plan hit") == [second.id]
    await world.fire(first, "I4")
    assert moves(world) == ["I1", "J1", "I2", "J2", "I3", "A1", "I4"]
    assert "Planned" not in private(await plan(world, second))


async def test_two_plans_play_each_other_in_one_message(world):
    first, second = await world.start()
    await plan(world, second, "J1 J2 J3")
    posts = len(world.posts())
    assert "goes on with **I5**" in private(await plan(world, first, "I1 I2 I3 I4 I5"))
    [board] = world.posts()[posts:]
    assert board.content.count(" fires at ") == 7
    assert world.pinged("fires at I4") == [second.id]
    assert "**I5**" in private(await plan(world, first))


async def test_a_plan_is_made_changed_and_cleared_by_taps(world):
    first, second = await world.start()
    panel = (await tap(second, world.board(), "plan")).response
    for square in ("J5", "B2", "C9", "B2"):
        await tap_square(second, panel, square)
    assert "**J5 C9**" in panel.content
    assert panel.content.count("🎯") == 2
    await tap(second, panel, "plan-clear")
    await world.fire(first, "I1")
    assert moves(world) == ["I1"]


async def test_on_ones_own_turn_a_tapped_plan_waits_for_start(world):
    first, _ = await world.start()
    panel = (await tap(first, world.board(), "plan")).response
    assert "Start" not in enabled(panel)
    for square in ("J5", "J7"):
        await tap_square(first, panel, square)
    assert moves(world) == []
    await tap(first, panel, "plan-begin")
    assert moves(world) == ["J5"]


async def test_a_plan_that_waits_for_start_does_not_fire_on_a_later_turn(world):
    first, second = await world.start()
    panel = (await tap(first, world.board(), "plan")).response
    await tap_square(first, panel, "J5")
    await world.fire(first, "I1")
    await tap_square(first, panel, "J7")
    assert "until you tap Start" in panel.content
    await world.fire(second, "I2")
    await world.fire(first, "I3")
    await tap(first, panel, "plan-begin")
    await world.fire(second, "I4")
    assert moves(world) == ["I1", "I2", "I3", "I4", "J5"]


async def test_agreeing_to_a_shot_fires_it_and_nothing_that_waited_for_start(world):
    first, second = await world.start()
    await tap_square(first, (await tap(first, world.board(), "plan")).response, "J5")
    await world.fire(first, "I1")
    await tap(first, (await world.fire(first, "J7")).response, "plan-first")
    for square in ("I2", "I3"):
        await world.fire(second, square)
    assert moves(world) == ["I1", "I2", "J7", "I3"]


async def test_a_square_that_was_fired_at_is_not_offered_as_a_plan(world):
    first, _ = await world.start()
    await world.fire(first, "I1")
    again = (await world.fire(first, "I1")).response
    assert (has(again, "plan"), has(again, "plan-first")) == (True, False)


async def test_an_old_offer_to_plan_a_square_fires_nothing(world):
    first, second = await world.start()
    offer = (await world.fire(second, "F9")).response
    await world.fire(first, "I1")
    await tap(second, offer, "plan-first")
    assert "until you tap Start" in offer.content
    assert moves(world) == ["I1"]


async def test_a_plan_that_hits_and_keeps_the_turn_pings_its_owner_once(world):
    first, second = await world.start(rules="keep-firing")
    await plan(world, second, "A1")
    assert "your plan hit" in public(await world.fire(first, "J1"))
    assert world.pinged("your plan hit") == [second.id]


async def test_a_plan_that_hits_at_once_says_so(world):
    first, _ = await world.start()
    assert private(await plan(world, first, "A1 J1")).count("paused")


async def test_that_a_plan_hit_stays_on_the_board_until_its_owner_fires(world):
    first, second = await world.start()
    await plan(world, second, "A1")
    board = (await world.fire(first, "J1")).response
    await tap(first, board, "row")
    assert "your plan hit" in board.content
    await tap(first, board, "shoot", 9)
    assert "your plan hit" in world.board().content
    assert "your plan hit" not in public(await world.fire(second, "A2"))


async def test_typing_clear_empties_a_plan(world):
    _, second = await world.start()
    await plan(world, second, "J1")
    assert "Planned" not in private(await plan(world, second, "clear"))


async def test_a_plan_shows_to_nobody_else(world):
    first, second = await world.start()
    await plan(world, second, "J7 H9")
    shown = [await first.slash(world.channel, "board"), await plan(world, first)]
    shown += [await world.carol.slash(world.channel, "board", player=p) for p in (first, second)]
    for message in [*world.posts(), *(each.response for each in shown)]:
        assert not {"🎯"} & set(words(message))
        assert "H9" not in words(message)
    for player, planned in ((first, []), (second, ["J7", "H9"])):
        export = await player.slash(world.channel, "privacy export")
        [game] = json.loads(await export.response.attachments[0].read())["games"]
        assert game["my_plan"] == planned


async def test_squares_that_are_pointless_are_skipped(world):
    first, second = await world.start()
    await plan(world, second, "J9 I10 J10 J9 H5")
    for square in ("I1", "I2", "I3"):
        await world.fire(first, square)
    assert moves(world)[1::2] == ["J9", "I10", "H5"], "no ship fits the corner"
    told = private(await plan(world, second, "J9 J10 B6"))
    assert "J9, which you have fired at" in told
    assert "J10, where no ship can be" in told
    assert "**B6**" in private(await plan(world, second, "J9")), "and the old plan is not lost"


async def test_a_plan_too_long_or_unreadable_changes_nothing(world):
    _, second = await world.start()
    await plan(world, second, "J1")
    eleven = " ".join(f"I{n}" for n in range(1, 11)) + " H1"
    assert "up to 10" in private(await plan(world, second, eleven))
    assert "Rows are A to J" in private(await plan(world, second, "K1"))
    assert "**J1**" in private(await plan(world, second))


async def test_under_salvo_a_plan_is_one_volley_cut_to_the_shots_left(world):
    first, second = await world.start(rules="salvo")
    assert "needs 2 more" in private(await plan(world, second, "J1 J2 J3"))
    await plan(world, second, "J1 J2 J3 J4 J5 J6")
    await world.fire(first, "A7 A8 I1 I2 I3")
    shot = await world.fire(first, "I4 I5 I6 I7 I8")
    assert moves(world)[1::2] == ["J1 J2 J3 J4"]
    assert on_turn(shot.response) == second.id


async def test_firing_out_of_turn_offers_to_plan_that_square(world):
    first, second = await world.start()
    offer = (await world.fire(second, "j4")).response
    await tap(second, offer, "plan-first")
    await world.fire(first, "I1")
    assert moves(world) == ["I1", "J4"]


async def test_a_plan_plays_the_computer(world):
    await world.start_solo("easy")
    await plan(world, world.alice, "J1 J3 J5")
    told = [line for line in world.board().content.splitlines() if "Alice fires at" in line]
    assert all("Miss" in line for line in told[:-1])
    assert len(told) == 3 or "Hit" in told[-1]
    assert has(world.posts()[-1], "row")


async def test_a_hit_pauses_a_plan_and_it_is_offered_again_once_that_ship_sinks(world):
    first, second = await world.start()
    await plan(world, second, "A7 J1 J2")
    board = (await world.fire(first, "I1")).response
    assert "so it is paused" in board.content
    await world.fire(first, "I2")
    assert not has(world.board(), "plan-resume")
    await world.restart()
    await world.fire(second, "A8")
    assert "no paused" in private(await tap(first, world.board(), "plan-resume"))
    assert "J1 J2" in private(await tap(second, world.board(), "plan-resume"))
    await world.fire(first, "I3")
    assert moves(world) == ["I1", "A7", "I2", "A8", "I3", "J1"]


async def test_a_planned_square_that_was_a_hit_is_left_out_for_the_true_reason(world):
    first, _ = await world.start()
    await world.fire(first, "A1")
    assert "left out A1, which you have fired at" in private(await plan(world, first, "A1 J1"))
