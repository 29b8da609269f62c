"""Two friends play with plans on the real process, and it is stopped while they do."""

import asyncio
import signal
import sqlite3
from contextlib import closing
from itertools import count
from random import Random

from bot.core.hooks import Hooks
from bot.core.transaction import Transaction
from bot.features.duel.service.scenes import public_scene
from bot.features.duel.store import matches
from bot.game.leads import is_pointless
from bot.game.rules import RULE_SETS
from bot.game.view import other
from tests.support.controls import has, on_turn
from tests.support.fleets import ship_squares, water_squares


async def play_with_plans(host, rules_name, players):
    """The one who is waiting plans first, and the other's plan then starts at once."""
    discord, rules, rng = host.discord, RULE_SETS[rules_name], Random(rules_name)
    await host.game(*players, rules=rules_name)
    likely = ship_squares(rules) + water_squares(rules)[:20]
    aims = {player: [*rng.sample(likely, len(likely)), *rules.squares] for player in players}
    while scene := live_scene(host):
        match, view = scene
        for side in (other(view.turn), view.turn):
            player, chart = match.players[side].id, view.chart(other(side))
            worthwhile = [at for at in dict.fromkeys(aims[player]) if not is_pointless(chart, at)]
            squares = " ".join(map(str, worthwhile[:10]))
            await discord.ask(discord.slash(player, "plan", squares=squares))
        if live_scene(host) == scene:
            volley = view.chart(other(view.turn)).unfired[: view.shots_due]
            await host.fire(player, " ".join(map(str, volley)))
        await discord.until(lambda: not host.sql("SELECT 1 FROM outbox WHERE via = 'post'"))
        if scene := live_scene(host):
            board = [each for each in discord.seen("") if has(each, "row")][-1]
            assert on_turn(board) == scene.match.players[scene.view.turn].id


def live_scene(host):
    """As the channel knows it."""
    with closing(sqlite3.connect(host.database)) as db:
        tx = Transaction(db, 0, Hooks(()), None)
        return next((public_scene(tx, id_) for id_ in matches.open_numbers(tx)), None)


async def test_whole_games_with_plans_under_every_rule_set(host, discord):
    await host.start()
    users = count(1_000)
    for name in RULE_SETS:
        await play_with_plans(host, name, (next(users), next(users)))
    assert host.sql("SELECT ending FROM matches") == [("sunk",)] * len(RULE_SETS)
    assert len(discord.seen("wins! Good game")) == len(RULE_SETS)
    planned = "SELECT DISTINCT match_id FROM moves WHERE interaction_id IS NULL"
    assert len(host.sql(planned)) == len(RULE_SETS)
    assert "ERROR" not in host.log.read_text()


async def test_sigterm_during_play_is_a_clean_stop(host, discord):
    await host.start()
    pairs = [await host.game(user, user + 1) for user in range(1_000, 1_012, 2)]
    for _ in range(4):
        for player in (player for _ in range(5) for pair in pairs for player in pair):
            await discord.send(host.shot(player, "J10"))
        await asyncio.sleep(0.02)
        assert await host.stop(signal.SIGTERM) == 0
        await host.start()
    assert "ERROR" not in host.log.read_text()
