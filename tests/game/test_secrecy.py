"""Two games with the same shots and answers look the same, whatever the hidden ships."""

from dataclasses import replace
from random import Random

import pytest

from bot.features.duel.messages.board import Look, board
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.private import board_asked_for, my_ocean
from bot.features.duel.messages.suggestions import Sights, suggestions
from bot.features.duel.service.scenes import scene_of
from bot.features.lobby.messages.games import game_list
from bot.features.plans.messages import plan_panel
from bot.features.plans.service import Plan
from bot.features.spectators.messages import watch_list
from bot.game.dealing import deal, deal_around
from bot.game.engine import Game
from bot.game.rules import Repeats
from bot.language import ENGLISH
from tests.support.fleets import ALL_RULES, random_shots
from tests.support.limits import check_message, check_post
from tests.support.matches import on_record, turn_post
from tests.support.paper import spoken


def another_fleet(rules, fleet, volleys, rng):
    """A different fleet that would have drawn the same answers, found by moving ships about."""
    said = spoken(rules, fleet, volleys)
    for _ in range(60):
        moved = rng.sample(range(len(fleet)), rng.choice((1, 2)))
        if rng.random() < 0.3:
            candidate = swapped(fleet, rng)
        else:
            kept = [None if slot in moved else ship for slot, ship in enumerate(fleet)]
            candidate = deal_around(rules, kept, rng)
        if candidate and spoken(rules, candidate, volleys) == said:
            fleet = candidate
    return fleet


def swapped(fleet, rng):
    """Two ships of one length in each other's place."""
    ships = list(fleet)
    one = rng.randrange(len(ships))
    another = rng.choice(
        [n for n, s in enumerate(ships) if s.kind.length == ships[one].kind.length]
    )
    ships[one] = replace(fleet[another], kind=fleet[one].kind)
    ships[another] = replace(fleet[one], kind=fleet[another].kind)
    return tuple(ships)


def everything_shown(game, plain):
    """All that side 0 and the spectators can be shown."""
    with on_record(game, plain_text=plain) as (tx, match, (me, _)):
        scene, moves, watcher = scene_of(tx, match), match.moves, me._replace(id=3)
        mine, told = scene_of(tx, match, 0), range(moves - 1, moves + 1)
        looks = [Look(told, reader, row) for reader in (None, 0) for row in (NO_ROW, 2)]
        plan = Plan(mine, 0, tuple(game.public.chart(1).unfired[:3]), True, ())
        posts = [
            *(turn_post(scene, n, tx) for n in (moves - 1, moves)),
            *(board(tx, mine, look, ENGLISH) for look in looks),
            *(board_asked_for(tx, watcher, player, ENGLISH) for player in match.players),
            game_list(tx, me, ENGLISH),
            watch_list(tx, watcher, lambda *_: True, ENGLISH),
            plan_panel(plan, ENGLISH, 2),
            my_ocean(tx, me, match.id, ENGLISH),
        ]
    bodies = [check_post(post) for post in posts]
    for typed in ("", "c", "d1"):
        choices = suggestions(
            Sights.on(game.public.chart(1)), game.public.shots_of(0), typed, ENGLISH
        )
        bodies.append({"choices": [choice.to_dict() for choice in choices]})
    for body in bodies:
        check_message(body)
    return game.seen_by(0), bodies


@pytest.mark.parametrize("fleet_name", sorted({rules.fleet for rules in ALL_RULES}))
async def test_hidden_ships_change_nothing_that_is_shown(fleet_name):
    rng, compared = Random(5), 0
    combinations = [rules for rules in ALL_RULES if rules.fleet == fleet_name]
    for rules in combinations * 2:
        game = Game.start(rules, (deal(rules, rng), deal(rules, rng)), rng.randrange(2))
        length = rng.randrange(4, 9) if rules.salvo else rng.randrange(10, 90)
        length = max(2, length * len(rules.squares) // 100 // (1 + (rules.size < 10)))
        while len(game.public.answers) < length and game.public.victor is None:
            careless = rules.repeats is Repeats.MISS and rng.random() < 0.2
            due = game.public.shots_due
            game = game.fire(
                rng.sample(rules.squares, due) if careless else random_shots(game.public, rng)
            )
        volleys = [answer.squares for answer in game.public.hunt_by(0).answers]
        hidden = another_fleet(rules, game.fleets[1], volleys, rng)
        if hidden == game.fleets[1] or game.public.victor is not None:
            continue
        twin = Game.start(rules, (game.fleets[0], hidden), game.public.first)
        for answer in game.public.answers:
            twin = twin.fire(answer.squares)
        plain = rng.random() < 0.5
        assert everything_shown(twin, plain) == everything_shown(game, plain), rules
        compared += 1
    assert compared > 1.5 * len(combinations)
