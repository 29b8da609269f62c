import multiprocessing
import re

import pytest

from bot.game.squares import SQUARES
from bot.game.view import Hunt
from tests.support.controls import has, tap
from tests.support.fleets import TYPED
from tests.support.world import private, public, words


def shots_due(world):
    return int((re.search(r"Fire (\d+) shot", world.board().content) or [0, 1])[1])


@pytest.mark.parametrize("name", ["keep-firing", "salvo-count"])
async def test_a_whole_game_has_one_message_a_turn_and_a_rematch(world, name):
    await world.start_solo("hard", rules=name)
    assert "learns where you hid" in world.posts()[0].content
    opener = world.sql("SELECT first FROM matches")[0][0]
    squares, reply = list(SQUARES), ""
    while "wins!" not in reply:
        before = len(world.posts())
        shot = await world.fire(
            world.alice, " ".join(str(squares.pop()) for _ in range(shots_due(world)))
        )
        reply = public(shot)
        assert reply.startswith("Alice fires at")
        assert "**Computer's ocean**" in words(shot.response)
        assert "wins!" in reply or len(world.posts()) == before + 1
    told = sum(post.content.count(" fires at ") for post in world.posts())
    assert world.sql("SELECT count(*) FROM moves") == [(told,)]
    assert "unrated" in world.posts()[-1].content

    await tap(world.alice, world.posts()[-1], "rematch")
    await world.send_fleet(world.alice, TYPED["classic"])
    assert world.sql("SELECT first, level FROM matches WHERE number = 2") == [(1 - opener, "hard")]


async def test_it_is_challenged_by_name_or_in_its_dm(world):
    await world.bob.slash(world.channel, "challenge", opponent=world.bot_member())
    assert "is on normal" in world.posts()[0].content

    await world.alice.user.slash("challenge", level="easy")
    await tap(world.alice.user, world.dms(world.alice)[-1], "ready")
    shot = await world.alice.user.slash("fire", square="A1")
    assert "Computer fires at" in public(shot)
    assert "playing here" in private(await world.alice.user.slash("challenge"))
    friendly = await world.carol.slash(
        world.channel, "challenge", opponent=world.dave, level="hard"
    )
    assert "`level` is for playing the computer" in private(friendly)


async def test_a_second_game_against_it_gets_a_thread(world):
    await world.start()
    await world.start_solo()
    [thread] = world.channel.threads
    assert "Computer fires" in public(await world.fire(world.alice, "A1", thread))


async def test_its_shots_do_not_change_when_unseen_ships_move(world):
    async def its_first_shots(player, channel, typed):
        world.entropy.seed(16)
        await player.slash(channel, "challenge", level="hard")
        await world.send_fleet(player, typed)
        for square in SQUARES[:6]:
            await world.fire(player, square, channel)
        told = "\n".join(post.content for post in world.posts(channel))
        return re.findall(r"Computer fires at (\w+): (.*)", told)

    rooms = [world.guild.create_text_channel(name) for name in ("one", "two")]
    one = await its_first_shots(world.alice, rooms[0], "A1-A5, J1-J4, A8-A10, J8-J10, B1-C1")
    two = await its_first_shots(world.bob, rooms[1], "J6-J10, A7-A10, H1-J1, A1-C1, A4-A5")
    assert {answer for _, answer in one + two} == {"Miss."}
    assert len(one) >= 6
    assert one == two


async def test_hard_is_told_only_this_players_finished_games_against_it(world, monkeypatch):
    await world.finished()
    await world.bob.slash(world.channel, "challenge", level="hard")
    await world.send_fleet(world.bob, "J6-J10, A7-A10, H1-J1, A1-C1, A4-A5")
    await world.resign(world.bob)
    await world.start_solo("easy")
    await world.resign(world.alice)

    briefings = []

    async def watched(job, *arguments):
        briefings.append(arguments)
        return job(*arguments)

    monkeypatch.setattr(world.workers.moves, "run", watched)
    await world.start_solo("hard")
    await world.fire(world.alice, "A1")
    _, hunt, _, past, _ = briefings[-1]
    assert isinstance(hunt, Hunt)
    assert [", ".join(ship.ends for ship in fleet) for _, fleet in past] == [TYPED["classic"]]


async def test_a_restart_in_the_middle_of_its_turn_loses_nothing(world, monkeypatch, caplog):
    await world.start_solo("hard")

    async def cut_off(*_):
        raise OSError("the process is going down")

    with monkeypatch.context() as patch:
        patch.setattr(world.workers.moves, "run", cut_off)
        shot = await world.fire(world.alice, "A1")
    assert "That counted" in shot.response.content
    caplog.clear()

    await world.restart()
    assert re.match(r"Alice fires at A1: .*\nComputer fires at", world.posts()[-1].content)
    assert has(world.posts()[-1], "row")


async def test_a_worker_that_dies_is_replaced(world):
    await world.start_solo()
    await world.fire(world.alice, "A1")
    for worker in multiprocessing.active_children():
        worker.kill()
    assert "Computer fires at" in public(await world.fire(world.alice, "A2"))


@pytest.mark.parametrize("tick", [300])
async def test_it_waits_for_a_slow_player_with_no_deadline(world):
    await world.start_solo(pace="live")
    await world.fire(world.alice, "A1")
    posts = len(world.posts())
    await world.env.advance_time(700)
    assert len(world.posts()) == posts
    assert "Computer fires at" in public(await world.fire(world.alice, "A2"))
