"""A person's own deck, and editing any deck."""

import json

from tests.simulation.friends import duel, fill_in, fire
from tests.simulation.script import SHIPS, scripted
from tests.support.limits import walk


async def add(it, person, channel, small="Make tea", big="Cook dinner"):
    asked = person.type("/deck add", channel, name="ours")
    return await fill_in(it, person, asked, name="ours", small=small, big=big)


def boxes(asked):
    fields = (each for each in walk(asked.form["components"]) if "custom_id" in each)
    return {each["custom_id"]: each.get("value", "") for each in fields}


@scripted()
async def test_a_deck_made_in_a_dm_is_its_authors_and_an_opponent_may_read_it_first(it):
    await add(it, it.alice, it.alice.user.dm)
    for person, channel in ((it.alice, it.room), (it.bob, it.bob.user.dm)):
        assert "ours" not in (await it.type(person, "/deck list", channel)).content
    card = await it.type(it.alice, "/challenge", it.chats[1], opponent=it.bob.user.id, cards="ours")
    assert "Make tea" in (await it.tap(it.bob, card, "read-deck")).words
    assert "Only the players" in (await it.tap(it.carol, card, "read-deck")).content


@scripted()
async def test_its_cards_are_played_to_the_end_and_go_when_its_author_is_forgotten(it):
    await add(it, it.alice, it.chats[0])
    board, first, second = await duel(it, it.chats[0], cards="ours")
    ending = await fire(it, first, board, SHIPS)
    await it.tap(second, ending, "card", "Done")
    assert "Cook dinner" in (await it.pick(first, ending, "pick-cards", "Cook")).words
    editing = it.alice.type("/deck edit", it.alice.user.dm, name="ours")
    await fill_in(it, it.alice, editing, name="ours", small="A secret", big="Another")
    offered = await it.tap(it.bob, await it.tap(it.bob, ending, "rematch"), "read-deck")
    assert ("Make tea" in offered.words, "secret" in offered.words) == (True, False)

    await it.tap(it.alice, await it.type(it.alice, "/privacy forget"), "forget")
    for table in ("decks", "match_decks", "draws"):
        assert it.sql(f"SELECT * FROM {table}") == []


@scripted()
async def test_an_adult_deck_is_refused_outside_a_server_with_the_reason(it):
    for channel in (it.alice.user.dm, *it.chats):
        refusal = await it.type(it.alice, "/deck add", channel, name="late", adult=True)
        assert "other person's age" in refusal.content


@scripted()
async def test_a_long_deck_is_edited_a_part_at_a_time_and_loses_no_card(it):
    chores = [f"{number} {'chore ' * 31}".strip() for number in range(10, 30)]
    await add(it, it.alice, it.room, small="- 1. Make tea", big="\n".join(chores))
    assert "Manage Server" in (await it.type(it.bob, "/deck edit", name="ours")).content
    parts = await it.type(it.alice, "/deck edit", name="ours")
    forms = [it.alice.tap(parts, button) for button in parts.controls]
    await it.wait(0.5)
    typed = boxes(forms[0]) | {"name": "Mine"}
    await fill_in(it, it.alice, forms[0], **typed | {"small": typed["small"] + "\nSing"})
    assert "has changed" in (await fill_in(it, it.alice, forms[1], **boxes(forms[1]))).content

    [(name, cards)] = it.sql("SELECT name, cards FROM decks")
    assert (name, [text for _, text in json.loads(cards)]) == (
        "mine",
        ["1. Make tea", "Sing", *chores],
    )


@scripted()
async def test_the_built_in_deck_opens_as_a_new_one(it):
    asked = it.bob.type("/deck edit", it.bob.user.dm, name="party")
    await it.wait(0.5)
    added = await fill_in(it, it.bob, asked, **boxes(asked) | {"name": "mine"})
    assert added.content.startswith("Added **mine** (")
