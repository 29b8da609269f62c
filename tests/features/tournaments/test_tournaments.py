from io import BytesIO

from PIL import Image

from bot.core.time import MINUTE
from bot.game.rules import RULE_SETS
from tests.support.controls import has, tap
from tests.support.fleets import TYPED
from tests.support.world import private, public


async def created(world, players, **options):
    result = await world.alice.slash(world.channel, "tournament create", **options)
    public(result)
    for player in players:
        await tap(player, result.response, "tournament-join")
    return result.response


async def started(world, players, **options):
    card = await created(world, players, **options)
    await tap(world.alice, card, "tournament-start")
    await world.env.advance_time(len(players))
    return card


def live_games(world, players):
    """Each thread with a game that is not over, and its players."""
    people = {player.id: player for player in players}
    for match_id, thread_id in world.sql("SELECT id, channel_id FROM matches WHERE ending IS NULL"):
        seats = world.sql("SELECT user_id FROM seats WHERE match_id = ?", match_id)
        thread = next(each for each in world.channel.threads if each.id == thread_id)
        yield thread, [people[user_id] for (user_id,) in seats]


async def play(world, thread, pair, winner):
    for player in pair:
        await world.send_fleet(player, TYPED["quick"])
    await world.play_out(winner, pair, RULE_SETS["quick"], thread)


async def test_twelve_players_get_a_champion_and_leave_two_messages_in_the_channel(world):
    players = [world.member(f"Player{number:02}") for number in range(12)]
    card = await started(world, players, format="knockout")
    assert card.content.count("has a bye") == 4
    for round_ in range(4):
        for thread, pair in list(live_games(world, players)):
            assert f"/{thread.id}>" in card.content
            assert all(player.mention in world.posts(thread)[0].content for player in pair)
            await play(world, thread, pair, winner=max(pair, key=lambda player: player.name))
        await (world.restart() if round_ == 1 else world.env.settle())
        await world.env.advance_time(25)

    _, result = world.posts()
    assert world.pinged("wins the tournament") == [players[-1].id]
    [picture] = result.attachments
    assert "Final: Player11 beat" in picture.description
    assert Image.open(BytesIO(await picture.read())).width == 1_200
    assert not card.components
    assert "Tournaments won: 1" in public(await players[-1].slash(world.channel, "stats"))


async def test_a_knockout_is_seeded_by_rating(world):
    await world.finished(world.carol, world.alice)
    card = await started(world, [world.alice, world.bob, world.carol], format="knockout")
    assert "Carol has a bye" in card.content
    assert "Bob vs Alice" in card.content


async def test_an_arena_pairs_again_takes_latecomers_and_ends_on_time(world):
    players = [world.alice, world.bob, world.carol, world.dave]
    card = await started(world, players[:3], minutes=5)
    [(thread, pair)] = live_games(world, players)
    await play(world, thread, pair, world.alice)
    await tap(world.dave, card, "tournament-join")
    await world.env.advance_time(20)
    second_round = list(live_games(world, players))
    assert [world.alice in pair and world.bob in pair for _, pair in second_round] == [False] * 2

    assert "paused" in private(await tap(world.bob, world.posts(thread)[-1], "tournament-leave"))
    for thread, pair in second_round:
        await play(world, thread, pair, world.alice if world.alice in pair else world.bob)
    await world.env.advance_time(20)
    assert "🥇 Alice · won 2, lost 0" in card.content
    assert "Bob · won 1, lost 1 · paused" in card.content
    assert all(world.bob not in pair for _, pair in live_games(world, players))

    await world.env.advance_time(8 * MINUTE)
    assert world.alice.mention in world.posts()[-1].content
    assert world.posts()[-1].attachments[0].description.startswith("The arena's podium. 1. Alice")


