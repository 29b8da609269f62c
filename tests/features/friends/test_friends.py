"""Games in a chat that the bot is not in. Alice has the app, and the others have only buttons.

The simulation fails any call with the bot's token there, and any secret in a shared message.
"""

import pytest

from bot.core.time import DAY, HOUR, MINUTE
from bot.game.rules import RULE_SETS
from tests.simulation.friends import duel, fire, on_turn_first, place
from tests.simulation.script import SHIPS, WATER, scripted
from tests.support.fleets import ship_squares, water_squares


@pytest.mark.parametrize("kind", range(3))
def test_a_whole_game_with_days_between_turns_and_a_restart_before_each(kind):
    @scripted()
    async def story(it):
        chat = it.chats[kind]
        board, first, second = await duel(it, chat)
        for player, rival in ((first, second), (second, first)):
            await it.tap(player, board, "row", WATER[0][0])
            await it.world.restart(HOUR)
            await it.wait(5 * DAY)
            old, board = board, await fire(it, player, board, WATER[:1])
            assert (board.viewer, board.pings) == (None, (rival.user.id,))
            assert "Turn ends" not in board.content
        copy = await it.tap(first, old, "shoot")
        assert (copy.viewer, it.has(copy, "row")) == (first.user, True)

        ending = await fire(it, first, board, SHIPS)
        assert f"Score so far: Alice {int(first is it.alice)}" in ending.content
        review = await it.tap(first, ending, "review")
        await it.wait(2)
        assert (review.viewer, "shots" in review.content) == (first.user, True)
        assert "rematch" in (await it.tap(it.bob, ending, "rematch")).content
        assert it.sql("SELECT count(*) FROM ratings") == [(0,)]
        assert not any(each.user.dm.messages for each in it.people)

        assert "Alice** in this chat\nGames: 1" in (await it.type(it.alice, "/stats", chat)).content
        for elsewhere in (it.room, it.chats[kind - 1]):
            assert "No finished" in (await it.type(it.alice, "/stats", elsewhere)).content

    story()


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_rule_set_by_buttons_alone(name):
    @scripted()
    async def story(it):
        board, *players = await duel(it, it.chats[0], name)
        rules = RULE_SETS[name]
        aims = [ship_squares(rules) + water_squares(rules), water_squares(rules)]
        while not it.has(board, "rematch"):
            player = on_turn_first(it, board)[0]
            [match] = it.world.watcher.records.open_matches()
            due, theirs = (
                it.world.watcher.records.game(match).public.shots_due,
                players.index(player),
            )
            board = await fire(it, player, board, [str(aims[theirs].pop(0)) for _ in range(due)])
            assert board.viewer is None
        assert f"{players[0].user.name} wins" in board.content

    story()


@scripted()
async def test_a_plan_a_truce_and_a_resignation_reach_the_chat_in_the_first_reply(it):
    board, first, second = await duel(it, chat := it.chats[0])
    await it.tap_square(second, await it.tap(second, board, "plan"), WATER[5])
    board = await fire(it, first, board, WATER[:1])
    assert f"{second.user.name} fires at {WATER[5]}" in board.content

    async def asked_to_resign():
        return await it.tap(it.bob, await it.tap(it.bob, board, "my-ocean"), "ask-resign")

    offer = await it.tap(it.bob, question := await asked_to_resign(), "offer-truce")
    assert (offer.pings, question.content) == ((it.alice.user.id,), "I've asked them.")
    ending = await it.tap(it.bob, await asked_to_resign(), "resign")
    assert (ending is it.posts(chat)[-1], "Bob resigns" in ending.content) == (True, True)


@scripted()
async def test_the_computer_plays_there(it):
    card = await it.type(it.alice, "/challenge", it.chats[0], rules="quick", level="easy")
    board = await fire(it, it.alice, await place(it, it.alice, card), WATER[:1])
    assert (board.viewer, "Computer fires" in board.content) == (None, True)


@scripted()
async def test_the_friend_changes_settings_exports_and_is_forgotten_by_buttons(it):
    board, *_ = await duel(it, it.chats[0])
    settings = await it.tap(it.bob, await it.tap(it.bob, board, "menu"), "settings")
    await it.tap(it.bob, settings, "settings", "Use plain text")
    assert "Polski" in (await it.pick(it.bob, settings, "set-language", "Polski")).content

    data = await it.tap(it.bob, await it.tap(it.bob, board, "menu"), "privacy-policy")
    assert (await it.tap(it.bob, data, "export")).viewer is it.bob.user
    await it.tap(it.bob, await it.tap(it.bob, data, "ask-forget"), "forget")
    assert it.sql("SELECT user_id FROM seats WHERE user_id") == [(it.alice.user.id,)]
    assert it.sql("SELECT ending FROM matches") == [("resigned",)]


