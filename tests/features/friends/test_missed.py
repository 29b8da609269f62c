"""Among friends, what missed its reply goes with the next one, whoever asks and however."""

from contextlib import asynccontextmanager

import pytest

from bot.core.time import HOUR, MINUTE
from tests.simulation.friends import duel, fire, place
from tests.simulation.script import SHIPS, WATER, scripted


@asynccontextmanager
async def unanswered(it):
    """Discord takes no reply to what is done inside it, and then the bot is restarted."""
    it.refuse(503, 20, lambda route, _: route[1] in ("interactions", "webhooks"))
    yield
    await it.wait(MINUTE)
    await it.world.restart(1)
    await it.wait(5)


@scripted()
async def test_a_board_that_missed_its_reply_comes_with_the_next_tap(it):
    board, first, second = await duel(it, it.chats[0])
    await it.wait(HOUR)
    await it.tap(first, board, "row", "G")
    async with unanswered(it):
        await it.tap(first, board, "shoot", "G7")
    anew = await it.tap(first, board, "shoot", "G7")
    assert ("fires at G7" in anew.content, anew.pings) == (True, (second.user.id,))
    assert it.sql("SELECT moves FROM matches") == [(1,)]


@scripted()
async def test_a_board_that_missed_its_reply_tells_the_shot_that_set_off_a_plan(it):
    board, first, second = await duel(it, it.chats[0])
    await it.tap_square(second, await it.tap(second, board, "plan"), WATER[5])
    await it.tap(first, board, "row", "G")
    async with unanswered(it):
        await it.tap(first, board, "shoot", "G7")
    anew = await it.tap(first, board, "shoot", "G7")
    assert "fires at G7" in anew.content
    assert f"fires at {WATER[5]}" in anew.content


@pytest.mark.parametrize("away", [0, HOUR], ids=["edited", "posted"])
def test_a_board_that_arrived_just_before_a_kill_takes_the_next_shot(away):
    @scripted()
    async def story(it):
        board, first, second = await duel(it, chat := it.chats[0])
        await it.wait(away)
        await it.tap(first, board, "row", "G")
        await it.kill_before_the_next_confirmation(it.tap(first, board, "shoot", "G7"))
        unconfirmed = it.last_with("row", chat)
        assert ("fires at G7" in unconfirmed.content, unconfirmed is board) == (True, not away)

        await it.tap(second, unconfirmed, "row", "F")
        assert "fires at F7" in (await it.tap(second, unconfirmed, "shoot", "F7")).content
        assert it.sql("SELECT squares FROM moves") == [("G7",), ("F7",)]

    story()


@pytest.mark.parametrize("by_the_winner", [True, False])
def test_a_winning_shot_leaves_its_board_up_until_the_ending_has_arrived(by_the_winner):
    @scripted()
    async def story(it):
        board, first, second = await duel(it, chat := it.chats[0])
        board = await fire(it, first, board, SHIPS[:-1])
        it.refuse(503, 20, lambda route, _: route[1] == "interactions")
        await it.tap(first, board, "shoot", SHIPS[-1])
        await it.wait(MINUTE)
        ending = await it.tap(first if by_the_winner else second, board, "row")
        assert (ending.viewer, f"{first.user.name} wins" in ending.content) == (None, True)
        assert (board.controls, it.posts(chat)[-1]) == ([], ending)
        await it.tap(it.bob, it.posts(chat)[1], "place")
        assert it.posts(chat)[-1] is ending

    story()


@scripted()
async def test_a_resignation_from_elsewhere_comes_with_the_friends_next_tap(it):
    board, *_ = await duel(it, it.chats[0])
    await it.tap(it.alice, await it.type(it.alice, "/resign", it.alice.user.dm), "resign")
    ending = await it.tap(it.bob, board, "row")
    assert (ending.viewer, "Alice resigns" in ending.content) == (None, True)
    assert board.controls == []


@scripted()
async def test_a_volley_that_is_fired_again_from_its_panel_is_told(it):
    board, first, second = await duel(it, it.chats[0], "salvo")
    panel = await fire(it, first, board, ["J1", "J2", "J3", "J4"])
    await it.tap(first, panel, "volley", "J")
    await it.wait(HOUR)
    async with unanswered(it):
        await it.tap(first, panel, "fire-volley", "J5")
    anew = await it.tap(first, panel, "fire-volley", "J5")
    assert (anew.viewer, "J5" in anew.content, anew.pings) == (None, True, (second.user.id,))


@scripted()
async def test_a_plan_that_is_started_again_is_told(it):
    board, first, second = await duel(it, it.chats[0])
    await it.tap_square(first, panel := await it.tap(first, board, "plan"), "G7")
    await it.wait(HOUR)
    async with unanswered(it):
        await it.tap(first, panel, "plan-begin")
    anew = await it.tap(first, panel, "plan-begin")
    assert ("fires at G7" in anew.content, anew.pings) == (True, (second.user.id,))


@scripted()
async def test_a_hit_that_is_typed_again_is_told_and_is_no_repeat(it):
    board, first, _ = await duel(it, chat := it.chats[0], repeats="miss")
    if first is not it.alice:
        await fire(it, first, board, WATER[:1])
    async with unanswered(it):
        await it.fire(it.alice, SHIPS[:1], chat)
    anew = await it.fire(it.alice, SHIPS[:1], chat)
    assert (anew.viewer, f"Alice fires at {SHIPS[0]}: Hit" in anew.content) == (None, True)
    assert it.sql("SELECT count(*) FROM moves WHERE squares = ?", SHIPS[0]) == [(1,)]


