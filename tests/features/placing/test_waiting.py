"""The panel of a player who is ready first."""

from tests.simulation.script import scripted
from tests.support.fleets import TYPED


async def ready_first(it):
    card = await it.type(it.alice, "/challenge", opponent=it.bob.user.id, rules="quick")
    await it.tap(it.bob, card, "accept")
    panel = await it.type(it.alice, "/place")
    await it.tap(it.alice, panel, "ready")
    assert "The game starts when Bob is" in panel.content
    return panel


@scripted()
async def test_it_says_that_the_game_is_on_once_the_other_is_ready(it):
    panel = await ready_first(it)
    ocean = panel.content.partition("✅")[0]
    await it.place([it.bob])
    assert panel.content == f"{ocean}✅ Both fleets are ready. The game is on!"
    assert not panel.controls


@scripted()
async def test_it_says_that_the_other_called_the_game_off(it):
    panel = await ready_first(it)
    await it.tap(it.bob, await it.type(it.bob, "/resign"), "resign")
    assert "called off" in panel.content
    assert not panel.controls


@scripted()
async def test_it_shows_a_fleet_that_was_sent_by_dm_since_and_asks_for_ready_again(it):
    panel = await ready_first(it)
    it.service.send_dm(it.alice.user, TYPED["quick"])
    await it.wait(1)
    by_dm = it.posts(it.alice.user.dm)[-1]
    assert (
        panel.content.partition("⚓")[2].splitlines()[:8]
        == (by_dm.content.partition("⚓")[2].splitlines()[:8])
    )
    assert it.has(panel, "ready")
