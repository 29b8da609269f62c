import logging
import re

import pytest

from bot.chat.post import Button, Post
from bot.chat.rates import COMMANDS
from bot.cli.logs import _Discreet
from bot.game.engine import Game
from cogs.placing import UNREADABLE_DMS
from tests.support.controls import has, on_turn, tap, tap_square
from tests.support.fleets import TYPED
from tests.support.world import private, public


def block_posts(world, channel, **fault):
    world.env.inject_error("POST", f"/channels/{channel.id}/messages", **fault)


async def test_a_shot_whose_reply_and_post_both_fail_is_told_with_the_next(world):
    first, second = await world.start()
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    block_posts(world, world.channel, status=500)
    await world.fire(first, "A1")
    assert "fires at" not in world.posts()[-1].content
    assert "fires at A1: Hit!" in public(await world.fire(second, "J1"))

    await world.env.advance_time(30)
    assert "fires at J1" in world.posts()[-1].content
    assert world.sql("SELECT * FROM outbox") == []


async def test_a_deleted_card_stops_nothing(world):
    card = await world.accepted()
    world.env.backend.delete_message(card.channel_id, card.id)
    for player in (world.alice, world.bob):
        await world.send_fleet(player, TYPED["classic"])
    assert "coin toss" in world.posts()[-1].content
    assert world.sql("SELECT * FROM outbox") == []


@pytest.mark.parametrize("thread", [False, True])
async def test_a_deleted_channel_or_thread_closes_its_games_and_says_so(world, thread):
    await world.accepted(thread=thread)
    world.env.backend.delete_channel((world.channel.threads[0] if thread else world.channel).id)
    await world.env.settle()
    assert "closed with no winner" in world.dms(world.bob)[-1].content
    assert world.sql("SELECT ending, winner FROM matches") == [("channel-gone", None)]


async def test_a_channel_deleted_while_the_bot_was_down_is_noticed_at_the_next_post(world):
    await world.start(pace="live")
    block_posts(world, world.channel, status=404, code=10003, times=None)
    await world.env.advance_time(260)
    assert "channel was deleted" in world.dms(world.alice)[-1].content


@pytest.mark.parametrize(
    ("status", "code"),
    [(403, 50013), (403, 50001), (400, 50083), (403, 160005)],
    ids=["permission taken away", "no access", "archived thread", "locked thread"],
)
async def test_where_the_bot_cannot_post_play_goes_on_by_dm_and_catches_up(world, status, code):
    await world.accepted()
    block_posts(world, world.channel, status=status, code=code, times=2)
    for player in (world.alice, world.bob):
        await world.send_fleet(player, TYPED["classic"])
    start = world.dms(world.alice)[-1]
    assert "I can't post in" in start.content
    first = world.alice if on_turn(start) == world.alice.id else world.bob

    await tap_square(first.user, world.dms(first)[-1], "A1")
    assert "fires at A1: Hit!" in world.dms(world.bob)[-1].content

    await world.env.advance_time(30)
    assert "coin toss" in world.posts()[-1].content
    assert "fires at A1: Hit!" in world.posts()[-1].content


async def test_without_permission_to_post_an_ending_goes_out_as_replies(world):
    first, _ = await world.start()
    block_posts(world, world.channel, status=403, code=50013, times=None)
    await world.resign(first)
    assert has(world.posts()[-1], "rematch")


@pytest.mark.parametrize("gone", ["the bot", "a player"])
async def test_after_leaving_the_server_a_game_can_be_ended_from_a_dm(world, gone):
    first, second = await world.start()
    if gone == "the bot":
        world.env.backend.remove_guild(world.guild.id)
        block_posts(world, world.channel, status=403, code=50001, times=None)
    else:
        world.guild.remove_member(first)
    await world.env.settle()

    question = (await first.user.slash("resign")).response
    await tap(first.user, question, "resign")
    assert world.sql("SELECT ending FROM matches") == [("resigned",)]
    told = world.dms(second) if gone == "the bot" else world.posts()
    assert any(f"{second.name} wins!" in message.content for message in told)