@scripted()
async def test_an_acceptance_is_told_once_when_it_is_tapped_again(it):
    card = await it.type(it.alice, "/challenge", chat := it.chats[0], rules="quick")
    async with unanswered(it):
        await it.tap(it.bob, card, "accept")
    accepted = await it.tap(it.bob, card, "accept")
    assert (accepted.viewer, accepted.pings) == (None, (it.alice.user.id,))
    await place(it, it.bob, accepted)
    assert it.posts(chat)[-1] is accepted


@scripted()
async def test_an_offer_to_call_it_off_is_told_when_it_is_made_again(it):
    board, first, second = await duel(it, it.chats[0])

    async def question():
        return await it.tap(second, await it.tap(second, board, "my-ocean"), "ask-resign")

    await it.tap(second, await question(), "offer-truce")
    board = await fire(it, first, board, SHIPS[:1])
    asked = await question()
    async with unanswered(it):
        await it.tap(second, asked, "offer-truce")
    offer = await it.tap(second, asked, "offer-truce")
    assert "agreed" in (await it.tap(first, offer, "agree")).content


@scripted()
async def test_an_offer_that_was_missed_can_be_made_again_after_a_shot_but_only_once(it):
    board, first, second = await duel(it, it.chats[0])

    async def question():
        return await it.tap(first, await it.tap(first, board, "my-ocean"), "ask-resign")

    asked = await question()
    async with unanswered(it):
        await it.tap(first, asked, "offer-truce")
    board = await fire(it, first, board, WATER[:1])
    assert (await it.tap(first, await question(), "offer-truce")).pings == (second.user.id,)
    assert "Your offer stands" in (await it.tap(first, await question(), "offer-truce")).content


@pytest.mark.parametrize("squares", [WATER[:1], SHIPS], ids=["a miss", "the winning shot"])
def test_a_shot_that_is_typed_again_is_told_though_something_else_was_posted_since(squares):
    @scripted()
    async def story(it):
        board, first, _ = await duel(it, chat := it.chats[1])
        if first is not it.alice:
            await fire(it, first, board, WATER[:1])
        for square in squares[:-1]:
            await it.fire(it.alice, [square], chat)
        async with unanswered(it):
            await it.fire(it.alice, squares[-1:], chat)
        await it.type(it.alice, "/party", chat)
        anew = await it.fire(it.alice, squares[-1:], chat)
        assert (anew.viewer, f"Alice fires at {squares[-1]}" in anew.content) == (None, True)

    story()


@scripted()
async def test_what_was_missed_keeps_no_id_of_someone_who_is_forgotten(it):
    board, *_ = await duel(it, it.chats[0])
    question = await it.type(it.alice, "/privacy forget", it.alice.user.dm)
    await it.tap(it.alice, question, "forget")
    await it.wait(5)
    assert it.sql("SELECT kind, user_id FROM unseen") == [("ending", 0)]
    assert "resigns" in (await it.tap(it.bob, board, "row")).content


@scripted()
async def test_a_card_is_shown_though_the_next_shot_is_another(it):
    board, first, _ = await duel(it, chat := it.chats[0], cards="party")
    if first is not it.alice:
        await fire(it, first, board, WATER[:1])
    await it.fire(it.alice, SHIPS[-2:-1], chat)
    async with unanswered(it):
        await it.fire(it.alice, SHIPS[-1:], chat)
    assert it.has(await it.fire(it.alice, WATER[:1], chat), "card")


@scripted()
async def test_the_winners_cards_are_told_when_they_are_picked_again(it):
    board, first, second = await duel(it, it.chats[0], cards="party")
    ending = await fire(it, first, board, SHIPS)
    await it.wait(HOUR)
    async with unanswered(it):
        await it.pick(first, ending, "pick-cards", "")
    assert (await it.pick(first, ending, "pick-cards", "")).pings == (second.user.id,)


@scripted()
async def test_an_ending_that_was_missed_stays_out_of_the_next_game(it):
    old, *_ = await duel(it, chat := it.chats[0])
    await it.tap(it.alice, await it.type(it.alice, "/resign", it.alice.user.dm), "resign")
    board, _, second = await duel(it, chat)
    assert (await it.tap(second, board, "row")).viewer is second.user
    assert "Alice resigns" in (await it.tap(it.bob, old, "row")).content
    assert it.posts(chat)[-1] is board


@scripted()
async def test_a_refusal_is_still_read_while_discord_hides_what_was_missed(it):
    board, first, _ = await duel(it, chat := it.chats[2])
    await it.wait(HOUR)
    it.world.weather.flag(chat, "hides_replies", (10,), on_the_wire=True)
    await fire(it, first, board, WATER[:1])
    await it.type(it.alice, "/watch", chat)
    assert "server" in chat.messages[-1].content


@scripted()
async def test_a_partys_result_comes_with_the_next_tap(it):
    card = await it.type(it.alice, "/party", chat := it.chats[1])
    for _ in range(2):
        await it.tap(it.alice, card, "party-computer")
    panel = await it.tap(it.alice, card, "party-start")
    it.refuse(503, HOUR, lambda _, body: "🥇" in str(body))
    while not it.sql("SELECT 1 FROM parties WHERE ending NOTNULL"):
        taps = [each for each in panel.controls if not each.get("disabled")]
        await it.answered(it.alice.tap(panel, taps[0]))
        await it.wait(2)
    await it.wait(HOUR)
    result = await it.tap(it.alice, it.last_with("party-aim", chat), "party-aim")
    assert (result.viewer, "🥇" in result.words) == (None, True)


@pytest.mark.parametrize("command", ["/challenge", "/party"])
def test_a_card_that_nobody_saw_is_not_posted_once_it_is_called_off(command):
    @scripted()
    async def story(it):
        async with unanswered(it):
            await it.type(it.alice, command, chat := it.chats[0])
        await it.type(it.alice, "/watch", chat)
        assert not it.posts(chat)

    story()
