"""The board stays in view while friends talk, and private copies keep up."""

import pytest

from bot.core.time import MINUTE
from tests.simulation.friends import duel, fire
from tests.simulation.script import SHIPS, WATER, scripted


def words(message):
    return "\n".join([message.content, *(each["description"] for each in message.embeds)])


async def looking(it, **options):
    """A game by taps, with both players at hand."""
    first, second = await it.duel(**options)
    await it.tap_square(first, it.last_with("row"), WATER[0])
    await it.tap_square(second, it.last_with("row"), WATER[0])
    return first, second, it.last_with("row")


@scripted()
async def test_a_board_under_four_messages_is_posted_anew_with_no_ping(it):
    first, second, board = await looking(it)
    await it.chat(3)
    assert await it.tap_square(first, board, WATER[1]) is board
    await it.chat(1)
    anew = await it.tap_square(second, board, WATER[1])
    assert (anew, anew.pings) == (it.room.messages[-1], ())
    assert not board.controls


@scripted()
async def test_a_board_under_another_pairs_is_posted_anew(it):
    thread_free = await it.type(it.carol, "/challenge", rules="quick", level="easy")
    first, _, board = await looking(it)
    await it.place([it.carol])
    await it.wait(2)
    assert it.last_with("row") not in (board, thread_free)
    assert await it.tap_square(first, board, WATER[1]) is it.room.messages[-1]


@scripted()
async def test_a_private_copy_follows_the_game_for_as_long_as_its_token_lasts(it):
    first, second = await it.duel()
    older, copy = [await it.type(second, "/board") for _ in range(2)]
    assert "🚢" in copy.content or "🛳" in copy.content
    await it.fire(first, [SHIPS[0], WATER[0]])
    assert it.has(copy, "row")
    assert "🔥" in copy.content
    assert "Turn ends" in copy.content
    assert "follows the game for 14 minutes" in older.content
    assert not it.has(older, "row")

    await it.wait(15 * MINUTE)
    await it.fire(second, WATER[:1])
    assert it.has(copy, "row")


@scripted()
async def test_a_salvo_by_taps_is_played_in_one_copy_each(it):
    first, second = await it.duel(rules="salvo", fleet="quick")
    copies = {each: await it.type(each, "/board") for each in (first, second)}
    for player, volley in ((first, WATER[:3]), (second, WATER[:3]), (first, WATER[3:6])):
        for square in volley:
            assert await it.tap_square(player, copies[player], square) is copies[player]
    assert it.sql("SELECT moves FROM matches") == [(3,)]


@scripted()
async def test_someone_who_comes_back_reads_all_that_they_missed_and_whose_shots_they_were(it):
    first, second = await it.duel()
    board = await it.fire(first, [*SHIPS[:7], WATER[0]])
    for shown in (board, await it.type(second, "/board")):
        assert "Battleship" in shown.content
        assert "Cruiser" in shown.content
        assert shown.embeds[-1]["description"].startswith(f"{first.user.name}, ")


@scripted()
async def test_a_spectators_board_is_the_channels_game_and_their_refusal_says_how_to_watch(it):
    first, _ = await it.duel()
    watched = await it.type(it.carol, "/board")
    await it.fire(first, SHIPS[:1])
    assert words(watched).count("⚓") == 2
    assert f"{first.user.name}, A1: Hit" in watched.content
    assert "/board" in (await it.tap(it.carol, it.last_with("row"), "row")).content


@scripted()
async def test_a_game_in_a_thread_puts_its_result_on_its_challenge(it):
    card = await it.type(it.alice, "/challenge", rules="quick", thread=True)
    await it.tap(it.bob, card, "accept")
    [(thread, players)] = it.games()
    first, _ = await it.place(players, thread)
    await it.fire(first, SHIPS, thread)
    await it.wait(2)
    assert f"{first.user.name} wins" in card.content


@scripted()
async def test_rematch_is_not_offered_against_someone_forgotten(it):
    first, second = await it.duel()
    await it.fire(first, WATER[:1])
    await it.tap(second, await it.type(second, "/privacy forget"), "forget")
    await it.wait(5)
    assert it.has(it.posts()[-1], "replay")
    assert not it.has(it.posts()[-1], "rematch")
    assert first.user.name in it.posts()[-1].content


