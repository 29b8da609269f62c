import pytest

from tests.support.controls import has, tap, tap_square
from tests.support.world import private, public, words


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("K1", "Rows are A to J"),
        ("A11", "Columns are 1 to 10"),
        ("D", "needs a column"),
        ("55", "needs a row letter"),
        ("b4 you go", "not a square"),
        ("D5 E6", "one shot a turn"),
        ("A1-A3", "one shot a turn"),
        ("В5", "Cyrillic"),
        ("A1" * 200, "too long"),
    ],
)
async def test_a_bad_square_costs_nothing(world, typed, says):
    first, _ = await world.start()
    assert says in private(await world.fire(first, typed))
    assert "fires at A1" in public(await world.fire(first, "A1"))


async def test_wrong_turn_wrong_person_and_stale_buttons_change_nothing(world):
    first, second = await world.start()
    stale_copy = (await first.slash(world.channel, "board")).response
    await tap(first, stale_copy, "row")
    await world.restart()
    assert "not your turn" in private(await world.fire(second, "A1"))
    assert "not your turn" in private(await tap(second, world.board(), "row"))
    assert "/challenge" in private(await world.fire(world.carol, "A1"))
    assert "between" in private(await tap(world.carol, world.board(), "my-ocean"))
    await world.fire(first, "J1")
    await world.fire(second, "J1")

    refusal = await tap(first, stale_copy, "shoot")
    assert "earlier turn" in private(refusal)
    assert has((await tap(first, refusal.response, "aim")).response, "row")
    assert world.sql("SELECT squares FROM moves") == [("J1",), ("J1",)]


async def test_autocomplete_offers_what_was_typed_first(world):
    first, second = await world.start()
    await world.fire(first, "D1")
    await world.fire(second, "J1")

    async def offered(typed):
        choices = await first.autocomplete(world.channel, "fire", "square", typed)
        return [(choice["name"], choice["value"]) for choice in choices]

    assert await offered("d1") == [("D1 (already fired at)", "D1"), ("D10", "D10")]
    assert [value for _, value in await offered("d")][:3] == ["d", "D2", "D3"]
    assert "not a square" in private(await world.fire(first, (await offered(""))[0][1]))


async def test_autocomplete_builds_a_volley(world):
    first, _ = await world.start(rules="salvo")
    choices = await first.autocomplete(world.channel, "fire", "square", "a1 b2 c3 d4 a")
    assert [choice["value"] for choice in choices[1:3]] == ["A1 B2 C3 D4 A2", "A1 B2 C3 D4 A3"]


async def test_boards_are_private_and_spectators_see_no_ship(world):
    first, second = await world.start()
    await world.fire(first, "A1")
    board = await second.slash(world.channel, "board")
    assert "🚢" in private(board)
    assert "🚢" not in board.response.embeds[-1].description

    for viewer in (world.carol, first, second):
        watched = words((await viewer.slash(world.channel, "board", player=second)).response)
        assert watched.count("⚓") == 2
        assert "🔥" in watched
        assert "🚢" not in watched


async def test_a_player_can_see_play_and_end_a_game_from_a_dm(world):
    first, _ = await world.start()
    listing = (await first.user.slash("games")).response
    await first.user.select(listing, world.game(1))
    assert "A1: Hit!" in private(await tap_square(first.user, listing, "A1"))
    assert "fires at A1: Hit!" in world.posts()[-1].content

    listing = (await first.user.slash("games")).response
    await first.user.select(listing, world.game(1))
    await tap(first.user, listing, "ask-resign")
    await tap(first.user, listing, "resign")
    assert has(world.posts()[-1], "rematch")
