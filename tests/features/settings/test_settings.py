from tests.support.controls import tap
from tests.support.world import labels, words


async def test_settings_silence_pings_and_switch_to_text(world):
    first, second = await world.start()
    panel = await second.slash(world.channel, "settings", pings=False)
    await tap(second, panel.response, "switch-text")
    await world.restart()
    await world.fire(first, "A1")
    assert world.pinged("fires at A1") == []
    await world.fire(second, "B2")

    board = (await second.slash(world.channel, "board")).response
    assert "Row B: miss 2." in words(board)
    assert "🟦" not in words(board)
    assert "(5): A1 to A5, hit at A1." in board.content


async def test_each_settings_button_changes_only_its_own_setting(world):
    one, two = [(await world.alice.slash(world.channel, "settings")).response for _ in range(2)]
    await tap(world.alice, one, "switch-pings")
    await tap(world.alice, two, "switch-text")
    assert labels(two) == ["Turn pings on", "Use emoji"]