@scripted()
async def test_a_private_copy_shows_the_ending_while_its_picture_is_still_being_drawn(it):
    first, _ = await it.duel(pace="blitz")
    waiting = next(each for each in (it.alice, it.bob) if each is not first)
    await it.wait(2 * MINUTE)
    copy = await it.type(waiting, "/board")
    async with it.world.bot.runner.workers.reports._busy:
        await it.tap(waiting, copy, "claim")
        assert "wins" in words(copy)


@scripted()
async def test_a_board_that_a_late_edit_could_put_back_a_turn_is_replaced(it):
    first, second, board = await looking(it)
    await it.tap(first, board, "row", WATER[1][0])
    it.hold_up(15, lambda route: route[:2] == ["PATCH", "channels"])
    it.lose_the_next_confirmation()
    await it.tap(first, board, "shoot", WATER[1])
    await it.wait(3)
    anew = await it.tap_square(second, board, WATER[1])
    await it.wait(20)
    assert anew is it.last_with("row") is not board
    assert f"<@{first.user.id}>, your turn" in anew.content
    assert not board.controls


@pytest.mark.parametrize("among_friends", [False, True])
def test_a_row_that_is_slow_to_open_does_not_put_the_board_back_a_turn(among_friends):
    @scripted()
    async def story(it):
        chat = it.chats[0] if among_friends else it.room
        first, second = (await duel(it, chat))[1:] if among_friends else await it.duel()
        for player in (first, second):
            board = await fire(it, player, it.last_with("row", chat), WATER[:1])
        await it.tap(first, board, "row", WATER[1][0])
        it.slow_the_next_request(1.5)
        await it.tap(first, board, "row", "Back")
        await it.tap(first, board, "shoot", WATER[1])
        await it.wait(5)
        [live] = [each for each in it.posts(chat) if it.has(each, "row")]
        assert f"<@{second.user.id}>, your turn" in live.content

    story()


@scripted()
async def test_a_board_whose_arrival_was_not_confirmed_takes_a_shot_and_is_shrunk(it):
    first, second = await it.duel()
    await it.wait(5 * MINUTE)
    it.lose_confirmations(3, lambda route: route[:2] == ["POST", "channels"])
    await it.type(first, "/plan", squares=WATER[0])
    unconfirmed = it.last_with("row")
    await it.tap_square(second, unconfirmed, WATER[0])
    assert it.sql("SELECT moves FROM matches") == [(2,)]
    await it.wait(20)
    assert not unconfirmed.controls


@scripted()
async def test_no_board_is_edited_above_a_post_that_may_have_arrived(it):
    first, second, board = await looking(it)
    await it.tap(first, board, "row", WATER[1][0])
    it.slow_the_next_request(1.5)
    await it.tap(first, board, "row", "Back")
    it.lose_confirmations(1, lambda route: route[1] == "interactions")
    it.refuse(404, 10, lambda route, _: route[0] == "GET")
    await it.tap(first, board, "shoot", WATER[1])
    await it.wait(20)
    await it.tap_square(second, it.last_with("row"), WATER[1])
    assert f"<@{first.user.id}>, your turn" in it.last_with("row").content


@scripted()
async def test_a_private_copy_shows_its_own_shot_while_the_last_board_waits_to_be_shrunk(it):
    alice, dm = it.alice, it.alice.user.dm
    await it.type(alice, "/challenge", dm, level="easy", rules="quick")
    await it.place([alice], dm)
    await it.wait(3)
    board = await it.fire(alice, WATER[:1], dm)
    copy = await it.type(alice, "/board", dm)
    await it.chat(4, dm)
    it.hold_up(30, lambda route: route[0] == "PATCH" and route[-1] == str(board.id))
    await it.tap_square(alice, copy, WATER[1])
    await it.wait(2)
    assert f"fires at {WATER[1]}" in copy.content


@scripted()
async def test_a_redraw_that_is_held_up_does_not_undo_a_tap(it):
    first, second = await it.duel()
    panel = await it.tap(second, it.last_with("my-ocean"), "my-ocean")
    it.hold_up(2, lambda route: route[1] == "webhooks")
    await it.fire(first, WATER[:1])
    await it.tap(second, panel, "aim")
    await it.wait(5)
    assert it.has(panel, "row")
