"""How long a game takes, as measured by `benchmarks/lengths.py`."""

from bot.game.rules import Naming, Rules, Shots

# The table's columns, as `fire_again`, `naming` and `shots`.
WAYS_TO_FIRE = (
    (False, Naming.WHEN_SUNK, Shots.ONE),
    (True, Naming.WHEN_SUNK, Shots.ONE),
    (False, Naming.WHEN_SUNK, Shots.SALVO),
    (False, Naming.WHEN_SUNK, Shots.SALVO_COUNT),
    (False, Naming.NEVER, Shots.SALVO),
    (False, Naming.NEVER, Shots.SALVO_COUNT),
)
# The winner's mean turns when `normal` plays itself, by `fleet` and `touching`.
_TURNS = {
    ("classic", True): (47, 31, 18, 20, 22, 26),
    ("classic", False): (41, 25, 19, 21, 23, 25),
    ("polish", True): (79, 58, 16, 14, 16, 14),
    ("polish", False): (54, 36, 16, 15, 15, 14),
    ("printable", True): (72, 54, 18, 17, 19, 18),
    ("printable", False): (53, 35, 18, 17, 19, 17),
    ("printable-large", True): (73, 52, 17, 15, 17, 16),
    ("printable-large", False): (53, 32, 17, 16, 17, 16),
    ("quick", True): (22, 14, 11, 13, 14, 15),
    ("quick", False): (20, 12, 12, 13, 14, 15),
}


def usual_turns(rules: Rules) -> int:
    """About how many turns each player takes. A volley is one turn, and so is a run of shots."""
    # Names matter only to a salvo, where they tell how many of its hits a sinking explains.
    naming = Naming.NEVER if rules.salvo and rules.naming is Naming.NEVER else Naming.WHEN_SUNK
    column = WAYS_TO_FIRE.index((rules.fire_again, naming, rules.shots))
    return _TURNS[rules.fleet, rules.touching][column]
