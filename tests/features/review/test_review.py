from io import BytesIO

import pytest
from PIL import Image

from bot.chat.post import Post
from bot.core.refusals import Refused
from bot.features.review.hooks import SOURCES
from bot.features.review.messages.buttons import hunt_review_button
from bot.game.engine import Ocean
from bot.game.rules import RULE_SETS
from bot.game.view import Hunt
from bot.language import ENGLISH
from cogs.review import Review
from tests.support.controls import enabled, has, tap, tap_square
from tests.support.fleets import at, fleet
from tests.support.world import labels, private, public

# A hit, a shot that leaves it, a repeat, and then the rest of the ship.
WANDERING = "C2 H8 C3 C4 C1 F6 F6 D8"
WATER = "J1 J3 J5 J7 J9 I2 I4 I6"


async def wander(world, shots=WANDERING):
    """Alice fires these, and then Bob resigns. Returns the message that closes the game."""
    aims = {world.alice.id: shots.split(), world.bob.id: WATER.split()}
    for player in list(await world.start()) * len(shots.split()):
        await world.fire(player, aims[player.id].pop(0))
    await world.resign(world.bob)
    return world.posts()[-1]


async def test_only_a_finished_game_is_reviewed(world):
    refusal = private(await world.alice.slash(world.channel, "review"))
    assert "no finished game with a shot in it" in refusal
    first, _ = await world.start()
    await world.fire(first, "J1")
    for asker in (world.alice, world.carol):
        assert "still going" in private(await asker.slash(world.channel, "review", game=1))


async def test_a_player_steps_through_their_lessons_in_private(world):
    await wander(world)
    result = await world.alice.slash(world.channel, "review")
    opening, shared = public(result), result.response
    assert opening.startswith("**Alice's aim was")
    assert "4 of 8 shots hit" in opening

    first = await tap(world.alice, shared, "review-lesson")
    step = first.response
    assert "Lesson 1 of 2**, turn 2" in private(first)
    assert "Alice fires at H8: Miss." in step.content
    assert "🎯" in step.content
    assert "%" not in step.content

    await world.restart()
    await world.alice.click(step, label="C")
    assert "C2" not in enabled(step)
    await world.alice.click(step, label="C3")
    assert "✅ Your pick, C3" in step.content
    assert "A ship was hit and still afloat" in step.content
    [file] = step.attachments
    assert "Likeliest squares" in file.description
    assert Image.open(BytesIO(await file.read())).format == "PNG"

    await world.alice.click(step, label="Try again")
    assert "Your pick" not in step.content
    await tap(world.alice, step, "review-odds")
    await world.alice.click(step, label="Next lesson")
    assert "That was a repeat" in step.content
    assert not step.attachments
    await tap(world.alice, step, "review-odds")
    assert "F6 had been fired at already" in step.content
    assert "Your pick" not in step.content
    assert "Next" not in "".join(enabled(step))
    await tap(world.alice, step, "review-summary")
    assert step.content.startswith("**Your aim was")
    assert world.fresh(shared).content == opening


async def test_a_spectator_chooses_and_a_player_sees_the_other_side(world, monkeypatch):
    last = await wander(world)
    own = await tap(world.bob, last, "review")
    assert private(own).startswith("**Your aim")
    await tap(world.bob, own.response, "review-summary")
    assert own.response.content.startswith("**Alice's aim")

    await world.restart()
    monkeypatch.setattr(world.workers.reports, "run", None)
    choice = (await tap(world.carol, last, "review")).response
    assert choice.ephemeral
    assert labels(choice) == ["Alice's shots", "Bob's shots"]
    await tap(world.carol, choice, "review-summary")
    assert choice.content == own.response.content


async def test_the_other_side_of_a_shared_opening_comes_in_private(world):
    await wander(world)
    shared = (await world.alice.slash(world.channel, "review")).response
    assert private(await tap(world.bob, shared, "review-summary")).startswith("**Your aim")
    assert world.fresh(shared).content.startswith("**Alice's aim")


async def test_plain_text_follows_the_reader(world):
    last = await wander(world)
    await world.carol.slash(world.channel, "settings", plain_text=True)
    step = (await tap(world.carol, last, "review")).response
    await tap(world.carol, step, "review-summary")
    await tap(world.carol, step, "review-lesson")
    assert "Row C: hit 2." in step.content
    assert "🟦" not in step.content
    await tap_square(world.carol, step, "J10")
    assert "J10, was no likelier" in step.content
    assert "Likeliest squares" in step.content
    assert not step.attachments


async def test_a_short_game_is_not_scored_and_a_silent_player_has_no_review(world):
    first, second = await world.start()
    await world.fire(first, "E5")
    await world.resign(first)
    assert "too few" in public(await first.slash(world.channel, "review"))
    assert "no shots" in public(await second.slash(world.channel, "review"))
    assert "Aim score" not in public(await first.slash(world.channel, "stats"))


async def test_in_a_dm_the_review_is_redrawn_and_the_game_is_left_alone(world):
    await wander(world)
    step = (await world.alice.user.slash("review")).response
    await tap(world.alice.user, step, "review-lesson")
    await tap(world.alice.user, step, "review-odds")
    assert step.attachments


async def test_stats_show_the_trend_without_any_review_being_asked_for(world):
    for shots in (WATER, WATER, WANDERING, WANDERING):
        await wander(world, shots)
    assert not world.sql("SELECT * FROM reviews")
    stats = public(await world.carol.slash(world.channel, "stats", player=world.alice))
    assert any("4 games are still to be judged" in (b.get("content") or "") for b in world.sent())
    assert "over 4 recent games" in stats
    assert "oldest first" in stats
    review = public(await world.alice.slash(world.channel, "review"))
    newest = next(line for line in stats.splitlines() if "oldest" in line).split()[-1]
    assert f"Aim score: {newest} out of 100" in review


async def test_stats_show_the_record_against_each_level(world):
    for level in ("hard", "easy", "hard"):
        await world.start_solo(level)
        await world.resign(world.alice)
    stats = public(await world.alice.slash(world.channel, "stats"))
    assert "easy computer: won 0, lost 1\nAgainst the hard computer: won 0, lost 2" in stats
    theirs = await world.alice.slash(world.channel, "stats", player=world.bot_member())
    assert "On hard: won 2, lost 0" in public(theirs)


@pytest.fixture
def source(monkeypatch):
    def load(tx, actor, hunt_id):
        if actor.id != hunt_id:
            raise Refused("That hunt is not yours.")
        ocean = Ocean(rules := RULE_SETS["classic"], fleet(rules))
        return Hunt(rules, tuple(ocean.answer(0, (square,)) for square in at(WANDERING)))

    monkeypatch.setattr(Review, "wiring", (*Review.wiring, SOURCES.add(99, load)))


async def test_another_feature_can_offer_a_hunt_for_review(source, world):
    offer = Post("Done.", [[hunt_review_button(99, world.alice.id, ENGLISH)]])
    await world.env.bot.get_channel(world.channel.id).send(**offer.fields())
    await world.env.settle()
    message = world.posts()[-1]
    assert "not yours" in private(await tap(world.bob, message, "review-hunt"))

    result = await tap(world.alice, message, "review-hunt")
    step = result.response
    assert private(result).startswith("**Your aim was")
    assert not has(step, "review-summary")
    await world.restart()
    await tap(world.alice, step, "review-lesson")
    await tap_square(world.alice, step, "C3")
    assert "✅ Your pick, C3" in step.content
    assert not world.sql("SELECT * FROM reviews")
