"""Plays games while killing the process at random moments, then audits the database."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from itertools import count

from bot.game.squares import SQUARES
from tests.support.loopback import EPHEMERAL

_PAIRS = 4
# The known fleet has ships on these squares, so these games cannot end.
_NEVER_FIRED_AT = {"A1", "C1"}


async def play_through_kills(host, kills, rng):
    discord, answered, sent = host.discord, set(), {}
    squares = [square for square in SQUARES if str(square) not in _NEVER_FIRED_AT]
    users = count(1)

    async def keep_firing(players):
        while True:
            for player in players:
                shot = host.shot(player, rng.choice(squares))
                sent[int(shot["id"])] = shot
                answer = await asyncio.shield(await discord.send(shot))
                if not answer["flags"] & EPHEMERAL:
                    answered.add(int(shot["id"]))

    await host.start()
    for kill in range(kills):
        if kill % 10 == 0:
            pairs = [await host.game(next(users), next(users)) for _ in range(_PAIRS)]
        play = asyncio.gather(*map(keep_firing, pairs))
        await asyncio.sleep(rng.uniform(0.05, 0.3))
        await host.stop()
        play.cancel()
        with suppress(asyncio.CancelledError, ConnectionError):
            await play
        await host.start()
        # Discord may deliver again what it delivered just before the kill.
        for shot_id in sorted(answered)[-_PAIRS:]:
            await discord.send(sent[shot_id])

    await discord.until(lambda: not host.sql("SELECT 1 FROM outbox"))
    assert host.sql("PRAGMA integrity_check") == [("ok",)]
    moves = host.sql("SELECT interaction_id, squares FROM moves")
    stored = Counter(shot_id for shot_id, _ in moves)
    made = Counter(f"{sent[id_]['member']['user']['username']} fires at {at}" for id_, at in moves)
    told = Counter(re.findall(r"(\w+ fires at \w+):", "\n".join(discord.ever_said)))
    return {
        "answered": len(answered),
        "committed": len(moves),
        "lost": len(answered - stored.keys()),
        "doubled": len(moves) - len(stored),
        "unannounced": (made - told).total(),
        "announced twice": (told - made).total(),
    }
