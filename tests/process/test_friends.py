"""The real process, in a DM between friends."""

from tests.support import payloads
from tests.support.controls import on_turn
from tests.support.loopback import EPHEMERAL

CHAT = payloads.FRIENDS_CHATS[0]


async def test_a_game_outlives_its_tokens_and_a_kill_by_first_replies_alone(host, discord):
    discord.private_follow_ups = True
    await host.start()
    card = await discord.ask(discord.slash(1, "challenge", CHAT, rules="quick"))
    accepted = await discord.ask(discord.press(2, card, "accept"))
    for player in (1, 2):
        panel = await discord.ask(discord.press(player, accepted, "place"))
        assert panel["flags"] & EPHEMERAL
        board = await discord.ask(discord.press(player, panel, "ready"))
    for turn in range(3):
        await discord.until(lambda: not host.sql("SELECT 1 FROM outbox"))
        discord.minutes_passed += 20
        if turn == 1:
            await host.stop()
            await host.start()
        player = on_turn(board)
        opened = await discord.ask(discord.press(player, board, "row", turn))
        board = await discord.ask(discord.press(player, opened, "shoot"))
        assert not board["flags"] & EPHEMERAL
    assert host.moves() == ["A1", "B1", "C1"]


async def test_without_user_installs_the_commands_are_for_servers_and_doctor_says_how(
    host, discord
):
    for is_on in (False, True):
        discord.application, discord.commands = payloads.application(user_installs=is_on), []
        await host.start()
        commands = {each["name"]: each for each in await discord.until(lambda: discord.commands)}
        assert commands["challenge"]["integration_types"] == [0, 1][: 1 + is_on]
        assert (2 in commands["challenge"]["contexts"]) is is_on
        assert commands["server"]["integration_types"] == [0]
        assert ("Add me" in (await discord.ask(discord.slash(1, "help")))["content"]) is is_on
        assert ("tick User Install" in (await host.command("doctor"))[1]) is not is_on
        await host.stop()
