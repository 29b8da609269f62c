import json
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.core.time import MINUTE
from bot.game.rules import RULE_SETS
from tests.features.cards.test_cards import CSV, offered, sink_destroyer
from tests.features.privacy.test_privacy import columns_holding
from tests.features.tournaments.test_tournaments import started
from tests.support.controls import has, ids, tap
from tests.support.world import private, public, words


async def ask(world, manager, command, **options):
    result = await manager.slash(world.channel, command, **options)
    private(result)
    return result.response


async def confirmed(world, manager, command, action, **options):
    await tap(manager, await ask(world, manager, command, **options), action)


async def quick_win(world, winner, loser):
    players = await world.start(winner, loser, rules="quick")
    await world.play_out(winner, players, RULE_SETS["quick"])


async def leaderboard(world, **options):
    return public(await world.dave.slash(world.channel, "leaderboard", **options))


def said(world, text):
    return sum(text in post.content for post in world.posts())


async def test_a_challenge_takes_the_servers_defaults_unless_it_chooses(world, manager):
    usual = await world.challenge(world.carol, world.dave, rules="quick", pace="live")
    shown = await ask(world, manager, "server settings", rules="quick", pace="live", threads=True)
    assert all(each in shown.content for each in ("`quick`", "5 minutes", "its own thread"))
    card = await world.challenge()
    assert card.content.splitlines()[1:-1] == usual.content.splitlines()[1:-1]
    await tap(world.bob, card, "accept")
    [thread] = world.channel.threads

    await world.accepted(world.carol, world.dave, thread)
    chosen = await world.accepted(world.alice, world.carol, pace="slow", thread=False)
    assert "3 days" in chosen.content
    assert has(world.fresh(chosen), "place")
    assert len(world.channel.threads) == 1
    assert world.sql("SELECT count(*) FROM matches WHERE stage = 'placing'") == [(3,)]


async def test_a_default_of_threads_gives_way_if_discord_refuses_one(world, manager):
    await ask(world, manager, "server settings", threads=True)
    world.env.inject_error("POST", "/channels/*/threads", status=403)
    assert has(world.fresh(await world.accepted()), "place")


async def test_ending_a_game_asks_checks_again_and_happens_once(world, manager):
    await world.start()
    [choice] = await manager.autocomplete(world.channel, "server end", "game", "ali")
    assert (choice["name"], choice["value"]) == ("Game 1: Alice vs Bob", 1)
    first, second, third = [await ask(world, manager, "server end", game=1) for _ in range(3)]
    await tap(manager, first, "server-end")
    await tap(manager, second, "server-end")
    assert "already over" in world.sent()[-1]["content"]
    assert said(world, f"<@{manager.id}> closed game 1") == 1
    assert said(world, "A moderator closed the game")
    assert world.pinged("closed game 1") == []
    assert "no games going" in private(await world.alice.slash(world.channel, "games"))

    world.env.backend.edit_member(world.guild.id, manager.id, {"role_ids": []})
    await world.env.settle()
    assert "Manage Server" in private(await tap(manager, third, "server-end"))


async def test_an_open_challenge_is_closed_but_not_another_servers(world, manager):
    card = (await world.alice.slash(world.channel, "challenge")).response
    await confirmed(world, manager, "server end", "server-end", game=1)
    assert "vs **anyone**" in world.fresh(card).content
    assert not world.fresh(card).components
    await world.alice.user.slash("challenge", level="easy")
    assert "not in this server" in (await ask(world, manager, "server end", game=2)).content


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE matches SET rules = '{'",
        "UPDATE matches SET pace = 'x', stage = 'x', awaiting = 'x'",
        "UPDATE seats SET fleet = 'Z9'",
        "UPDATE moves SET squares = 'Z99'",
        "DELETE FROM seats WHERE side = 1",
    ],
)
async def test_a_damaged_game_can_be_closed(world, manager, caplog, damage):
    first, _ = await world.start(pace="live")
    await world.fire(first, "A1")
    world.sql(damage)
    await world.restart()
    await world.env.advance_time(6 * MINUTE)
    caplog.clear()
    assert await manager.autocomplete(world.channel, "server end", "game", "1")
    question = await ask(world, manager, "server end", game=1)
    assert "damaged" in question.content
    await tap(manager, question, "server-end")
    await world.env.advance_time(10)
    assert said(world, "A moderator closed the game")
    assert not any(has(post, "row") for post in world.posts())
    assert world.sql("SELECT * FROM outbox") == world.sql("SELECT * FROM timers") == []
    export = (await world.alice.slash(world.channel, "privacy export")).response.attachments[0]
    assert json.loads(await export.read())["games"][0]["ending"] == "by-moderator"


async def test_a_knockout_goes_on_when_its_damaged_game_is_closed(world, manager):
    await started(world, [world.alice, world.bob, world.carol], format="knockout")
    world.sql("UPDATE matches SET rules = '{'")
    await confirmed(world, manager, "server end", "server-end", game=1)
    await world.env.advance_time(MINUTE)
    assert world.sql("SELECT number FROM matches WHERE ending IS NULL") == [(2,)]


