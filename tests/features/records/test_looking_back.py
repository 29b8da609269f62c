from io import BytesIO

from PIL import Image

from tests.support.controls import tap
from tests.support.world import private, public


async def picture(result):
    [file] = result.response.attachments
    assert file.description
    return Image.open(BytesIO(await file.read()))


async def test_a_replay_has_a_frame_for_each_shot_but_repeats(world):
    first, second = await world.start()
    for player, square in zip([first, second] * 3, ["A7", "J1", "A8", "J1", "B2"], strict=False):
        await world.fire(player, square)
    await world.resign(second)
    [still] = world.posts()[-1].attachments
    assert "Alice's ocean has ships at A1-A5" in still.description

    replay = await picture(await world.carol.slash(world.channel, "replay", game=1))
    assert (replay.format, replay.n_frames) == ("GIF", 4 + 2)


async def test_a_game_is_seen_in_its_server_and_by_its_players_only(world):
    await world.finished()
    elsewhere = world.env.create_guild("Elsewhere")
    room = elsewhere.create_text_channel("room")
    alice, carol = (elsewhere.add_member(each.user) for each in (world.alice, world.carol))

    for command in ("replay", "review"):
        assert "can't find" in private(await carol.slash(room, command, game=1))
        assert "can't find" in private(await carol.user.slash(command, game=1))
    assert "game 1" in private(await alice.slash(room, "replay", game=1))
    assert "No finished duels" in public(await alice.slash(room, "stats"))
    assert "No finished games" in private(await carol.slash(room, "history", player=alice))
    assert "Nobody here" in public(await carol.slash(room, "leaderboard"))
    assert "only your own" in private(await carol.user.slash("stats", player=alice.user))
    assert "Won 1, lost 0" in public(await alice.user.slash("stats"))
    assert await carol.autocomplete(room, "replay", "game", "") == []


async def test_history_pages_and_opens_a_game(world):
    for _ in range(9):
        first, _ = await world.start()
        await world.fire(first, "A1")
        await world.resign(world.bob)
    page = (await world.alice.slash(world.channel, "history")).response
    assert "Game 9: Won by resignation against Bob" in page.content
    assert "Game 1:" not in page.content
    await world.alice.click(page, label="Next")
    game = (await world.alice.select(page, world.game(1))).response
    assert "game 1" in private(await tap(world.alice, game, "replay"))
    assert "unrated" in world.posts()[-1].content


async def test_the_end_shows_the_score_and_ratings_and_the_records_agree(world):
    await world.finished(world.alice, world.bob)
    last = await world.finished(world.alice, world.bob)
    assert "Score so far: Alice 2, Bob 0" in last.content
    assert "Alice's rating: 1129? (+24)\nBob's rating: 871? (-24)" in last.content

    stats = public(await world.carol.slash(world.channel, "stats", player=world.alice))
    for words in ("Won 2, lost 0", "Streak: 2 wins", "100%", "to win: 17", "classic rules (2"):
        assert words in stats
    versus = public(await world.bob.slash(world.channel, "stats", versus=world.alice))
    assert versus.startswith("**Bob 0, Alice 2**")
    assert "🥇 Alice **1129?**" in public(await world.carol.slash(world.channel, "leaderboard"))
    assert world.pinged("Leaderboard") == []
