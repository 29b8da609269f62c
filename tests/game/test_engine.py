from collections import Counter
from random import Random

import pytest

from bot.drawing import grids
from bot.drawing.answers import shot_line
from bot.game.dealing import deal
from bot.game.engine import Game
from bot.game.refusals import AlreadyFired, CalledTwice, WrongShotCount
from bot.game.rules import RULE_SETS, ContradictoryRules, Naming, Repeats
from bot.game.squares import BY_NAME
from bot.game.view import Mark
from bot.language import ENGLISH
from tests.support.fleets import ALL_RULES, at, fleet, random_shots, water_squares


class Duel:
    """Side 0 fires what a test says. Side 1 only ever misses."""

    def __init__(self, name, typed=None, **house_rules):
        self.rules = RULE_SETS[name].with_house_rules(**house_rules)
        self.game = Game.start(self.rules, (fleet(self.rules), fleet(self.rules, typed)), 0)
        self._water = water_squares(self.rules)

    def fire(self, *volleys):
        for volley in volleys:
            if self.game.public.turn == 1:
                due = self.game.public.shots_due
                self.game = self.game.fire([self._water.pop(0) for _ in range(due)])
            self.game = self.game.fire(at(volley))
        view = self.game.public
        return shot_line("Ann", view.answers[-1], view.hunt_by(0), ENGLISH).partition(": ")[2]

    @property
    def chart(self):
        return self.game.public.chart(1)

    def marked(self, mark):
        return " ".join(str(s) for s, each in sorted(self.chart.marks.items()) if each is mark)


def test_the_three_answers():
    duel = Duel("classic")
    assert [duel.fire(square) for square in ("B1", "A7", "A8")] == [
        *("Miss.", "Hit!", "Hit and sunk, Destroyer!")
    ]
    assert duel.marked(Mark.HIT) == "A7 A8", "touching ships give no wreck"
    assert "Destroyer" not in grids.afloat(duel.chart, ENGLISH)


def test_a_repeat_is_a_miss_that_ends_the_turn_and_keeps_its_mark():
    duel = Duel("keep-firing")
    duel.fire("A1")
    assert duel.game.public.turn == 0
    assert duel.fire("A1") == "Miss. That was a repeat."
    assert duel.game.public.turn == 1
    assert duel.marked(Mark.HIT) == "A1"


def test_a_wreck_is_ringed_and_the_ring_counts_as_fired_at():
    duel = Duel("no-touching")
    duel.fire("B7", "A7", "A8")
    assert duel.marked(Mark.WRECK) == "A7 A8"
    assert duel.marked(Mark.RING) == "A6 A9 B6 B8 B9"
    assert duel.fire("B8") == "Miss. That is beside a wreck, where no ship can be."
    forgiving = Duel("no-touching", repeats=Repeats.FORGIVE)
    with pytest.raises(AlreadyFired):
        forgiving.fire("A7", "A8", "B8")


def test_hits_are_named():
    duel = Duel("name-hits")
    assert duel.fire("E2") == "Hit, Cruiser!"
    assert "Cruiser at E2" in grids.target(duel.chart, ENGLISH)


def test_unnamed_ships_tell_their_size_only_by_a_wreck():
    polish, touching = Duel("polish"), Duel("polish", touching=True)
    assert polish.fire("G1") == touching.fire("G1") == "Hit and sunk!"
    assert "3 × 1-square ship" in grids.afloat(polish.chart, ENGLISH)
    assert grids.afloat(touching.chart, ENGLISH) == "Afloat: 9 ships"
    classic = Duel("no-touching", naming=Naming.NEVER)
    classic.fire("G1", "G2", "G3")
    assert grids.afloat(classic.chart, ENGLISH).count("-square ship") == 4


def test_a_salvo_answers_each_square_and_lists_sinkings_in_fleet_order():
    duel = Duel("salvo", touching=False)
    assert duel.fire("A8 A7 G1 G2 G3") == (
        "Hit at A7, A8, G1, G2 and G3! Hit and sunk, Submarine and Destroyer!"
    )
    assert not duel.marked(Mark.WRECK)
    assert duel.game.public.shots_due == 3
    assert duel.fire("A7 A1 B1 B2 B3") == "Hit at A1! Miss at B1, B2 and B3. Repeat at A7."