async def test_an_unexpected_error_gets_an_apology_and_a_log_entry_with_no_secret(
    world, monkeypatch, caplog
):
    first, _ = await world.start()

    def broken(game, squares):
        raise KeyError(TYPED["classic"])

    with monkeypatch.context() as patch:
        patch.setattr(Game, "fire", broken)
        assert "Sorry" in private(await world.fire(first, "A1"))
    [record] = [record for record in caplog.records if record.levelno == logging.ERROR]
    entry = _Discreet("token").format(record)
    assert "KeyError" in entry
    assert "A1-A5" not in entry
    caplog.clear()
    public(await world.fire(first, "A1"))


async def test_a_flood_is_refused_but_never_a_move_or_a_placement(world):
    first, _ = await world.start()
    await world.accepted(world.carol, world.dave)
    for _ in range(COMMANDS.most):
        await first.slash(world.channel, "help")
    assert "a lot at once" in private(await first.slash(world.channel, "help"))
    assert "How to play" in private(await world.dave.slash(world.channel, "help"))
    public(await world.fire(first, "A1"))

    for _ in range(UNREADABLE_DMS.most + 5):
        await world.carol.send_dm("hello?")
    _, *answers = world.dms(world.carol)
    assert len(answers) == UNREADABLE_DMS.most + 1
    assert "a lot at once" in answers[-1].content
    await world.carol.send_dm("Carrier J1-J5")
    assert "Carrier J1-J5" in world.dms(world.carol)[-1].content

    await world.env.advance_time(61)
    assert "How to play" in private(await first.slash(world.channel, "help"))


async def test_no_clock_runs_on_a_player_whom_discord_failed_to_tell(world):
    first, _ = await world.start(pace="live")
    world.env.inject_error("POST", "/interactions/*", status=503)
    block_posts(world, world.channel, status=503, times=7)
    await world.fire(first, "A1")
    await world.env.advance_time(660)
    assert "fires at A1" in world.posts()[-1].content
    assert not has((await first.slash(world.channel, "board")).response, "claim")


async def test_the_dm_copy_goes_once_even_after_a_passing_failure(world):
    await world.accepted()
    block_posts(world, world.channel, status=500)
    block_posts(world, world.channel, status=403, code=50013, times=None)
    for player in (world.alice, world.bob):
        await world.send_fleet(player, TYPED["classic"])
    await world.env.advance_time(40)
    assert sum("coin toss" in message.content for message in world.dms(world.bob)) == 1


async def test_an_ending_that_finds_its_channel_gone_is_told_by_dm(world):
    first, second = await world.start()
    block_posts(world, world.channel, status=404, code=10003, times=None)
    question = (await first.user.slash("resign")).response
    await tap(first.user, question, "resign")
    assert f"{second.name} wins!" in world.dms(second)[-1].content


async def test_dms_opened_too_fast_are_tried_again(world):
    world.env.inject_error("POST", "/users/@me/channels", status=400, code=40003)
    await world.accepted()
    await world.env.advance_time(15)
    assert len(world.dms(world.alice)) == len(world.dms(world.bob)) == 1


async def test_a_player_who_was_never_told_of_their_turn_cannot_lose_on_time(world):
    first, second = await world.start(pace="live")
    block_posts(world, world.channel, status=403, code=50013, times=None)
    block_posts(world, second.user.dm_channel, status=403, code=50007, times=None)
    await first.user.slash("fire", square="A1")
    await world.env.advance_time(400)
    assert not has((await first.user.slash("board")).response, "claim")

    world.env.backend.faults.clear()
    while "fires at A1" not in world.posts()[-1].content:
        await world.env.advance_time(20)
    shown = int(re.search(r"<t:(\d+):R>", world.posts()[-1].content)[1])
    assert 280 <= shown - world.now() <= 300
    await world.env.advance_time(275)
    assert not has((await first.user.slash("board")).response, "claim")
    await world.env.advance_time(30)
    assert has((await first.user.slash("board")).response, "claim")


async def test_a_copy_by_dm_starts_the_clock(world):
    first, _ = await world.start(pace="live")
    block_posts(world, world.channel, status=403, code=50013, times=None)
    await first.user.slash("fire", square="A1")
    await world.env.advance_time(320)
    assert has((await first.user.slash("board")).response, "claim")


async def test_a_button_that_the_bot_does_not_know_leads_back_to_the_game(world):
    channel = world.env.bot.get_channel(world.channel.id)
    old = await channel.send(**Post("Old", [[Button("Go", "gone:1:2")]]).fields())
    assert "`/games`" in private(await tap(world.alice, world.fresh(old), "gone"))
