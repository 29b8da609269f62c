from random import Random

import pytest

from bot.cli.arena import computer, hunt
from bot.computer.habits import learned_prior
from bot.computer.hiding import along_an_edge, hide
from bot.computer.levels import Level
from bot.computer.opponent import choose
from bot.computer.review import review
from bot.drawing.pictures.oceans import Finish, animation
from bot.features.review.messages.picture import odds_picture
from bot.game.dealing import deal
from bot.game.engine import Game
from bot.game.rules import RULE_SETS, Naming, Repeats
from bot.game.view import Chart
from bot.language import ENGLISH
from tests.support.fleets import ALL_RULES, edge_placements
from tests.support.matches import longest_game

QUICK, CLASSIC = RULE_SETS["quick"], RULE_SETS["classic"]
MIXES = [r for r in ALL_RULES if r.fleet == "quick" and r.repeats is Repeats.MISS]


@pytest.mark.parametrize("level", Level)
def test_it_hides_and_fires_only_on_the_ocean(level):
    rng = Random(16)
    for rules in MIXES:
        game = Game.start(rules, (hide(level, rules, rng), hide(level, rules, rng)), 0)
        used = {square for fleet in game.fleets for ship in fleet for square in ship.squares}
        while game.public.victor is None:
            squares = choose(level, game.public, (), rng.getrandbits(32))
            used.update(squares)
            game = game.replay([tuple(squares)])
        assert used <= set(rules.squares)


def test_hard_hides_along_all_four_edges():
    smallest = [hide(Level.HARD, QUICK, Random(seed))[-1] for seed in range(300)]
    on_edges = [ship for ship in smallest if along_an_edge(ship, QUICK.size)]
    assert len(on_edges) > 0.7 * len(smallest)
    assert set(on_edges) == set(edge_placements(QUICK)[-1])
    assert {"G3-G4", "C7-D7"} <= {ship.ends for ship in on_edges}


@pytest.mark.parametrize("learned_under", [QUICK, CLASSIC], ids=["quick", "classic"])
def test_a_liking_for_edges_carries_over_from_either_ocean(learned_under):
    rng = Random(17)
    edges = edge_placements(learned_under)
    past = [(learned_under, deal(learned_under, rng, edges)) for _ in range(6)]
    fleets = [deal(QUICK, rng, edge_placements(QUICK)) for _ in range(15)]
    warned, unwarned = (
        sum(hunt(computer(Level.HARD, known), QUICK, fleet, rng).moves for fleet in fleets)
        for known in (past, ())
    )
    assert warned < 0.8 * unwarned


def test_a_mix_of_oceans_is_not_taken_for_a_habit():
    rng = Random(18)
    pasts = [[(rules, deal(rules, rng)) for rules in (QUICK, CLASSIC) * 4] for _ in range(40)]
    assert sum(learned_prior(QUICK, past) is not None for past in pasts) <= 2


@pytest.mark.parametrize(
    "rules", [r for r in MIXES if r.naming is Naming.WHEN_SUNK and not r.fire_again], ids=str
)
def test_a_game_is_reviewed_and_drawn(rules):
    view = longest_game(rules).revealed()
    answers = view.hunt_by(0).answers
    for lesson in review(rules, answers).lessons:
        likely = {square for square, percent in enumerate(lesson.percents) if percent}
        assert {*likely, *lesson.sound, lesson.better} <= set(rules.squares)
        assert odds_picture(Chart(rules, answers[: lesson.shot.move]), lesson, None, ENGLISH)
    assert animation(Finish(view, ("Ann", "Ben"), view.victor), ENGLISH)
