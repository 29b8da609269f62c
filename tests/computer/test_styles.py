"""Hard against players who do not hide uniformly."""

from random import Random

import numpy as np
import pytest

from benchmarks.strength import CLASSIC, HIDERS
from bot.cli.arena import computer, hunt
from bot.computer.catalogue import catalogue
from bot.computer.endgame import Endgame
from bot.computer.levels import Level
from bot.computer.mixture import MixedOdds, Mixture
from bot.computer.odds import Effort, Odds
from bot.computer.people import TIMES_HELD, like_people
from bot.computer.styles import likely_styles
from bot.game.dealing import deal
from bot.game.draft import clashes
from bot.game.engine import Ocean
from bot.game.rules import RULE_SETS
from bot.game.ships import ship_between
from bot.game.view import Chart
from tests.support.fleets import at, fleet

QUICK = RULE_SETS["quick"]
EXACT = Effort(10**6, 10**6)
UNIFORM, PEOPLE = 0, 1


def test_the_prior_reproduces_where_people_hid():
    prior, rng = like_people(CLASSIC), np.random.default_rng(0)
    odds = Odds(Chart(CLASSIC, ()), Effort(200_000, 10**6), rng, prior)
    held = 59_708 * odds.by_square(odds.placements())
    assert held == pytest.approx(np.ravel(TIMES_HELD), rel=0.03)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=list(RULE_SETS))
def test_people_favour_all_four_edges_of_any_ocean(rules):
    prior, ships = like_people(rules), catalogue(rules)
    assert prior.shape == (len(ships.ships),)
    assert (prior > 0).all()
    for lines in np.divmod(ships.squares, 10):
        first, middle, last = (
            prior[(lines == line).all(axis=1)].mean()
            for line in (0, rules.size // 2, rules.size - 1)
        )
        assert min(first, last) > 1.5 * middle


@pytest.mark.parametrize("seed", range(5))
def test_mixed_odds_follow_bayes_rule_over_every_layout(seed):
    rng, ships = Random(seed), catalogue(QUICK)
    ocean = Ocean(QUICK, deal(QUICK, rng))
    chart = Chart(QUICK, [ocean.answer(0, (square,)) for square in rng.sample(QUICK.squares, 18)])
    priors, shares = mixture = likely_styles(QUICK, ())
    layouts = Odds(chart, EXACT, np.random.default_rng(0)).layouts
    assert layouts.complete
    expected = np.zeros(len(ships.ships))
    for prior, share in zip(priors.T, shares, strict=True):
        np.add.at(expected, layouts.placements, share * prior[layouts.placements].prod(1)[:, None])
    expected *= len(QUICK.ships) / expected.sum()
    mixed = MixedOdds(chart, EXACT, np.random.default_rng(0), mixture)
    assert mixed.placements() == pytest.approx(expected)


def test_rough_odds_move_to_the_prior_that_the_answers_favour():
    across = np.array([ship.across for ship in catalogue(CLASSIC).ships])
    priors = np.column_stack([np.where(across, 1.9, 0.1), np.where(across, 0.1, 1.9)])
    ocean = Ocean(CLASSIC, fleet(CLASSIC))
    chart = Chart(CLASSIC, [ocean.answer(0, (square,)) for square in at("A7 A8")])
    rng = np.random.default_rng(0)
    mixed = MixedOdds(chart, EXACT, rng, Mixture(priors, np.array([0.5, 0.5])))
    rows, columns = (Odds(chart, EXACT, rng, prior).rough_placements() for prior in priors.T)
    # The sunk destroyer lay across, which the first prior makes 19 times as likely.
    assert mixed.rough_placements() == pytest.approx(0.95 * rows + 0.05 * columns, abs=1e-4)


def test_the_endgame_fires_at_the_heavier_layout():
    destroyer = CLASSIC.ships[-1]
    left, right = ((ship_between(destroyer, *at(ends)),) for ends in ("A1 A2", "J9 J10"))
    for likely, unlikely in ((left, right), (right, left)):
        search = Endgame(CLASSIC, {unlikely: 2, likely: 5}, 0, [1.0] * 100)
        assert search.best() in likely[0].squares


@pytest.mark.parametrize("hider", ["all on edges", "all in the centre"])
def test_a_marked_habit_is_found_out_within_the_first_game(hider):
    rng = Random(19)
    games = [hunt(computer(Level.HARD), CLASSIC, HIDERS[hider](rng), rng) for _ in range(20)]
    # A hunter who expects uniform fleets needs 51 and 41.
    assert sum(game.moves for game in games) / len(games) < 38


@pytest.mark.parametrize(("hider", "style"), [("uniform", UNIFORM), ("like people", PEOPLE)])
def test_past_games_shift_belief_but_rule_nothing_out(hider, style):
    rng = Random(20)
    pasts = [[(CLASSIC, HIDERS[hider](rng)) for _ in range(10)] for _ in range(20)]
    shares = np.array([likely_styles(CLASSIC, past).shares for past in pasts])
    assert shares.sum(axis=1) == pytest.approx(1)
    assert shares[:, style].mean() > 0.7
    assert shares[:, [UNIFORM, PEOPLE]].min() > 0.04


def test_games_that_kept_ships_apart_shift_no_belief():
    rules, rng = RULE_SETS["polish"], Random(21)
    past = [(rules, deal(rules, rng)) for _ in range(3)]
    assert likely_styles(CLASSIC, past).shares == pytest.approx(likely_styles(CLASSIC, ()).shares)


@pytest.mark.parametrize("hider", HIDERS)
def test_the_benchmarks_hiders_lay_legal_fleets(hider):
    rng = Random(22)
    for laid in (HIDERS[hider](rng) for _ in range(10)):
        assert tuple(ship.kind for ship in laid) == CLASSIC.ships
        assert not list(clashes(CLASSIC, laid))
