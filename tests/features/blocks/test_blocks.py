import json
import re

from bot.features.blocks import service
from bot.features.lobby import service as lobby
from tests.features.privacy.test_privacy import columns_holding
from tests.support.controls import has, tap
from tests.support.world import labels, private, words


async def block(world, blocker, player):
    return private(await blocker.slash(world.channel, "block", player=player))


async def forget(world, player):
    await tap(player, (await player.slash(world.channel, "privacy forget")).response, "forget")


async def test_a_challenge_respects_pings(world):
    await world.challenge()
    assert world.pinged("challenges") == [world.bob.id]
    await world.carol.slash(world.channel, "settings", pings=False)
    await world.challenge(world.alice, world.carol)
    assert world.pinged("challenges") == []


async def test_a_blocked_challenge_looks_like_any_other_and_reaches_nobody(world):
    def look(card):
        return re.sub(r"<.*?>", "", card.content), labels(card)

    usual = look(await world.challenge(world.alice, world.carol))
    await block(world, world.bob, world.alice)
    card = await world.challenge()
    assert look(card) == usual
    assert world.pinged("challenges") == []
    assert "Against Bob" in private(await world.alice.slash(world.channel, "games"))
    assert "no games going" in private(await world.bob.slash(world.channel, "games"))
    assert "You have blocked" in private(await tap(world.bob, card, "accept"))

    await world.bob.slash(world.channel, "unblock", player=world.alice)
    assert has((await tap(world.bob, card, "accept")).response, "place")


async def test_an_open_challenge_is_refused_in_the_words_used_for_a_busy_player(world, monkeypatch):
    await block(world, world.bob, world.alice)
    card = (await world.bob.slash(world.channel, "challenge")).response
    refusal = private(await tap(world.alice, card, "accept"))
    await world.accepted(world.bob, world.dave)
    monkeypatch.setattr(lobby, "GAMES", 1)
    assert private(await tap(world.carol, card, "accept")) == refusal
    assert "block" not in refusal


async def test_waiting_challenges_and_rematches_are_covered(world):
    last = await world.finished()
    offer = (await tap(world.bob, last, "rematch")).response
    await block(world, world.bob, world.alice)
    assert "withdrew" in world.fresh(offer).content
    assert "You have blocked" in private(await tap(world.bob, last, "rematch"))
    assert has((await tap(world.alice, last, "rematch")).response, "accept")
    assert world.pinged("to a rematch") == []

    await world.challenge(world.carol, world.bob)
    await block(world, world.bob, world.carol)
    assert "no games going" in private(await world.bob.slash(world.channel, "games"))


async def test_a_block_outlasts_the_blocked_persons_erasure_but_not_the_blockers(world):
    await block(world, world.bob, world.alice)
    await block(world, world.bob, world.carol)
    await forget(world, world.alice)
    assert columns_holding(world, world.alice.id) == set()
    await world.challenge()
    assert world.pinged("challenges") == []

    listed = (await world.bob.slash(world.channel, "unblock")).response
    assert "1 person" in listed.content
    assert "Carol" in words(listed)
    export = (await world.bob.slash(world.channel, "privacy export")).response.attachments[0]
    blocks = json.loads(await export.read())["blocks"]
    assert blocks == [
        {"user_id": None, "name": None},
        {"user_id": str(world.carol.id), "name": "Carol"},
    ]
    await tap(world.bob, listed, "unblock-forgotten")
    assert "Against Alice" in private(await world.bob.slash(world.channel, "games"))
    await forget(world, world.bob)
    assert world.sql("SELECT * FROM blocks") == []


async def test_blocks_are_bounded_and_only_of_other_people(world, monkeypatch):
    monkeypatch.setattr(service, "MOST_BLOCKS", 1)
    assert "nobody" in private(await world.bob.slash(world.channel, "block"))
    assert "yourself" in await block(world, world.bob, world.bob)
    assert "Bots" in await block(world, world.bob, world.bot_member())
    for _ in range(2):
        assert "won't tell" in await block(world, world.bob, world.alice)
    assert "limit" in await block(world, world.bob, world.carol)
    assert "haven't" in private(await world.bob.slash(world.channel, "unblock", player=world.carol))
