import re

import pytest

from tests.support.controls import parts, tap, tap_square
from tests.support.fleets import TYPED
from tests.support.world import labels, private


async def answer_to(world, player, typed, **options):
    before = len(world.dms(player))
    await player.send_dm(typed, **options)
    [answer] = world.dms(player)[before:]
    return answer


async def test_a_faulty_fleet_gets_one_answer_and_keeps_the_draft(world):
    await world.accepted()
    good = await answer_to(world, world.alice, TYPED["classic"])
    faults = await answer_to(world, world.alice, "Carrier A1-E5\nCruiser J8-J11")
    assert "diagonal" in faults.content
    assert "off the grid" in faults.content
    await world.restart()
    shown = await tap(world.alice.user, faults, "place")
    assert shown.response.content == good.content


async def test_shuffle_keeps_the_ships_that_the_player_placed(world):
    await world.accepted()
    panel = await answer_to(world, world.alice, "Carrier A1-A5")
    shuffled = (await tap(world.alice.user, panel, "shuffle")).response
    assert shuffled.content != panel.content
    assert "Carrier A1-A5 📌" in shuffled.content
    await tap(world.alice.user, shuffled, "shuffle-all")
    await tap(world.alice.user, shuffled, "shuffle-all")
    assert "📌" not in shuffled.content


async def test_ready_under_an_old_ocean_does_not_lock_a_newer_fleet(world):
    card = await world.accepted()
    old = world.dms(world.alice)[0]
    await world.alice.send_dm(TYPED["classic"])
    refusal = private(await tap(world.alice.user, old, "ready"))
    assert "has changed" in refusal
    assert "Carrier A1-A5" in refusal
    assert "Alice is placing" in card.content


async def test_a_change_takes_ready_back_and_the_start_fixes_the_fleet(world):
    card = await world.accepted()
    await world.send_fleet(world.alice, TYPED["classic"])
    assert "Alice is ready" in card.content
    await world.alice.send_dm("destroyer J1-J2")
    assert "Alice is placing" in card.content
    for player in (world.alice, world.bob):
        await world.send_fleet(player, TYPED["classic"])
    assert "fleet is fixed" in (await answer_to(world, world.bob, "destroyer J1-J2")).content


async def test_place_works_in_private_in_the_channel(world):
    card = await world.accepted()
    panel = await world.bob.slash(world.channel, "place", fleet=TYPED["classic"])
    assert "Battleship C1-C4" in private(panel)
    assert "diagonal" in private(await world.bob.slash(world.channel, "place", fleet="sub a1-c3"))
    assert "between Alice and Bob" in private(await tap(world.carol, card, "place"))
    assert "no fleet to place" in private(await world.carol.slash(world.channel, "place"))


async def test_with_two_drafts_every_answer_names_its_game(world):
    await world.accepted()
    await world.accepted(another=world.carol, channel=world.guild.create_text_channel("more"))
    against_bob = world.dms(world.alice)[0]

    answer = await answer_to(world, world.alice, "Carrier A1-A5")
    assert "against Carol" in answer.content
    switched = await world.alice.user.click(answer, label=labels(answer)[-1])
    assert "against Bob" in switched.response.content
    assert "against Bob" in (await answer_to(world, world.alice, "Carrier B1-B5")).content

    await world.alice.user.click(world.dms(world.alice)[-1], label="Game 2 against Carol")
    quoted = {"channel_id": str(against_bob.channel.id), "message_id": str(against_bob.id)}
    reply = await answer_to(world, world.alice, "Cruiser J1-J3", reference=quoted)
    assert "against Bob" in reply.content
    assert "Carrier B1-B5" in reply.content


async def test_calling_off_promises_no_loss_even_if_the_game_starts_meanwhile(world):
    await world.accepted()
    await world.send_fleet(world.alice, TYPED["classic"])
    question = (await world.alice.slash(world.channel, "resign")).response
    await world.send_fleet(world.bob, TYPED["classic"])
    await tap(world.alice, question, "resign")
    assert "just started" in question.content
    assert world.sql("SELECT stage FROM matches") == [("playing",)]


@pytest.mark.parametrize("refused", ["a stale button", "a faulty reply"])
async def test_a_refusal_that_names_a_fleet_makes_it_the_one_that_a_dm_changes(world, refused):
    await world.accepted()
    old = world.dms(world.alice)[0]
    await world.alice.send_dm("Carrier A1-A5")
    await world.accepted(another=world.carol, channel=world.guild.create_text_channel("more"))
    if refused == "a stale button":
        told = (await tap(world.alice.user, old, "ready")).response
    else:
        quoted = {"channel_id": str(old.channel.id), "message_id": str(old.id)}
        told = await answer_to(world, world.alice, "Cruiser A1-C3", reference=quoted)
    assert "against Bob" in told.content
    assert "against Bob" in (await answer_to(world, world.alice, "Cruiser J1-J3")).content


