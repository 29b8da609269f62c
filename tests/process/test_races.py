"""Requests that arrive together. One process serves them all, since it is slow to start."""

from tests.support.loopback import EPHEMERAL


def winners(answers):
    return [answer for answer in answers if not answer["flags"] & EPHEMERAL]


async def test_of_requests_that_race_exactly_one_counts(host, discord):
    await host.start()

    card = await discord.ask(discord.slash(11, "challenge"))
    await discord.until(lambda: host.sql("SELECT 1 FROM kept_posts"))
    accepts = await discord.ask(*(discord.press(user, card, "accept") for user in (12, 13, 12)))
    assert len(winners(accepts)) == 1, "two people accept one open challenge, one of them twice"

    first, second = await host.game()
    assert len(discord.seen("coin toss")) == 1, "both players are ready at once"

    shots = await discord.ask(host.shot(first, "J1"), host.shot(first, "J2"))
    assert len(winners(shots)) == 1, "two shots at once"

    await discord.until(lambda: host.sql("SELECT 1 FROM boards WHERE last_move = 1"))
    last_row = await discord.ask(discord.press(second, winners(shots)[0], "row", -1))
    answers = await discord.ask(*(discord.press(second, last_row, "shoot") for _ in range(2)))
    assert len(winners(answers)) == 1, "a double tap"
    assert host.moves() == ["J1", "J1"]

    question = await discord.ask(discord.slash(second, "resign"))
    await discord.ask(discord.press(second, question, "resign"), host.shot(first, "A1"))
    await discord.sees("resigns")
    assert host.moves() == ["J1", "J1"], "a shot just after a resignation"

    for late_shot_first, players in ((True, (3, 4)), (False, (5, 6))):
        first, second = await host.game(*players)
        host.sql("UPDATE matches SET deadline = 1, awaiting = NULL WHERE stage = 'playing'")
        boards = await discord.ask(discord.slash(second, "board"))
        race = [host.shot(first, "B1"), discord.press(second, boards, "claim")]
        await discord.ask(*race[:: 1 if late_shot_first else -1])
        [(ending,)] = host.sql("SELECT ending FROM matches ORDER BY id DESC LIMIT 1")
        assert ending == (None if late_shot_first else "timed-out")
    assert host.moves().count("B1") == 1


async def test_an_interaction_delivered_twice_counts_once_even_after_a_restart(host, discord):
    await host.start()
    first, second = await host.game(rules="keep-firing")
    shot, early = host.shot(first, "A1"), host.shot(second, "A1")
    challenge = discord.slash(7, "challenge", opponent=8)
    await discord.ask(shot, shot, early, challenge)
    retried = await discord.ask(host.shot(first, "C1"), host.shot(first, "C1"))
    assert "counted once" in retried[1]["content"]
    await host.fire(first, "J1")
    await discord.send(early)
    await host.fire(second, "J2")

    await host.stop()
    await host.start()
    await discord.send(shot)
    await discord.send(challenge)
    assert "fires at A2: Hit!" in await host.fire(first, "A2")
    assert host.moves() == ["A1", "C1", "J1", "J2", "A2"]
    assert len(discord.seen("challenges <@8>")) == 1
