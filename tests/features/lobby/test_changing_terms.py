from tests.simulation.script import scripted


@scripted()
async def test_the_challenger_changes_the_terms_and_accept_binds_only_to_what_was_shown(it):
    card = await it.type(it.alice, "/challenge", opponent=it.bob.user.id)
    old_accept = next(each for each in card.controls if each.get("label") == "Accept")
    assert "Only Alice" in (await it.pick(it.bob, card, "set-pace", "1 minute")).content
    await it.pick(it.alice, card, "set-rules", "Quick")
    await it.pick(it.alice, card, "set-pace", "5 minutes")
    assert "7 by 7" in card.content
    assert "5 minutes a turn" in card.content

    late = it.bob.tap(card, old_accept)
    await it.wait(1)
    assert "changed the terms" in late.original.content
    assert it.sql("SELECT stage FROM matches") == [("offered",)]
    await it.tap(it.bob, card, "accept")
    assert it.sql("SELECT stage, pace FROM matches") == [("placing", "live")]
    assert not it.has(card, "set-rules")


@scripted()
async def test_players_who_speak_another_language_are_told_of_the_servers_setting(it):
    it.alice.user.locale = "pl"
    assert "może zmienić" in (await it.type(it.alice, "/challenge")).content
    await it.type(it.alice, "/server settings", language="en")
    assert "może zmienić" not in (await it.type(it.alice, "/challenge")).content