@pytest.mark.parametrize(
    ("command", "options"), [("/challenge", {}), ("/challenge", {"level": "easy"}), ("/party", {})]
)
def test_a_reply_that_discord_makes_private_is_explained_and_begins_nothing(command, options):
    @scripted()
    async def story(it):
        it.chats[2].hides_replies = True
        told = await it.type(it.alice, command, it.chats[2], **options)
        assert ("to you alone" in told.content, told.controls) == (True, [])
        assert "no games going" in (await it.type(it.alice, "/games")).content

    story()


@scripted()
async def test_a_first_board_that_discord_hid_is_reached_from_the_old_buttons(it):
    card = await it.type(it.alice, "/challenge", chat := it.chats[2], rules="quick")
    accepted = await it.tap(it.bob, card, "accept")
    await place(it, it.alice, accepted)
    panel = await it.tap(it.bob, accepted, "place")
    it.world.weather.flag(chat, "hides_replies", (2,), on_the_wire=True)
    assert "still counts" in (await it.tap(it.bob, panel, "ready")).content
    await it.wait(3)
    board = await it.tap(it.bob, accepted, "place")
    assert (board.viewer, it.has(board, "row")) == (None, True)


@scripted()
async def test_it_is_played_only_in_its_chat_and_closes_in_silence(it):
    board, *_ = await duel(it, chat := it.chats[0])
    assert "its own chat" in (await it.fire(it.alice, ["A1"], it.alice.user.dm)).content
    assert not it.has(await it.type(it.alice, "/resign", it.alice.user.dm), "offer-truce")
    before = len(chat.messages)
    await it.wait(16 * DAY)
    assert (it.sql("SELECT ending FROM matches"), len(chat.messages)) == ([("abandoned",)], before)
    assert "two weeks" in (await it.tap(it.bob, board, "row")).content


@scripted()
async def test_what_needs_a_server_says_so(it):
    for chat in it.chats:
        for command, options in (
            *((name, {}) for name in ("/watch", "/leaderboard", "/tournament create")),
            ("/challenge", {"pace": "blitz"}),
        ):
            answer = await it.type(it.alice, command, chat, **options)
            assert (answer.viewer, "server" in answer.content) == (it.alice.user, True)
        assert (await it.type(it.alice, "/daily", chat)).viewer is it.alice.user
    assert "integration_type=1" in (await it.type(it.alice, "/help")).content


@scripted()
async def test_in_a_group_any_tap_closes_a_round_that_is_overdue(it):
    chat, guests = it.chats[1], it.people[:3]
    card = await it.type(it.alice, "/party", chat)
    for person in guests[1:]:
        await it.tap(person, card, "party-join")
    await it.tap(it.bob, card, "party-start")
    await it.wait(2)
    await it.world.restart(0)
    await it.wait(2 * MINUTE)
    assert it.sql("SELECT rounds FROM parties") == [("",)]
    board = await it.tap(it.carol, card, "party-aim", "Aim")
    assert (board.viewer, "Round 2" in board.words) == (None, True)

    while not it.has(board, "party-again"):
        for person in guests:
            panel = await it.tap(person, board, "party-aim", "Aim")
            for action in ("party-aim", "party-pick")[it.has(panel, "party-pick") :]:
                if usable := [
                    c for c in panel.controls if action in c["custom_id"] and not c.get("disabled")
                ]:
                    await it.answered(person.tap(panel, usable[0]))
            await it.wait(2)
            if it.has(board, "party-again"):
                break
    assert "🥇" in board.words


async def party_after_a_restart(it, chat):
    card = await it.type(it.alice, "/party", chat)
    for person in (it.bob, it.carol):
        await it.tap(person, card, "party-join")
    await it.tap(it.bob, card, "party-start")
    await it.wait(2)
    await it.world.restart(0)
    await it.wait(5)
    return card


@scripted()
async def test_after_a_restart_a_round_closes_by_itself_once_someone_has_picked(it):
    card = await party_after_a_restart(it, chat := it.chats[1])
    panel = await it.tap(it.alice, card, "party-aim", "A")
    await it.answered(it.alice.tap(panel, next(c for c in panel.controls if not c.get("disabled"))))
    await it.wait(40)
    assert "Round 2" in panel.words
    await it.type(it.alice, "/watch", chat)
    assert not it.ever_posted("of the party is open")


@scripted()
async def test_after_a_restart_asking_for_the_party_shows_the_chat_its_board(it):
    card = await party_after_a_restart(it, chat := it.chats[1])
    board = await it.type(it.alice, "/party", chat)
    assert (board.viewer, board is card, "Round 1" in board.words) == (None, False, True)


@pytest.mark.parametrize("kind", [1, 2], ids=["group DM", "server without the bot"])
def test_a_refusal_points_to_no_command_that_needs_a_server(kind):
    @scripted()
    async def story(it):
        no_game = await it.fire(it.alice, WATER[:1], chat := it.chats[kind])
        board, _, _ = await duel(it, chat)
        onlooker = await it.tap(it.carol, board, "row")
        for refusal in (no_game, onlooker):
            assert "`/challenge`" in refusal.content
            assert "`/watch`" not in refusal.content
        assert "`/watch`" in (await it.fire(it.dave, WATER[:1])).content

    story()
