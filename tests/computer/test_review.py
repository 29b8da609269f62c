from random import Random

import pytest

from bot.computer.findings import Advice
from bot.computer.levels import Level
from bot.computer.opponent import choose
from bot.computer.review import review
from bot.features.review.messages.text import review_text
from bot.game.dealing import deal
from bot.game.engine import Game
from bot.game.rules import RULE_SETS
from bot.game.squares import BY_NAME
from bot.language import ENGLISH
from tests.support.fleets import at, fleet
from tests.support.matches import playing

CLASSIC = RULE_SETS["classic"]


def scripted(one, another, hidden=None):
    game = Game.start(CLASSIC, (fleet(CLASSIC), fleet(CLASSIC, hidden)), 0)
    for pair in zip(at(one), at(another), strict=True):
        game = game.fire(pair[:1]).fire(pair[1:])
    return review(game.revealed())


@pytest.mark.parametrize("name", ["classic", "polish", "salvo-count"])
def test_strong_play_is_accurate_and_weak_play_gets_a_tip(name):
    rules, rng = RULE_SETS[name], Random(15)
    game = Game.start(rules, (deal(rules, rng), deal(rules, rng)), 0)
    while game.public.victor is None:
        level = (Level.HARD, Level.EASY)[game.public.turn]
        game = game.fire(choose(level, game.public, (), rng.getrandbits(32)))
    findings = review(game.revealed())
    strong, weak = findings.players
    assert strong.accuracy > 0.85 > weak.accuracy
    assert rules.salvo or not strong.costliest
    assert all(shot.best_chance > shot.chance + 0.05 for shot in weak.costliest)
    assert weak.tip.advice is not Advice.KEEP_IT_UP
    assert len(review_text(playing(rules), findings, ENGLISH)) < 2000


def test_leaving_a_wounded_ship_and_repeating_are_named():
    wanderer, repeater = scripted("C2 J1 H8 F10 J5", "F6 F6 G7 E5 D6").players
    assert wanderer.tip.advice is Advice.FINISH_SHIPS
    assert wanderer.costliest[0].better in at("C1 C3 B2 D2")
    assert (repeater.tip.advice, repeater.tip.count) == (Advice.NO_REPEATS, 1)
    assert repeater.costliest[0].square == BY_NAME["F6"]


def test_a_shot_is_judged_on_what_was_known_and_luck_is_the_rest():
    lucky = scripted("A1", "J1").players[0]
    unlucky = scripted("A1", "J1", hidden="J1-J5, C1-C4, E1-E3, G1-G3, A7-A8").players[0]
    assert lucky.accuracy == unlucky.accuracy < 0.5
    assert lucky.expected_hits == unlucky.expected_hits == pytest.approx(0.08, abs=0.01)
    assert (lucky.hits, unlucky.hits) == (1, 0)


def test_following_a_ship_is_never_called_leaving_it_and_a_poor_shot_is_never_the_best():
    follower, guesser = scripted("C1 C2 E1 E2 E3", "J10 J1 A10 J2 J9").players
    assert follower.tip.advice is not Advice.FINISH_SHIPS
    assert guesser.best is None
