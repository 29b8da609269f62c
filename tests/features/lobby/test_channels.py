"""Places where a game could not be played, or needs something more of the bot."""

import discord
from simcord import ChannelHandle

from tests.support.world import private, public


async def test_commands_installed_without_the_bot_give_the_invite_link(world, monkeypatch):
    monkeypatch.setattr(world.env.bot, "get_guild", lambda _: None)
    refusal = private(await world.alice.slash(world.channel, "challenge"))
    assert "oauth2/authorize" in refusal
    assert "scope=bot" in refusal


async def test_a_private_thread_needs_the_bot_in_it(world):
    channel = world.channel_without(manage_threads=False)
    backend = world.env.backend
    created = backend.create_thread(channel.id, "secret", world.alice.id, type=12)
    backend.add_thread_member(created.id, world.alice.id)
    thread = ChannelHandle(world.env, world.guild, created)
    assert "private thread" in private(await world.alice.slash(thread, "challenge"))
    backend.add_thread_member(thread.id, backend.bot_user.id)
    public(await world.alice.slash(thread, "challenge"))


async def test_both_players_are_added_to_their_thread(world):
    await world.accepted(thread=True)
    [thread] = world.channel.threads
    members = world.env.backend.get_thread(thread.id).thread_members
    assert {world.alice.id, world.bob.id} <= members.keys()


async def test_a_thread_in_an_announcement_channel_is_of_that_kind(world):
    # SimCord has no such threads, so only the request can be checked.
    world.env.inject_error("POST", "/channels/*/threads", status=403)
    await world.accepted(channel=world.guild.create_news_channel("news"), thread=True)
    [made] = [r.json for r in world.env.http_requests if r.path.endswith("/threads")]
    assert made["type"] == discord.ChannelType.news_thread.value


async def test_slow_mode_rules_out_a_live_game_unless_it_has_a_thread(world):
    world.env.backend.edit_channel(world.channel.id, {"rate_limit_per_user": 600})
    await world.env.settle()
    assert "Slow mode" in private(await world.alice.slash(world.channel, "challenge", pace="live"))
    await world.challenge(world.carol, world.dave)
    await world.accepted(pace="live", thread=True)
    [made] = [r.json for r in world.env.http_requests if r.path.endswith("/threads")]
    assert made["rate_limit_per_user"] == 0


async def test_an_opponent_must_be_in_the_server(world):
    stranger = world.env.create_user("Stranger")
    refusal = private(await world.alice.slash(world.channel, "challenge", opponent=stranger))
    assert "in this server" in refusal
