from tests.support.controls import parts
from tests.support.world import private, public, words


async def rename(world, player, nick):
    world.env.backend.edit_member(world.guild.id, player.id, {"nick": nick})
    await world.env.settle()


async def test_the_computer_has_a_record_a_history_and_an_ocean(world):
    await world.start_solo()
    await world.fire(world.alice, "A1")
    bot = world.bot_member()
    watched = await world.carol.slash(world.channel, "board", player=bot)
    assert "Computer's ocean" in words(watched.response)
    await world.resign(world.alice)

    assert "Won 1, lost 0" in public(await world.carol.slash(world.channel, "stats", player=bot))
    versus = await world.carol.slash(world.channel, "stats", player=bot, versus=world.alice)
    assert public(versus).startswith("**Computer 1, Alice 0**")
    history = await world.carol.slash(world.channel, "history", player=bot)
    assert "Won by resignation against Alice" in private(history)
    assert "Won 1, lost 0" in public(await world.alice.user.slash("stats", player=bot))
    assert "No finished duels" in public(await world.carol.user.slash("stats", player=bot))


async def test_the_leaderboard_and_stats_say_which_games_they_count(world):
    await world.finished()
    await world.start()
    await world.resign(world.alice)
    board = public(await world.alice.slash(world.channel, "leaderboard"))
    stats = public(await world.alice.slash(world.channel, "stats"))
    assert "Rated games only" in board
    assert "Alice **1105?** · won 1, lost 0" in board
    assert "Won 1, lost 1" in stats
    assert "Rating: 1105? (in rated games: won 1, lost 0)" in stats


async def test_a_new_name_shows_in_shots_and_records_but_a_dm_does_not_undo_a_nickname(world):
    await world.finished()
    first, second = await world.start()
    await rename(world, first, "Captain")
    assert public(await world.fire(first, "A1")).startswith("Captain fires at A1")
    await first.user.slash("stats")
    assert "Captain **" in public(await world.carol.slash(world.channel, "leaderboard"))
    assert "against Captain" in private(await second.slash(world.channel, "history"))
    await rename(world, second, "Admiral")
    assert "Admiral **" in public(await second.slash(world.channel, "leaderboard"))


async def test_a_game_with_no_shots_is_listed_but_never_offered_and_a_wrong_number_points_to_it(
    world,
):
    await world.finished()
    first, _ = await world.start()
    await world.resign(first)
    listing = (await first.slash(world.channel, "history")).response
    assert "Game 2" in listing.content
    [menu] = parts(listing)
    assert [option["value"] for option in menu["options"]] == world.game(1)
    offered = await first.autocomplete(world.channel, "replay", "game", "")
    assert [choice["value"] for choice in offered] == [1]
    assert "game 1" in public(await first.slash(world.channel, "replay"))
    assert "`/history`" in private(await first.slash(world.channel, "review", game=99))


async def test_someone_who_leaves_the_server_drops_off_its_leaderboard(world):
    await world.finished(world.alice, world.bob)
    world.guild.remove_member(world.alice)
    board = public(await world.carol.slash(world.channel, "leaderboard"))
    assert "Alice" not in board
    assert "🥇 Bob **895?** · won 0, lost 1" in board