def test_a_count_only_salvo_marks_only_what_the_count_proves():
    duel = Duel("salvo-count")
    assert duel.fire("A1 B1 B2 B3 C1") == "2 hits!"
    assert duel.fire("D1 D2 D3 D4 A1") == "No hits. Repeat at A1."
    assert duel.marked(Mark.UNKNOWN) == "A1 B1 B2 B3 C1"
    assert duel.marked(Mark.MISS) == "D1 D2 D3 D4"


@pytest.mark.parametrize(
    ("volley", "refusal"), [("A1 A2", WrongShotCount), ("A1 A2 A3 A4 A1", CalledTwice)]
)
def test_a_bad_volley_is_refused(volley, refusal):
    with pytest.raises(refusal):
        Duel("salvo").fire(volley)


@pytest.mark.parametrize(
    ("name", "change"),
    [("salvo", {"fire_again": True}), ("salvo-count", {"naming": Naming.EVERY_HIT})],
)
def test_contradictory_rules_are_refused(name, change):
    with pytest.raises(ContradictoryRules):
        RULE_SETS[name].with_house_rules(**change)


def test_under_every_combination_a_game_ends_with_the_last_ship_and_replays_the_same():
    rng = Random(2)
    for rules in ALL_RULES:
        start = game = Game.start(rules, (deal(rules, rng), deal(rules, rng)), rng.randrange(2))
        fired = [set(), set()]
        while game.public.victor is None:
            shooter, squares = game.public.turn, random_shots(game.public, rng)
            afloat = [s for s in game.fleets[shooter] if not fired[1 - shooter] >= set(s.squares)]
            assert len(squares) == (
                min(len(afloat), rules.size**2 - len(fired[shooter])) if rules.salvo else 1
            )
            game = game.fire(squares)
            fired[shooter].update(squares)
            sunk = all(fired[shooter] >= set(ship.squares) for ship in game.fleets[1 - shooter])
            assert (game.public.victor == shooter) == sunk
        assert start.replay(answer.squares for answer in game.public.answers) == game


def test_fleets_are_dealt_uniformly():
    """Over all 30,093,975,536 classic layouts, a centre square holds a ship in 21.36%."""
    rng, games = Random(3), 20_000
    counts = Counter(
        s for _ in range(games) for ship in deal(RULE_SETS["classic"], rng) for s in ship.squares
    )
    centre = sum(counts[BY_NAME[name]] for name in ("E5", "E6", "F5", "F6")) / 4 / games
    assert centre == pytest.approx(0.2136, abs=0.005)


def test_a_sunk_ships_hits_are_not_listed_with_its_twins():
    duel = Duel("printable", naming=Naming.EVERY_HIT, touching=True)
    duel.fire("C6", "A7", "A8")
    assert grids.target(duel.chart, ENGLISH).endswith("Hit so far: Destroyer at C6")
    side_by_side = "A1-A5, C1-C4, E1-E3, J1-J2, J3-J4, G1, G3, G5"
    duel = Duel("printable", side_by_side, naming=Naming.EVERY_HIT, touching=True)
    duel.fire("J2", "J4", "J3")
    assert grids.target(duel.chart, ENGLISH).endswith(
        "Destroyer at J2, J4 (a sunk one is among them)"
    )


def test_the_list_of_volleys_says_which_sank_what():
    duel = Duel("salvo-count")
    duel.fire("A7 B1 B2 B3 B4", "A8 D1 D2 D3 D4", "A7 A8 B1 B2 E1")
    assert grids.target(duel.chart, ENGLISH).endswith(
        "B4: 1 hit\nA8 D1 D2 D3 D4: 1 hit, sank Destroyer"
    )


def test_two_unnamed_wrecks_of_one_length_are_two_ships():
    duel = Duel("no-touching", naming=Naming.NEVER)
    duel.fire("E1", "E2", "E3", "G1", "G2", "G3")
    assert [kind.length for kind in duel.chart.afloat] == [5, 4, 2]
