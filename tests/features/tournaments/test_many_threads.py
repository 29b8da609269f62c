"""The largest start, over real sockets."""

from itertools import pairwise

from tests.support.loopback import HANG, Fault
from tests.support.payloads import CHANNEL_ID


async def test_32_games_start_at_a_gentle_rate_and_a_kill_loses_or_doubles_none(host, discord):
    await host.start()
    card = await discord.ask(discord.slash(1, "tournament create", format="knockout"))
    await discord.ask(*(discord.press(user, card, "tournament-join") for user in range(1, 65)))
    await discord.ask(discord.press(1, card, "tournament-start"))
    await discord.until(lambda: len(discord.threads) == 5)
    discord.faults.append(fault := Fault("/threads", HANG))
    await discord.until(lambda: not fault.times)
    await host.stop()
    await host.start()

    await discord.until(lambda: len(host.sql("SELECT 1 FROM matches")) == 32, 60)
    await discord.until(lambda: not host.sql("SELECT 1 FROM outbox"))
    assert len(discord.threads) == 32
    assert len(set(host.sql("SELECT user_id FROM seats"))) == 64
    assert min(later - earlier for earlier, later in pairwise(discord.threads.values())) >= 0.9
    assert [message["id"] for message in discord.seen("", CHANNEL_ID) if message["content"]] == [
        card["id"]
    ]
