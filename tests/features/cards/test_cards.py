import discord

from tests.support.controls import tap
from tests.support.limits import walk
from tests.support.world import labels, private, public

CSV = (
    "ours.csv",
    b"pile,text\nsmall,Hop @everyone **now**\nbig,Sing\nbig,Dance\nbig,Juggle\nbig,Bake\n",
)


def offered(world, message):
    rows = [row.to_dict() for row in world.fresh(message).components]
    return [option["value"] for part in walk(rows) for option in part.get("options", ())]


async def sink_destroyer(world, first, second, channel=None):
    for player, square in ((first, "A7"), (second, "J1"), (first, "A8")):
        reply = await world.fire(player, square, channel)
    return reply.response


async def test_a_card_comes_with_the_sinking_and_either_player_may_pass(world):
    card = await world.challenge(cards="Party")
    assert "forfeit card from the deck **party**" in card.content
    await tap(world.alice, card, "withdraw")
    first, second = await world.start(cards="party")
    reply = await sink_destroyer(world, first, second)
    [embed, _target], words = reply.embeds, reply.content
    assert embed.title == "Small card"
    assert labels(reply)[-5:-2] == ["My ocean", "Done", "Pass"]

    await world.restart()
    assert "between" in private(await tap(world.carol, reply, "pass"))
    await tap(second, reply, "pass")
    assert (reply.content, reply.embeds[0].description) == (words, embed.description)
    assert reply.embeds[0].footer.text == "Passed."
    assert "Pass" not in labels(reply)


async def test_the_winner_picks_two_big_cards_whatever_became_of_the_deck(world, manager):
    assert "4 big" in private(await manager.slash(world.channel, "deck add", name="Ours", file=CSV))
    players = await world.start(cards="ours")

    async def remove_the_deck():
        question = await manager.slash(world.channel, "deck remove", name="ours")
        await tap(manager, question.response, "remove-deck")
        await world.restart()

    await world.play_out(world.alice, players, midway=remove_the_deck)
    drawn = [post.embeds[0].description for post in world.posts() if post.embeds]
    assert sorted(drawn[:4]) == ["Bake", "Dance", "Juggle", "Sing"]
    assert drawn[4] == "Hop @\u200beveryone \\*\\*now\\*\\*"

    last = world.posts()[-1]
    assert labels(last)[-1] == "Rematch"
    first_seen = [post for post in world.posts() if post.embeds]
    await tap(world.bob, first_seen[0], "pass")
    assert offered(world, last) == ["2", "3", "4"]
    assert "winner picks" in private(await world.bob.select(last, ["2"]))
    picked = (await world.alice.select(last, ["2", "4"])).response
    assert [embed.description for embed in picked.embeds] == [drawn[1], drawn[3]]
    assert offered(world, last) == []
    assert world.fresh(last).attachments
    await tap(world.bob, first_seen[1], "done")
    await world.bob.click(picked, label="Done 2")
    assert labels(picked) == ["Done 1", "Pass 1"]

    offer = await tap(world.bob, last, "rematch")
    assert "forfeit card" not in public(offer)
    assert "no cards" in public(offer)


async def test_a_pass_on_a_picked_cards_first_message_counts(world):
    last = await world.finished(cards="party")
    first_seen = next(post for post in world.posts() if post.embeds)
    picked = (await world.alice.select(last, ["1"])).response
    await tap(world.bob, first_seen, "pass")
    assert picked.embeds[0].footer.text == "Passed."
    assert not labels(picked)


async def test_a_menu_that_could_not_be_redrawn_still_refuses_what_is_gone(world):
    last = await world.finished(cards="party")
    world.env.inject_error("PATCH", "/channels/*", status=403, code=50001, times=None)
    await world.bob.click(next(post for post in world.posts() if post.embeds), label="Pass")
    assert "has passed" in private(await world.alice.select(last, ["1", "2"]))
    await world.alice.select(last, ["2"])
    assert "already picked" in private(await world.alice.select(last, ["3"]))


async def test_a_rematch_with_cards_needs_embeds(world):
    channel = world.channel_without()
    last = await world.finished(channel=channel, cards="party")
    [overwrite] = world.env.backend.get_channel(channel.id).overwrites
    overwrite.deny = discord.Permissions(embed_links=True).value
    assert "Embed Links" in private(await tap(world.bob, last, "rematch"))