async def test_shuffle_asks_before_it_loses_a_typed_fleet(world):
    await world.accepted()
    typed = await answer_to(world, world.alice, TYPED["classic"])
    question = (await tap(world.alice.user, typed, "shuffle")).response
    assert labels(question) == ["Shuffle all", "Keep my fleet"]
    await tap(world.alice.user, question, "place")
    assert question.content == typed.content


async def test_a_drafted_ship_that_made_way_is_named(world):
    await world.accepted()
    carrier = re.search(r"Carrier (\w+)-(\w+)", world.dms(world.alice)[0].content)
    way = "right" if carrier[1][0] == carrier[2][0] else "down"
    answer = await answer_to(world, world.alice, f"Destroyer {carrier[1]} {way}")
    now_at = re.findall(r"Carrier (\w+-\w+)", answer.content)[0]
    assert answer.content.startswith(f"The Carrier moved to {now_at} to make room.\n**Your fleet")


async def test_a_refused_message_says_that_none_of_it_was_applied(world):
    await world.accepted()
    answer = await answer_to(world, world.alice, "Carrier A1-A5, Cruiser C1-E3")
    assert "None of that was applied" in answer.content


async def test_a_dm_edited_to_mend_a_typo_is_read_again(world):
    await world.accepted()
    typo = await world.alice.send_dm("Carrier A1-A4")
    await world.alice.user.edit(typo, "Carrier A1-A5")
    assert "Carrier A1-A5 📌" in world.dms(world.alice)[-1].content

    answers = len(world.dms(world.alice))
    await world.alice.user.edit(typo, "Carrier A1-A5")
    assert len(world.dms(world.alice)) == answers


@pytest.mark.parametrize("typed", ["", "Carrier A1-A5"])
async def test_a_file_is_told_that_it_is_not_read(world, typed):
    await world.accepted()
    files = world.env.backend.store_attachments(world.alice.user.dm_channel.id, [("a.png", b"x")])
    answer = await answer_to(world, world.alice, typed, attachments=files)
    assert "files or pictures" in answer.content
    assert ("Carrier A1-A5 📌" in answer.content) == bool(typed)


async def test_a_ship_taken_under_another_name_gets_a_remark(world):
    await world.accepted()
    answer = await answer_to(world, world.alice, "Frigate J1-J4")
    assert answer.content.startswith("I took “frigate” to mean the Battleship")


async def test_a_fleet_can_be_typed_in_a_form_that_nobody_else_sees(world):
    card = await world.accepted()
    panel = (await tap(world.alice, card, "place")).response
    form = await tap(world.alice, panel, "type-fleet")
    await world.alice.submit_modal(form, {"fleet": "Carrier J1-J5\nDestroyer B2 down"})
    assert "Destroyer B2-C2" in panel.content
    assert world.posts() == [world.fresh(card)]


async def test_a_refused_fleet_reopens_in_its_form_even_after_a_restart(world):
    card, typed = await world.accepted(), "Carrier J1-J4\n``` *Destroyer* B2 down @everyone"
    panel = (await tap(world.alice, card, "place")).response
    form = await tap(world.alice, panel, "type-fleet")
    refusal = (await world.alice.submit_modal(form, {"fleet": typed})).response
    assert refusal.embeds[0].description.count("```") == 2
    await world.restart()
    form = await tap(world.alice, refusal, "retype-fleet")
    assert [part["value"] for part in parts(world.sent()[-1])] == [typed]
    await world.alice.submit_modal(form, {"fleet": "Carrier J1-J5"})
    assert "Carrier J1-J5" in refusal.content


async def test_turn_twice_undoes_and_a_ship_that_had_to_turn_says_so(world):
    await world.accepted()
    panel = (await world.alice.slash(world.channel, "place", fleet=TYPED["classic"])).response
    await tap(world.alice, panel, "edit")
    await tap(world.alice, panel, "pick-ship")
    before = world.sql("SELECT fleet FROM seats")
    await world.alice.click(panel, label="Turn")
    assert world.sql("SELECT fleet FROM seats") != before
    await world.alice.click(panel, label="Turn")
    assert world.sql("SELECT fleet FROM seats") == before
    assert "so I turned it" in private(await tap_square(world.alice, panel, "A10"))


async def test_chat_by_dm_is_not_taken_for_a_fleet(world):
    await world.start()
    assert "`/help`" in (await answer_to(world, world.alice, "help")).content
