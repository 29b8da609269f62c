"""One live board, and a turn in two taps."""

import pytest

from bot.core.time import MINUTE
from bot.game.rules import RULE_SETS
from bot.game.squares import SQUARES
from tests.support.controls import enabled, has, on_turn, parts, tap, tap_square
from tests.support.fleets import ship_squares, water_squares
from tests.support.world import private, public, words


def boards(world):
    return [post for post in world.posts() if has(post, "row") or has(post, "shoot")]


def target(message):
    """The rows of the last grid."""
    return [line[1:] for line in message.embeds[-1].description.split("⚓")[1].splitlines()[1:]]


async def test_the_last_grid_is_the_one_to_fire_at_with_the_answer_just_above(world):
    first, second = await world.start()
    await world.fire(first, "A1")
    board = (await world.fire(second, "J2")).response
    headline, caption, *_ = board.embeds[0].description.splitlines()
    assert headline == f"{second.name}, J2: Miss. {first.name} to fire."
    assert caption == f"**{second.name}'s ocean**, afloat: 5 4 3 3 2"
    assert target(board)[0][0] == "🔥"
    assert f"{first.name} leads, 1 hit to 0." in board.content


async def test_a_tap_redraws_the_board_in_one_call_and_can_never_be_a_repeat(world):
    first, second = await world.start()
    board = world.board()
    opened = (await first.click(board, label="D")).response
    calls = len(world.env.http_requests)
    await first.click(opened, label="D5")
    assert len(world.env.http_requests) == calls + 1
    await tap_square(second, world.board(), "J1")
    assert world.posts()[-1].id == board.id

    opened = (await first.click(world.board(), label="D")).response
    assert enabled(opened)[:10] == [f"D{n}" for n in range(1, 11) if n != 5] + ["Back"]
    assert has((await first.click(opened, label="Back")).response, "row")


async def test_squares_beside_a_wounded_ship_take_one_tap_until_it_sinks(world):
    first, _ = await world.start(rules="keep-firing")

    def handy():
        return [part["label"] for part in parts(world.board()) if "shoot" in part["custom_id"]]

    await tap_square(first, world.board(), "E2")
    assert sorted(handy()) == ["D2", "E1", "E3", "F2"]
    await first.click(world.board(), label="E3")
    assert sorted(handy()[:2]) == ["E1", "E4"]
    await first.click(world.board(), label="E1")
    assert handy() == []
    assert target(world.board())[4][:4] == "❌❌❌🟦"


@pytest.mark.parametrize("name", RULE_SETS)
async def test_a_live_game_by_taps_leaves_a_handful_of_messages(world, name):
    rules = RULE_SETS[name]
    players = {player.id: player for player in await world.start(rules=name, pace="live")}
    aims = {id_: water_squares(rules)[:6] + ship_squares(rules) for id_ in players}
    for id_ in aims:
        aims[id_] += water_squares(rules)[6:]
    while boards(world):
        [message] = boards(world)
        player, due = players[on_turn(message)], (await world.scene(message)).view.shots_due
        for _ in range(due):
            message = (await tap_square(player, message, aims[player.id].pop(0))).response
        await world.env.advance_time(10)
    assert len(world.posts()) == 4, "the challenge, the shrunk board, the last shot and the wrap-up"


async def test_a_player_who_is_not_looking_gets_a_new_board_with_a_ping(world):
    first, second = await world.start()
    await world.env.advance_time(2 * MINUTE)
    await tap_square(first, world.board(), "A1")
    assert world.pinged("fires at A1") == [second.id]
    start, board = world.posts()[-2:]
    assert "⚓" not in words(start)
    assert boards(world) == [board]


async def test_a_silent_redraw_is_followed_by_a_ping_and_a_whole_turn(world):
    first, second = await world.start(pace="live")
    await tap_square(first, world.board(), "A1")
    assert world.pinged("fires at A1") == []
    redrawn, posts = world.board(), len(world.posts())
    await world.env.advance_time(MINUTE + 6)

    assert world.pinged("fires at A1") == [second.id]
    assert world.board().id != redrawn.id
    assert len(world.posts()) == posts, "the old one said nothing more, so it is deleted"
    [(deadline,)] = world.sql("SELECT deadline FROM matches")
    assert deadline - world.now() > 5 * MINUTE - 10


async def test_a_player_who_has_started_aiming_is_left_to_think(world):
    first, second = await world.start(pace="live")
    await tap_square(first, world.board(), "A1")
    opened = (await tap(second, world.board(), "row")).response
    await world.env.advance_time(4 * MINUTE)
    assert world.posts()[-1].id == opened.id
    await world.env.advance_time(MINUTE + 6)
    assert world.pinged("⏳") == [second.id]


async def test_a_replaced_board_shrinks_by_a_token_if_there_is_one(world):
    first, second = await world.start()
    await world.fire(first, "A1")
    await world.fire(second, "J1")
    assert world.env.http_requests[-1].path.startswith("/webhooks/")
    await world.env.advance_time(15 * MINUTE)
    await world.fire(first, "A2")
    assert world.env.http_requests[-1].path.startswith("/channels/")
    assert [words(post) for post in world.posts()[-3:-1]] == [
        f"{first.name} fires at A1: Hit!",
        f"{second.name} fires at J1: Miss.",
    ]


