from itertools import product
from random import Random

import numpy as np
import pytest

from bot.computer.findings import Luck, Tip
from bot.computer.lessons import mistakes
from bot.computer.levels import Level
from bot.computer.odds import Effort, Odds
from bot.computer.opponent import choose
from bot.computer.people import like_people
from bot.computer.positions import positions
from bot.computer.review import review
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.model import Ending
from bot.features.review.messages.lessons import odds, question
from bot.features.review.messages.summary import summary
from bot.features.review.model import Study, Subject
from bot.game.answers import Answer
from bot.game.dealing import deal
from bot.game.engine import Ocean
from bot.game.rules import RULE_SETS, Repeats
from bot.game.view import Chart, Hunt, View
from bot.language import ENGLISH
from tests.support.fleets import ALL_RULES, at, fleet
from tests.support.limits import check_post
from tests.support.matches import playing

CLASSIC = RULE_SETS["classic"]


def scripted(volleys, rules=CLASSIC, hidden=None):
    ocean = Ocean(rules, fleet(rules, hidden))
    parts = volleys.split("," if rules.salvo else None)
    return review(rules, [ocean.answer(0, at(part)) for part in parts])


def hunt(rules, hidden, aim):
    ocean, answers = Ocean(rules, hidden), []
    while (chart := Chart(rules, answers)).afloat_count:
        answers.append(ocean.answer(0, tuple(sorted(aim(chart)))))
    return answers


def computer(level, rng):
    def aim(chart):
        # An empty move by the other side makes it this one's turn.
        view = View(chart.rules, 0, (*chart.answers, Answer(1, ())))
        return choose(level, view, (), rng.getrandbits(32))

    return aim


def careless(rng):
    """Often near the last shots, sometimes anywhere, and now and then at a settled square."""

    def aim(chart):
        rules, unfired = chart.rules, chart.unfired
        struck = [s for answer in chart.answers if answer.hit_count for s in answer.squares][-3:]
        near = [s for s in unfired if any(distance(s, hit) == 1 for hit in struck)]
        anywhere = rules.squares if rules.repeats is Repeats.MISS else unfired
        volley = set()
        while len(volley) < min(3 if rules.salvo else 1, len(unfired)):
            volley.add(rng.choice(rng.choices([near or unfired, unfired, anywhere], [6, 3, 1])[0]))
        return volley

    return aim


def distance(one, another):
    return abs(one.row - another.row) + abs(one.column - another.column)


def touch(one, another):
    return max(abs(one.row - another.row), abs(one.column - another.column)) == 1


class Truth:
    """What each tip claims, checked against the hidden fleet with none of the review's code."""

    def __init__(self, rules, hidden, earlier):
        self.rules = rules
        self.fired = {s for answer in earlier for s in answer.squares}
        self.afloat = [ship for ship in hidden if not self.fired.issuperset(ship.squares)]
        self.hits = {s for ship in hidden for s in ship.squares} & self.fired
        self.wounds = {s for ship in self.afloat for s in ship.squares} & self.fired
        self.wounded = [ship for ship in self.afloat if self.wounds.intersection(ship.squares)]
        self.closed = self.fired - self.wounds
        if not rules.touching:
            wrecks = self.hits - self.wounds
            self.closed |= {s for s, wreck in product(rules.squares, wrecks) if touch(s, wreck)}

    def ways_across(self, square):
        lines = (self.rules.rows[square.row], [row[square.column] for row in self.rules.rows])
        runs = [
            line[start : start + ship.kind.length]
            for ship in self.afloat
            for line in lines[: min(2, ship.kind.length)]
            for start in range(len(line) - ship.kind.length + 1)
        ]
        return [run for run in runs if square in run and self.closed.isdisjoint(run)]

    def in_line_with_two_hits(self, square):
        return any(
            len({s.row for s in three}) == 1 or len({s.column for s in three}) == 1
            for three in ((square, *pair) for pair in product(self.hits, repeat=2))
            if sorted(distance(a, b) for a, b in zip(three, three[1:] + three[:1], strict=True))
            == [1, 1, 2]
        )

    def bears_out(self, tip, volley, square, better):
        match tip:
            case Tip.REPEAT:
                return square in self.fired
            case Tip.TOUCHING:
                return not self.rules.touching and any(touch(square, hit) for hit in self.hits)
            case Tip.NO_ROOM:
                return not self.ways_across(square)
            case Tip.LEFT_WOUNDED:
                shared = (run for s in set(volley) - self.fired for run in self.ways_across(s))
                return self.wounded and all(self.wounds.isdisjoint(run) for run in shared)
            case Tip.OFF_THE_LINE:
                return self.wounded and self.in_line_with_two_hits(better)
            case Tip.BESIDE_A_HIT:
                beside = any(distance(better, hit) == 1 for hit in self.hits)
                return beside and all(distance(square, hit) > 1 for hit in self.wounds)
            case Tip.BESIDE_A_MISS:
                beside = any(distance(square, miss) == 1 for miss in self.fired - self.hits)
                return beside and not self.wounded and all(s.kind.length > 1 for s in self.afloat)
            case Tip.CRAMPED:
                room, more_room = (len(self.ways_across(s)) for s in (square, better))
                return not self.wounded and room < more_room


