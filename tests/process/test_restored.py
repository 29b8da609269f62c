"""What players find after a restore."""

import signal
import time
from contextlib import asynccontextmanager
from random import Random

from tests.support.controls import has, on_turn
from tests.support.friends import start_among_friends
from tests.support.partying import pick, start_party
from tests.support.payloads import CHANNEL_ID, DM_OFFSET, FRIENDS_CHATS

NOTICE = "is back where it stood"


@asynccontextmanager
async def undone(host):
    """Whatever is played inside it."""
    await delivered(host)
    await host.command("backup", copy := host.folder / "copy.db")
    yield
    await delivered(host)
    await host.stop(signal.SIGTERM)
    assert (await host.command("restore", copy))[0] == 0
    await host.start()
    await host.discord.sees(NOTICE)
    await delivered(host)
    assert "ERROR" not in host.log.read_text()


async def delivered(host):
    await host.discord.until(lambda: not host.sql("SELECT 1 FROM outbox"))


async def test_a_channel_is_told_once_and_each_duel_shows_its_true_turn(host, discord):
    await host.start()
    first, second = await host.game()
    await host.game(3, 4)
    await host.fire(first, "J1")
    async with undone(host):
        await host.fire(second, "J1")
        old = discord.live(await discord.ask(host.shot(first, "J2")))
    board = discord.seen(f"fires at J1: Miss.\n<@{second}>, your turn")[-1]
    assert int(board["id"]) > int(discord.seen(NOTICE)[0]["id"])
    assert "has been replaced" in (await discord.ask(discord.press(second, old, "row")))["content"]
    await discord.until(lambda: not old["components"])
    assert "Miss" in await host.fire(second, "J4")

    await host.stop(signal.SIGTERM)
    await host.start()
    await host.fire(first, "J5")
    assert len(discord.seen(NOTICE)) == 1


async def test_a_game_that_had_not_started_asks_again_for_the_missing_fleet(host, discord):
    await host.start()
    one, another = await host.placed(1, 2)
    await discord.ask(one)
    async with undone(host):
        await discord.ask(another)
        board = await discord.sees("coin toss")
    assert has(await discord.ask(discord.press(2, board, "row")), "place")
    assert any(has(card, "place") for card in discord.seen("Player1"))
    await discord.ask(discord.press(2, discord.seen("Your fleet", 2 + DM_OFFSET)[-1], "ready"))
    await discord.until(lambda: len(discord.seen("coin toss")) == 2)


async def test_the_time_to_place_a_fleet_starts_again(host, discord):
    await host.start()
    await host.placed(1, 2, pace="live")
    host.sql("UPDATE matches SET deadline = deadline - 800")
    async with undone(host):
        pass
    assert host.sql("SELECT deadline FROM matches")[0][0] > time.time() + 700


async def test_friends_hear_of_it_on_the_true_board_at_their_next_tap(host, discord):
    await host.start()
    await host.game(3, 4)
    board = await start_among_friends(discord)
    first = on_turn(board)
    async with undone(host):
        opened = await discord.ask(discord.press(first, board, "row", -1))
        board = await discord.ask(discord.press(first, opened, "shoot", -1))
    anew = await discord.ask(discord.press(on_turn(board), board, "row"))
    assert (anew["flags"], on_turn(anew)) == (0, first)
    assert "restored a backup" in anew["content"]
    assert has(await discord.ask(discord.press(first, anew, "row")), "shoot")


async def test_a_game_among_friends_that_had_ended_comes_back_with_its_board(host, discord):
    await host.start()
    await host.game(3, 4)
    first = on_turn(await start_among_friends(discord))
    async with undone(host):
        question = await discord.ask(discord.slash(1, "resign", FRIENDS_CHATS[0]))
        ending = await discord.ask(discord.press(1, question, "resign"))
    anew = await discord.ask(discord.press(2, ending, "rematch"))
    assert (anew["flags"], on_turn(anew)) == (0, first)
    assert "restored a backup" in anew["content"]


async def test_a_party_among_friends_says_so_for_two_rounds(host, discord):
    await host.start()
    await host.game(3, 4)
    panels, rng = await start_party(discord, (1, 5, 6), FRIENDS_CHATS[0]), Random(1)
    async with undone(host):
        pass
    told = []
    for _ in range(3):
        for user, panel in panels.items():
            panels[user] = discord.live(await discord.ask(discord.press(user, panel, "party-aim")))
        told.append({"restored a backup" in str(it["embeds"]) for it in panels.values()})
        for user, panel in panels.items():
            await pick(discord, user, panel, rng)
    assert told == [{True}, {True}, {False}]


async def test_a_friend_whose_acceptance_is_undone_is_told_why(host, discord):
    await host.start()
    card = await discord.ask(discord.slash(1, "challenge", FRIENDS_CHATS[0]))
    await discord.ask(discord.slash(3, "challenge"))
    async with undone(host):
        accepted = await discord.ask(discord.press(2, card, "accept"))
    assert NOTICE in (await discord.ask(discord.press(2, accepted, "place")))["content"]
    await discord.until(lambda: "can't find that game" in discord.messages[-1]["content"])


async def test_an_ending_that_is_undone_starts_no_rematch(host, discord):
    await host.start()
    await host.game()
    async with undone(host):
        await discord.ask(discord.press(1, await discord.ask(discord.slash(1, "resign")), "resign"))
        wrap_up = await discord.sees(", game 1")
    assert "still going" in (await discord.ask(discord.press(1, wrap_up, "rematch")))["content"]


async def test_a_party_is_posted_below_the_notice(host, discord):
    await host.start()
    await start_party(discord, range(1, 4), CHANNEL_ID)
    async with undone(host):
        pass
    board = discord.seen("Player1")[-1]
    assert has(board, "party-aim")
    [notice], [call] = discord.seen(NOTICE), discord.seen("is open")
    assert int(notice["id"]) < int(board["id"]) < int(call["id"])


async def test_a_tournaments_card_drops_whoever_joined_since(host, discord):
    await host.start()
    card = discord.live(await discord.ask(discord.slash(1, "tournament create", format="arena")))
    async with undone(host):
        await discord.ask(discord.press(2, card, "tournament-join"))
        await discord.sees("Player2")
    assert "Player2" not in card["content"]


async def test_a_damaged_tournament_does_not_keep_the_rest_from_being_told(host, discord):
    await host.start()
    await discord.ask(discord.slash(1, "tournament create", format="arena"))
    await discord.ask(discord.slash(2, "tournament create", elsewhere := 777, format="arena"))
    first, _ = await host.game()
    await host.stop(signal.SIGTERM)
    host.sql("UPDATE tournaments SET rules = '{' WHERE channel_id = ?", CHANNEL_ID)
    await host.command("backup", copy := host.folder / "copy.db")
    await host.command("restore", copy)
    await host.start()
    await discord.sees(NOTICE)
    await discord.sees(NOTICE, elsewhere)
    assert "Miss" in await host.fire(first, "J1")
    assert "Could not tell of the restore" in host.log.read_text()