async def test_a_drawn_card_outlasts_its_board(world):
    first, second = await world.start(cards="party")
    for player, square in ((first, "A7"), (second, "J1"), (first, "A8"), (second, "J2")):
        await tap_square(player, world.board(), square)
    drawn = world.posts()[-2]
    assert [embed.title for embed in drawn.embeds] == ["Small card"]
    assert (has(drawn, "pass"), has(drawn, "row")) == (True, False)


async def test_a_deleted_board_comes_back(world):
    first, _ = await world.start()
    world.env.backend.delete_message(world.channel.id, world.board().id)
    await world.env.settle()
    assert on_turn(world.board()) == first.id
    assert "Hit!" in public(await tap_square(first, world.board(), "A1"))


async def test_a_board_deleted_unseen_comes_back_with_the_next_shot(world):
    first, second = await world.start()
    copy = (await first.slash(world.channel, "board")).response
    world.env.inject_error("PATCH", "/channels/*", status=404, code=10008)
    await tap_square(first, copy, "A1")
    assert world.pinged(f"A1: Hit!\n{second.mention}") == [second.id]
    assert world.sql("SELECT board_id FROM matches") == [(world.posts()[-1].id,)]


async def test_a_board_that_a_kill_left_behind_takes_no_shot(world):
    first, _ = await world.start()
    stray = (await tap(first, world.board(), "row")).response
    # As if the bot had died after sending it, and before noting that.
    world.sql("DELETE FROM boards")
    world.sql("UPDATE matches SET board_id = NULL")
    world.sql(
        """INSERT INTO outbox (kind, owner, subject, via, address)
           SELECT 'turn', id, 0, 'post', channel_id FROM matches"""
    )
    await world.restart()
    assert "replaced" in private(await tap(first, stray, "shoot"))
    assert world.sql("SELECT * FROM moves") == []
    assert len(boards(world)) == 1


async def test_a_tap_on_another_pairs_board_offers_ones_own(world):
    await world.start()
    theirs = world.board()
    first, second = await world.start(world.carol, world.dave)
    offer = await tap(first, theirs, "row")
    assert f"against {second.name}" in private(offer)
    own = (await tap(first, offer.response, "aim")).response
    await tap_square(first, own, "A1")
    assert f"{first.name} fires at A1" in world.board().content


async def test_the_computers_shots_land_on_the_same_board(world):
    await world.start_solo("easy")
    board, calls = world.board(), len(world.env.http_requests)
    await tap_square(world.alice, board, "J10")
    assert len(world.env.http_requests) == calls + 2
    [redrawn] = boards(world)
    assert redrawn.id == board.id
    assert "**Alice's ocean**" in redrawn.content
    assert {"💦", "🔥"} & set(redrawn.content)
    assert redrawn.embeds[0].description.startswith("Alice, J10: Miss.\nComputer, ")


async def test_a_ring_is_explained_and_never_called_fired_at(world):
    first, second = await world.start(rules="printable")
    assert "no ship can be" in public(await world.fire(first, "G1"))
    [choice, *_] = await first.autocomplete(world.channel, "fire", "square", "H2")
    assert choice["name"] == "H2 (beside a wreck)"
    assert "H2: Miss. That is beside a wreck" in public(await world.fire(first, "H2"))
    await world.fire(second, "J10")
    assert "G1: Miss. That was a repeat." in public(await world.fire(first, "G1"))


async def test_a_whole_duel_can_be_played_by_ear(world):
    first, second = await world.start()
    await first.slash(world.channel, "settings", plain_text=True)
    rules = RULE_SETS["classic"]
    *ships, last = ship_squares(rules)
    for ship, water in zip(ships, water_squares(rules), strict=False):
        answer = await world.fire(first, ship)
        assert f"fires at {ship}: " in private(answer)
        assert "🟦" not in words(answer.response)
        assert f"fires at {ship}: " in world.board().content
        spoken = public(await world.fire(second, water)).split("⚓")[0]
        assert f"{second.name}'s ocean" in spoken
        assert "Row A: " in spoken
    ending = await world.fire(first, last)
    assert f"{first.name} wins" in private(ending)
    assert "🟦" not in words(ending.response)


async def test_plain_text_applies_all_through_a_game_in_a_dm(world):
    me = world.alice.user
    await me.slash("settings", plain_text=True)
    await me.slash("challenge", level="easy")
    await tap(me, world.dms(world.alice)[-1], "ready")
    await tap_square(me, world.dms(world.alice)[-1], SQUARES[0])
    await tap(me, (await me.slash("resign")).response, "resign")
    assert not any("🟦" in str(body) for body in world.sent())


async def test_two_players_can_agree_to_call_it_off(world):
    first, second = await world.start()

    async def offer():
        question = (await second.slash(world.channel, "resign")).response
        return await tap(second, question, "offer-truce")

    await offer()
    assert world.pinged("🤝") == [first.id]
    assert "stands" in private(await offer())
    assert "stands" in private(await tap(second, world.last_with("agree"), "agree"))
    await world.fire(first, "A1")
    assert not any(has(post, "agree") for post in world.posts())

    await offer()
    assert "no result" in public(await tap(first, world.last_with("agree"), "agree"))
    assert world.sql("SELECT ending, winner FROM matches") == [("agreed", None)]
    assert boards(world) == []


async def test_a_decline_reaches_the_challenger_and_a_challenge_tells_its_length(world):
    challenge = await world.challenge(rules="quick")
    assert "turns each" in challenge.content
    await tap(world.bob, challenge, "decline")
    assert world.pinged("declined your challenge") == [world.alice.id]
