import discord

from tests.support.controls import tap
from tests.support.fleets import TYPED
from tests.support.world import private, words


async def test_watch_lists_the_games_that_the_asker_can_see(world):
    erin, frank, visitor = map(world.member, ("Erin", "Frank", "Visitor"))
    assert "No game" in private(await visitor.slash(world.channel, "watch"))
    first, _ = await world.start()
    await world.fire(first, "A1")
    await world.accepted(world.carol, world.dave, thread=True)
    for player in (world.carol, world.dave):
        await world.send_fleet(player, TYPED["classic"])
    hidden = {visitor: discord.PermissionOverwrite(view_channel=False)}
    await world.start(erin, frank, world.guild.create_text_channel("staff", overwrites=hidden))
    await tap(world.alice, await world.challenge(erin, world.alice), "decline")

    listed = words((await visitor.slash(world.channel, "watch")).response)
    assert f"/{world.channel.id}/{world.board().id}>" in listed
    assert f"{first.name} leads" in listed
    assert world.channel.threads[0].mention in listed
    assert "Erin" not in listed
    assert "Erin" in words((await world.bob.slash(world.channel, "watch")).response)
    assert "in a server that I'm in" in private(await visitor.user.slash("watch"))
