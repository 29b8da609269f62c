import json
from random import Random

import numpy as np
import pytest

from bot.cli import main
from bot.cli.arena import computer, hunt
from bot.computer.habits import learned_prior
from bot.computer.hiding import hide
from bot.computer.levels import Level
from bot.computer.odds import Effort, Odds
from bot.game.dealing import deal
from bot.game.draft import clashes
from bot.game.engine import Game
from bot.game.rules import RULE_SETS, Repeats
from tests.support.fleets import ALL_RULES, TYPED, edge_placements

CLASSIC = RULE_SETS["classic"]
ON_EDGES = edge_placements(CLASSIC)


def mean_shots(level, fleets, past=()):
    hunter = computer(level, [(CLASSIC, fleet) for fleet in past])
    return sum(hunt(hunter, CLASSIC, fleet, Random(0)).moves for fleet in fleets) / len(fleets)


@pytest.mark.parametrize("level", Level)
def test_it_plays_every_rule_combination_without_a_repeat(level):
    rng = Random(12)
    # Under `forgive` a repeat would be refused. Firing again changes no single choice.
    strict = [r for r in ALL_RULES if r.repeats is Repeats.FORGIVE and not r.fire_again]
    for rules in strict:
        fleets = (hide(level, rules, rng), deal(rules, rng))
        assert not list(clashes(rules, fleets[0]))
        assert hunt(computer(level), rules, fleets[1], rng).moves <= len(rules.squares)


def test_each_level_is_clearly_stronger_than_the_last():
    fleets = [deal(CLASSIC, Random(seed)) for seed in range(25)]
    easy, normal, hard = (mean_shots(level, fleets) for level in Level)
    assert easy > 75 > 62 > normal > hard
    assert hard < 49


def test_hard_learns_a_habit_but_sees_none_in_chance():
    rng = Random(13)
    edges = [deal(CLASSIC, rng, ON_EDGES) for _ in range(13)]
    assert mean_shots(Level.HARD, edges[5:], past=edges[:5]) < 35
    assert mean_shots(Level.HARD, [same := deal(CLASSIC, rng)], past=[same] * 3) < 25
    pasts = [[(CLASSIC, deal(CLASSIC, rng)) for _ in range(5)] for _ in range(40)]
    assert sum(learned_prior(CLASSIC, past) is not None for past in pasts) <= 2


def test_a_position_too_tangled_to_count_still_gets_odds():
    rules, rng = RULE_SETS["salvo-count"], Random(14)
    game = Game.start(rules, (deal(rules, rng), deal(rules, rng)), 0)
    for _ in range(10):
        game = game.fire(
            rng.sample(game.public.chart(1 - game.public.turn).unfired, game.public.shots_due)
        )
    odds = Odds(game.public.chart(1), Effort(10, 1), np.random.default_rng(0))
    assert odds.layouts is None
    assert odds.placements().sum() == pytest.approx(5)


def test_the_arena_reads_fleets_and_repeats_itself(tmp_path, capsys):
    fleets = tmp_path / "fleets.txt"
    fleets.write_text(f"\ufeff{TYPED['classic']}\r\n\r\n{TYPED['classic'].lower()}\r\n")
    reports = []
    for _ in range(2):
        assert main(["arena", "--level", "normal", "--fleets", str(fleets), "--json"]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert reports[0]["games"] == 2
    assert reports[0]["mean"] == reports[1]["mean"]
    assert {"stderr", "median", "ms_per_move"} <= reports[0].keys()

    fleets.write_text(f"{TYPED['classic']}\nA1-A5, C1-C4")
    assert main(["arena", "--fleets", str(fleets)]) == 1
    assert "line 2: only 2 of 5 ships" in capsys.readouterr().err
