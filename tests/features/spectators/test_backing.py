from tests.simulation.script import SHIPS, WATER, scripted


async def back(it, person, player, board=None):
    label = f"👍 {player.user.name} will win"
    return (await it.tap(person, board or it.last_with("row"), "back-side", label)).content


@scripted()
async def test_spectators_back_a_side_until_the_fifth_turn_and_the_ending_names_who_was_right(it):
    first, second = await it.duel()
    assert "You're playing" in await back(it, first, first)
    await back(it, it.carol, second)
    assert f"backing {first.user.name}" in await back(it, it.carol, first)
    await back(it, it.dave, second)
    for square in WATER[:4]:
        last_chance = next(c for c in it.last_with("row").controls if "back-side" in c["custom_id"])
        for player in (first, second):
            board = await it.fire(player, [square])
    assert not it.has(board, "back-side")
    late = it.dave.tap(board, last_chance)
    await it.wait(1)
    assert "fifth turn" in late.original.content

    await it.fire(first, SHIPS)
    await it.wait(2)
    assert "👏 Carol backed the winner." in it.posts()[-1].content
