import json
import re

from tests.support.controls import has, tap
from tests.support.fleets import TYPED
from tests.support.world import private, public

SECRET_FLEET = "J6-J10, B7-B10, H1-J1, D8-F8, H5-I5"


def columns_holding(world, needle):
    """Looks at every value in the database, so that a new table cannot be missed."""
    return {
        f"{table}.{column}"
        for (table,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
        for (column,) in world.sql("SELECT name FROM pragma_table_info(?)", table)
        if world.sql(f"SELECT 1 FROM {table} WHERE instr({column}, ?)", str(needle))
    }


async def test_the_policy_says_what_is_stored_and_whom_to_tell(world):
    policy = private(await world.alice.slash(world.channel, "privacy policy"))
    assert "What I store" in policy
    assert "To report a problem" in policy


async def test_an_export_has_no_live_opponents_fleet(world):
    await world.finished()
    await world.accepted(rules="salvo-count")
    await world.send_fleet(world.alice, TYPED["classic"])
    await world.send_fleet(world.bob, SECRET_FLEET)
    for player in world.in_turn_order((world.alice, world.bob)):
        await world.fire(player, "J10 A10 C10 E10 G10")

    result = await world.alice.slash(world.channel, "privacy export")
    assert result.response.ephemeral
    text = (await result.response.attachments[0].read()).decode()
    finished, live = json.loads(text)["games"]
    assert finished["won"]
    assert "Carrier A1-A5" in finished["opponent_fleet"]
    assert live["opponent_fleet"] is None
    assert "Player fires at A10, C10, E10, G10, J10: 1 hit!" in live["moves"]
    assert not any(ends in text for ends in SECRET_FLEET.split(", "))
    assert str(world.bob.id) not in text


async def test_forgetting_erases_the_id_everywhere_and_leaves_opponents_their_records(
    world, manager
):
    zelda = world.member("Zelda")
    last = await world.finished(zelda, world.bob, cards="party")
    await zelda.slash(world.channel, "review")
    await zelda.slash(world.channel, "settings", pings=False, language="en")
    await zelda.user.slash("challenge", level="easy")
    await world.start(world.carol, zelda)
    card = (await zelda.slash(world.channel, "tournament create", format="knockout")).response
    for player in (zelda, *map(world.member, ("Erin", "Frank", "Grace"))):
        await tap(player, card, "tournament-join")
    await tap(zelda, card, "tournament-start")
    await world.env.advance_time(5)
    await zelda.user.slash("daily")
    await tap(zelda, await world.hunt(zelda), "daily-share")
    await world.start(world.alice, world.dave)
    await tap(zelda, world.board(), "back-side")
    await zelda.slash(world.channel, "plan", squares="J1 J2")
    await world.challenge(world.dave, zelda)
    party = (await zelda.slash(world.channel, "party")).response
    await tap(manager, party, "party-join")
    await tap(zelda, party, "party-computer")
    await tap(zelda, party, "party-start")
    await zelda.user.slash("party")
    await world.env.advance_time(3)
    await zelda.slash(world.channel, "block", player=manager)
    await manager.slash(world.channel, "block", player=zelda)
    question = (await manager.slash(world.channel, "server season")).response
    await tap(manager, question, "server-season")

    # A table that nothing above fills could hold ids unseen: extend this scene to fill it.
    tables = [name for (name,) in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    empty = {table for table in tables if not world.sql(f"SELECT 1 FROM {table}")}
    assert empty == {
        *("outbox", "backoff", "jobs", "unscrubbed", "logins", "decks", "server_settings"),
        *("excused_days", "forgotten_hunters", "totals", "unseen"),
    }
    assert columns_holding(world, zelda.id) == {
        "seats.user_id",
        "names.user_id",
        "languages.user_id",
        "entrants.user_id",
        "tournaments.user_id",
        "oceans.user_id",
        "hunts.user_id",
        "shares.user_id",
        "backers.user_id",
        "parties.user_id",
        "party_seats.user_id",
        "ratings.user_id",
        "results.user_id",
        "results.rival_id",
        "preferences.user_id",
        "blocks.user_id",
        "blocks.blocked_id",
    }

    question = (await zelda.slash(world.channel, "privacy forget")).response
    assert columns_holding(world, zelda.id)
    assert "daily hunts and streak" in question.content
    await tap(zelda, question, "forget")
    assert "forgotten you" in question.content

    for trace in (zelda.id, "Zelda", zelda.user.dm_channel.id):
        assert columns_holding(world, trace) == set()
    await world.env.advance_time(40)
    on_disk = b"".join(file.read_bytes() for file in world.path.parent.iterdir())
    assert zelda.id.to_bytes(8, "big") not in on_disk
    assert b"Zelda" not in on_disk

    assert any("Former player resigns. 🏆 Carol wins!" in p.content for p in world.posts())
    assert "for an answer" not in private(await world.dave.slash(world.channel, "games"))
    assert "Lost against Former player" in private(await world.bob.slash(world.channel, "history"))
    assert "Won 0, lost 1" in public(await world.bob.slash(world.channel, "stats"))
    assert "Former player" in public(await world.bob.slash(world.channel, "review"))
    assert has(last, "rematch")
    assert not has(world.fresh(last), "rematch")


async def test_forgetting_closes_the_card_and_is_no_way_round_the_limit_on_pings(world):
    async def forget():
        question = (await world.alice.slash(world.channel, "privacy forget")).response
        return (await tap(world.alice, question, "forget")).response.content

    card = (await world.alice.slash(world.channel, "challenge")).response
    assert "forgotten you" in await forget()
    assert not card.components
    await forget()
    assert "Try later" in await forget()


async def test_a_game_against_the_computer_goes_with_its_player_even_if_it_was_open(world):
    await world.start_solo()
    await world.fire(world.alice, "A1")
    question = (await world.alice.slash(world.channel, "privacy forget")).response
    await tap(world.alice, question, "forget")
    assert "can't find" in private(await world.bob.slash(world.channel, "replay", game=1))
    assert "called off" in world.posts()[0].content
    assert world.sql("SELECT * FROM moves") == world.sql("SELECT * FROM matches") == []


async def test_an_export_has_reviews_picked_cards_and_rating_changes(world):
    last = await world.finished(cards="party")
    await world.alice.select(last, ["2"])
    await world.bob.slash(world.channel, "review")
    result = await world.bob.slash(world.channel, "privacy export")
    data = json.loads(await result.response.attachments[0].read())
    [game], [rating] = data["games"], data["ratings"]
    assert game["rating"] == {"before": 1000, "after": 895}
    assert (rating["points"], rating["wins"], rating["losses"]) == (895, 0, 1)
    assert [card["picked"] for card in game["cards"]] == [False, True, False, False, False]
    assert game["review"]["hits"] == 0
    assert not re.search(r'"(square|better)": \d', json.dumps(game["review"]))
    assert data["names"] == [{"server_id": str(world.guild.id), "name": "Bob"}]
