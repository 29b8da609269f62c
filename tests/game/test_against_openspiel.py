"""OpenSpiel's Battleship is an independent referee for the classic rules."""

from random import Random

import pytest

from bot.game.dealing import deal
from bot.game.engine import Game
from bot.game.rules import RULE_SETS
from tests.support.fleets import random_shots

pyspiel = pytest.importorskip("pyspiel", reason="needs the `oracle` dependency group")

ORACLE = {
    "board_width": 10,
    "board_height": 10,
    "ship_sizes": "[5;4;3;3;2]",
    "ship_values": "[1;1;1;1;1]",
    "num_shots": 100,
    "allow_repeated_shots": False,
}


def test_300_random_games_get_the_same_answers_turns_and_winners():
    rules, rng, oracle = RULE_SETS["classic"], Random(4), pyspiel.load_game("battleship", ORACLE)
    for _ in range(300):
        game = Game.start(rules, (deal(rules, rng), deal(rules, rng)), 0)
        state = oracle.new_initial_state()
        for pair in zip(*game.fleets, strict=True):
            for ship in pair:
                state.apply_action_with_legality_check(
                    ship.squares[0] + (100 if ship.across else 200)
                )
        while game.public.victor is None:
            shooter = game.public.turn
            assert state.current_player() == shooter
            game = game.fire(squares := random_shots(game.public, rng))
            state.apply_action(squares[0])
            answer = game.public.answers[-1]
            ours = "S" if answer.sunk else "H" if answer.hit_count else "W"
            assert state.information_state_string(shooter)[-1] == ours
        assert state.is_terminal()
        assert state.returns()[game.public.victor] > 0