async def test_an_arena_past_its_end_offers_no_more_games(world):
    players = [world.alice, world.bob, world.carol]
    card = await started(world, players, minutes=5, pace="live")
    [(thread, pair)] = live_games(world, players)
    await world.env.advance_time(3 * MINUTE)
    for player in pair:
        await world.send_fleet(player, TYPED["quick"])
    await world.env.advance_time(2 * MINUTE + 10)
    assert "Time is up" in card.content
    assert not card.components
    await world.play_out(pair[0], pair, RULE_SETS["quick"], thread)
    assert "The standings are in" in world.posts(thread)[-1].content
    assert not has(world.posts(thread)[-1], "tournament-leave")


async def test_nobody_has_to_claim_against_someone_who_does_not_place_or_fire(world):
    players = [world.alice, world.bob, world.carol, world.dave]
    await started(world, players, format="knockout", pace="blitz")
    (_, unplaced), (thread, idle) = live_games(world, players)
    for player in (unplaced[1], *idle):
        await world.send_fleet(player, TYPED["quick"])
    _, waiting = world.in_turn_order(idle, thread)
    await world.env.advance_time(2 * MINUTE + 30)
    [(_, final)] = live_games(world, players)
    assert final == [unplaced[1], waiting]
    assert not any(has(post, "claim") for post in world.posts(thread))


async def test_a_knockout_game_that_nobody_came_to_says_so(world):
    players = [world.alice, world.bob, world.carol]
    card = await started(world, players, format="knockout", pace="blitz")
    [(thread, _)] = live_games(world, players)
    await world.env.advance_time(2 * MINUTE + 5)
    assert "neither Bob nor Carol goes through" in world.posts(thread)[-1].content
    assert "already out" in private(await tap(world.carol, card, "tournament-leave"))


async def test_leaving_a_knockout_asks_first_and_forfeits(world):
    players = [world.alice, world.bob, world.carol]
    card = await started(world, players, format="knockout")
    question = (await tap(world.bob, card, "tournament-leave")).response
    assert world.sql("SELECT ending FROM matches") == [(None,)]
    await tap(world.bob, question, "tournament-leave")
    assert "**Carol** goes through, as Bob left" in card.content
    status = await world.dave.slash(world.channel, "tournament status")
    assert status.response.attachments


async def test_it_starts_at_a_set_time_or_says_that_too_few_came(world):
    await created(world, [world.alice, world.bob], starts="in 1 minute")
    await world.env.advance_time(70)
    assert "fewer than 3" in world.posts()[-1].content
    await created(world, [world.alice, world.bob, world.carol], starts="00:03")
    await world.env.advance_time(2 * MINUTE)
    assert len(world.channel.threads) == 1


async def test_an_arena_gets_its_downtime_back(world):
    await started(world, [world.alice, world.bob, world.carol], minutes=5)
    await world.restart(downtime=60 * MINUTE)
    await world.env.advance_time(10)
    [(stage, ends_at)] = world.sql("SELECT stage, ends_at FROM tournaments")
    assert stage == "running"
    assert 4 * MINUTE < ends_at - world.now() < 6 * MINUTE


async def test_only_its_maker_or_a_moderator_starts_or_cancels_it(world, manager):
    card = await created(world, [world.bob, world.carol])
    assert "at least 3" in private(await tap(world.alice, card, "tournament-start"))
    assert "Only the person" in private(await tap(world.bob, card, "tournament-start"))
    assert "Only the person" in private(await world.bob.slash(world.channel, "tournament cancel"))
    assert "already has" in private(await world.bob.slash(world.channel, "tournament create"))
    await tap(world.bob, card, "tournament-leave")
    assert "**1 player:** Carol" in card.content

    question = (await manager.slash(world.channel, "tournament cancel")).response
    await tap(manager, question, "tournament-cancel")
    assert not card.components
    assert manager.mention in world.posts()[-1].content


async def test_a_deleted_card_comes_back(world):
    card = await started(world, [world.alice, world.bob, world.carol])
    world.env.backend.delete_message(world.channel.id, card.id)
    await world.env.settle()
    [thread] = world.channel.threads
    assert f"/{thread.id}>" in world.last_with("tournament-join").content