async def test_cards_are_refused_where_a_pile_would_tell_a_secret(world):
    result = await world.alice.slash(world.channel, "challenge", cards="party", naming="never")
    assert "give away a ship's size" in private(result)
    await world.challenge(rules="polish", cards="party")


async def test_a_typed_deck_can_be_mended_without_typing_it_again(world, manager):
    form = await manager.slash(world.channel, "deck add", name="ours")
    typed = {"name": "ours", "small": "Hop\n\n" + "x" * 300, "big": "Sing"}
    refusal = await manager.submit_modal(form, typed)
    assert "Small cards, line 3" in private(refusal)
    form = await tap(manager, refusal.response, "mend-deck")
    assert "x" * 300 in str(form.modal)
    await manager.submit_modal(form, typed | {"small": "Hop"})
    assert "**ours** (1 small card, 1 big)" in private(
        await world.bob.slash(world.channel, "deck list")
    )


async def test_only_a_manager_changes_decks_and_a_refusal_changes_nothing(world, manager):
    async def add(who, name, file=CSV):
        return private(await who.slash(world.channel, "deck add", name=name, file=file))

    assert "Manage Server" in await add(world.alice, "ours")
    assert "already a deck" in await add(manager, "PARTY")
    assert "Line 7" in await add(manager, "ours", ("bad.csv", CSV[1] + b"huge,Run"))
    assert world.sql("SELECT * FROM decks") == []
    await add(manager, "ours")
    assert "Manage Server" in private(
        await world.bob.slash(world.channel, "deck remove", name="ours")
    )
    assert "built in" in private(await manager.slash(world.channel, "deck remove", name="party"))

    page = (await world.bob.slash(world.channel, "deck show", name="party")).response
    await world.bob.click(page, label="Next")
    assert "Page 2 of 6" in page.content


async def test_an_adult_deck_stays_in_age_restricted_channels(world, manager, monkeypatch):
    late = world.guild.create_text_channel("late")
    restricted = {late.id}
    # SimCord's channels have no such setting.
    monkeypatch.setattr(discord.TextChannel, "is_nsfw", lambda channel: channel.id in restricted)
    await manager.slash(world.channel, "deck add", name="spicy", file=CSV, adult=True)

    for command, options in (("challenge", {"cards": "spicy"}), ("deck show", {"name": "spicy"})):
        assert "for adults" in private(await world.alice.slash(world.channel, command, **options))
    assert "spicy" not in private(await world.alice.slash(world.channel, "deck list"))
    choices = await world.alice.autocomplete(world.channel, "challenge", "cards", "")
    assert [choice["value"] for choice in choices] == ["party"]

    await world.challenge(world.carol, world.dave, late, cards="spicy")
    listing = (await world.dave.slash(world.channel, "games")).response
    await world.dave.select(listing, world.game(1))
    assert "spicy" not in listing.content
    assert "for adults" in private(await tap(world.dave, listing, "accept"))

    first, second = await world.start(channel=late, cards="spicy")
    reply = await sink_destroyer(world, first, second, late)
    assert "Hop" in reply.embeds[0].description
    export = await first.slash(world.channel, "privacy export")
    assert b"Hop" not in await export.response.attachments[0].read()

    restricted.clear()
    assert "for adults" in private(await tap(first, reply, "done"))
    for column in (1, 2, 3):
        await world.fire(second, f"I{column}", late)
        sinking = await world.fire(first, f"E{column}", late)
    assert "sunk" in public(sinking)
    assert not any(embed.title for embed in sinking.response.embeds)


async def test_an_adult_card_is_drawn_for_a_shot_from_a_dm(world, manager, monkeypatch):
    restricted = {world.channel.id}
    monkeypatch.setattr(discord.TextChannel, "is_nsfw", lambda channel: channel.id in restricted)
    await manager.slash(world.channel, "deck add", name="spicy", file=CSV, adult=True)
    first, _ = await world.start(cards="spicy", rules="quick")
    for square in ("E1", "E2"):
        copy = (await first.user.slash("fire", square=square)).response
    assert world.board().embeds[0].title == "Small card"
    assert [embed.title for embed in copy.embeds] == [None]

    restricted.clear()
    for square in ("C1", "C2", "C3"):
        await world.fire(first, square)
    assert "That drew an adult card" in world.board().content


async def test_a_form_with_other_content_has_another_id(world, manager):
    forms = [await manager.slash(world.channel, "deck add", name=name) for name in ("one", "two")]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