@pytest.mark.parametrize(
    "rules", dict.fromkeys([*RULE_SETS.values(), *Random(3).sample(ALL_RULES, 16)]), ids=str
)
def test_every_tip_is_true_and_every_mistake_is_a_miss(rules):
    rng = Random(str(rules))
    hidden = deal(rules, rng)
    answers = hunt(rules, hidden, careless(rng))
    for position in positions(rules, answers):
        truth, volley = Truth(rules, hidden, answers[: position.move]), position.answer.squares
        for mistake in mistakes(position):
            _, square, better = mistake
            assert square in truth.fired or not any(square in ship.squares for ship in hidden)
            assert better in set(rules.squares) - truth.fired - set(volley)
            tip = mistake.tip
            assert not tip or truth.bears_out(tip, volley, square, better), (tip, square, better)


@pytest.mark.parametrize(
    ("tip", "rules", "shots"),
    [
        (Tip.REPEAT, "classic", "F6 F6"),
        (Tip.TOUCHING, "no-touching", "C2 D3"),
        (Tip.TOUCHING, "polish", "G3 H3"),
        (Tip.NO_ROOM, "classic", "J9 I10 J10"),
        (Tip.LEFT_WOUNDED, "classic", "C2 H8"),
        (Tip.LEFT_WOUNDED, "salvo", "C2 E5 F6 G7 H4, D8 E9 F7 H6 I5"),
        (Tip.OFF_THE_LINE, "quick", "C1 C2 D2"),
        (Tip.BESIDE_A_MISS, "classic", "E5 F6 E6"),
        (Tip.CRAMPED, "classic", "J8 H10 J10"),
    ],
)
def test_each_tip_is_given_where_it_fits(tip, rules, shots):
    last = scripted(shots, RULE_SETS[rules]).lessons[-1]
    assert last.tip is tip


@pytest.mark.parametrize("name", ["salvo", "salvo-count"])
def test_sinking_a_ship_in_two_volleys_is_not_leaving_it(name):
    findings = scripted("C1 C2 F6 H8 E9, C3 C4 G5 D7 I4", RULE_SETS[name])
    assert not [lesson for lesson in findings.lessons if lesson.shot.move == 1]


def test_scattered_shots_on_an_empty_board_get_no_scolding_and_no_score():
    findings = scripted("B9 D8 F9 H2 I6 J9", RULE_SETS["polish"])
    assert (findings.lessons, findings.aim_score, findings.best) == ((), None, None)


def test_the_odds_allow_for_how_people_hide():
    [square], empty = at("J2"), Chart(CLASSIC, ())
    both = [
        Odds(empty, Effort(20_000, 20_000), np.random.default_rng(1), prior)
        for prior in (None, like_people(CLASSIC))
    ]
    uniform, people = (each.by_square(each.placements()) for each in both)
    [position] = positions(CLASSIC, [Answer(0, (square,))])
    assert position.percents == pytest.approx(50 * (uniform + people), abs=1.5)
    assert not list(mistakes(position))


def test_firing_again_is_the_same_turn():
    [lesson] = scripted("D4 C1 C2 D2", RULE_SETS["quick"]).lessons
    assert (lesson.shot.move, lesson.shot.turn) == (3, 2)


def test_knowing_where_the_ships_are_is_luck():
    assert scripted("A1 A2 A3 A4 A5 G1 G2 G3 A7 A8").luck is Luck.GOOD


@pytest.mark.parametrize("name", ["classic", "polish", "quick", "salvo"])
def test_strong_play_scores_high_and_weak_play_has_lessons(name):
    rules, rng = RULE_SETS[name], Random(15)
    strong, weak = (
        review(rules, hunt(rules, deal(rules, rng), computer(level, rng)))
        for level in (Level.HARD, Level.EASY)
    )
    assert strong.aim_score >= 88 > weak.aim_score
    assert not strong.lessons
    assert 1 <= len(weak.lessons) <= 3


@pytest.mark.parametrize("name", ["name-hits", "salvo-count"])
@pytest.mark.parametrize("plain_text", [False, True])
def test_every_step_keeps_to_discords_limits(name, plain_text):
    rules = RULE_SETS[name].with_house_rules(fleet="printable-large")
    match = playing(rules)._replace(ending=Ending.RESIGNED, winner=0)
    shots = Hunt(rules, tuple(hunt(rules, deal(rules, Random(1)), careless(Random(1)))))
    study = Study(Subject(0, match.id, 0), shots, match.players[0], match, False, plain_text)
    findings = review(rules, shots.answers)
    check_post(summary(study, findings, ENGLISH))
    assert findings.lessons
    for index, row in product(range(len(findings.lessons)), (NO_ROW, 0)):
        check_post(question(study, findings, index, row, ENGLISH))
        check_post(odds(study, findings, index, None, None, ENGLISH))