async def test_equal_ratings_share_a_place_and_a_void_takes_games_out(world, manager):
    await quick_win(world, world.alice, world.bob)
    await quick_win(world, world.carol, world.dave)
    board = await leaderboard(world)
    assert (board.count("🥇"), board.count("🥈"), board.count("🥉")) == (2, 0, 2)
    await quick_win(world, world.alice, world.bob)
    assert "counted for less" in world.posts()[-1].content

    assert len(await manager.autocomplete(world.channel, "server void", "game", "")) == 3
    assert "either" in (await ask(world, manager, "server void")).content
    for question in [await ask(world, manager, "server void", game=1) for _ in range(2)]:
        await tap(manager, question, "server-void-game")
    assert said(world, f"<@{manager.id}> took game 1 out") == 1
    assert "Alice **1105?** · won 1" in await leaderboard(world)
    assert "1105" not in next(post for post in world.posts() if has(post, "rematch")).content

    question = await ask(world, manager, "server void", player=world.bob)
    assert "1 rated game " in question.content
    await quick_win(world, world.bob, world.carol)
    await tap(manager, question, "server-void-player")
    assert "worked out again" in question.content
    board = await leaderboard(world)
    assert "Alice" not in board
    assert "won 1, lost 0" in next(line for line in board.splitlines() if "Bob" in line)


async def test_a_new_season_keeps_the_old_leaderboard(world, manager):
    assert "no rated games" in (await ask(world, manager, "server season")).content
    await quick_win(world, world.alice, world.bob)
    for question in [await ask(world, manager, "server season") for _ in range(2)]:
        await tap(manager, question, "server-season")
    assert said(world, f"<@{manager.id}> started season") == 1
    assert "Nobody here has a rating" in await leaderboard(world)
    await quick_win(world, world.bob, world.alice)
    assert "Bob **1105?**" in await leaderboard(world)
    assert "Alice **1105?**" in await leaderboard(world, season=1)
    assert "not begun" in private(await world.bob.slash(world.channel, "leaderboard", season=3))


async def test_news_that_is_still_owed_keeps_no_forgotten_id(world, manager):
    await quick_win(world, world.alice, world.bob)
    question = await ask(world, manager, "server void", player=world.bob)
    for path in ("/channels/*/messages", "/webhooks/*"):
        world.env.inject_error("POST", path, status=403, code=50013, times=None)
    await tap(manager, question, "server-void-player")
    assert columns_holding(world, manager.id) == {"outbox.subject"}
    for person in (manager, world.bob):
        await confirmed(world, person, "privacy forget", "forget")
        assert columns_holding(world, person.id) == set()


async def test_a_sinking_in_nine_shots_is_rated(world):
    first, _ = await world.start(rules="quick", fire_again=True)
    for square in ["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1", "E2"]:
        await world.fire(first, square)
    assert "rating: 1105?" in world.posts()[-1].content


@pytest.mark.parametrize("removed_before", [False, True])
async def test_a_stopped_deck_is_not_seen_again(world, manager, removed_before):
    await manager.slash(world.channel, "deck add", name="ours", file=CSV)
    last = await world.finished(cards="ours")
    waiting = await world.challenge(world.carol, world.dave, cards="ours")
    first, second = await world.start(cards="ours")
    sinking = await sink_destroyer(world, first, second)
    assert "Hop" in words(sinking)
    assert offered(world, last)

    if removed_before:
        await confirmed(world, manager, "deck remove", "remove-deck", name="ours")
    question = await ask(world, manager, "deck remove", name="ours")
    [stop] = ids(question, "stop-leftover" if removed_before else "stop-deck")
    mark = len(world.sent())
    await manager.click(question, custom_id=stop)
    assert "deck" not in world.fresh(waiting).content
    assert has(world.fresh(waiting), "accept")
    assert not offered(world, last)
    assert not any("Hop" in words(post) for post in world.posts()[-2:])
    await second.slash(world.channel, "board")
    for theirs, square in zip(["J2", "J3", "J4"], ["E1", "E2", "E3"], strict=True):
        await world.fire(second, theirs)
        await world.fire(first, square)
    await world.resign(second)
    since = json.dumps(world.sent()[mark:])
    assert not any(card in since for card in ("Hop", "Sing", "Dance", "Juggle", "Bake"))


async def test_the_rules_and_the_sheet_follow_the_servers_default(world, manager):
    await manager.slash(world.channel, "server settings", rules="quick")
    assert "on a 7 by 7 ocean. Ships" in private(await world.bob.slash(world.channel, "rules"))
    sheet = (await world.bob.slash(world.channel, "sheet")).response.attachments[0]
    assert "Quick rules" in PdfReader(BytesIO(await sheet.read())).pages[0].extract_text()
