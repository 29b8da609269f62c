import pytest

from benchmarks.lengths import mean_turns
from bot.computer.lengths import usual_turns
from bot.game.rules import RULE_SETS, Naming, Rules, Shots
from tests.support.fleets import ALL_RULES


def test_every_combination_has_a_length():
    assert all(5 < usual_turns(rules) < len(rules.squares) for rules in ALL_RULES)


@pytest.mark.parametrize(
    "rules",
    [*RULE_SETS.values(), Rules(naming=Naming.NEVER, shots=Shots.SALVO_COUNT)],
    ids=[*RULE_SETS, "unnamed-salvo"],
)
def test_the_table_is_near_a_fresh_simulation(rules):
    assert usual_turns(rules) == pytest.approx(mean_turns(rules, games=30, seed=19), rel=0.15)
