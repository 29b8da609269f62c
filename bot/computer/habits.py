"""Learns where one player likes to hide, from fleets that finished games revealed."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from math import lgamma, log

import numpy as np

from bot.computer.catalogue import Floats, catalogue
from bot.computer.hiding import along_an_edge
from bot.computer.odds import Effort, Odds
from bot.game.rules import Rules
from bot.game.ships import Fleet, Ship
from bot.game.squares import Square
from bot.game.view import Chart

Past = Sequence[tuple[Rules, Fleet]]
Trait = Callable[[Ship], Hashable]

# Ways of sorting ships into classes that a player might favour.
_TRAITS: tuple[Trait, ...] = (
    lambda ship: (along_an_edge(ship), any(map(_on_border, ship.squares))),
    lambda ship: along_an_edge(ship) if ship.kind.length <= 2 else None,
    lambda ship: ship.across,
    lambda ship: (ship.squares[0].row + ship.squares[-1].row > 9, _rightwards(ship)),
    lambda ship: ship.squares,
)
# A habit is believed when it explains the fleets this much better than chance does.
_ODDS_NEEDED = 20
# How many ships' worth of "no habit" is mixed in, so that no placement is ever ruled out.
_DOUBT = 6


def learned_prior(rules: Rules, past: Past) -> Floats | None:
    """A weight for each placement, or None if nothing in the past fleets stands out."""
    likings = [(trait, liking) for trait in _TRAITS if (liking := _liking(trait, past))]
    if not likings:
        return None
    ships = catalogue(rules).ships
    weights = [[liking(trait(ship)) for ship in ships] for trait, liking in likings]
    prior: Floats = np.prod(weights, axis=0)
    return prior


def _liking(trait: Trait, past: Past) -> Callable[[Hashable], float] | None:
    seen = Counter(trait(ship) for _, fleet in past for ship in fleet)
    total = seen.total()
    share: Counter[Hashable] = Counter()
    for rules, _ in past:
        share.update({key: mean / total for key, mean in _by_chance(trait, rules).items()})
    # A Dirichlet-multinomial against the plain multinomial of uniform hiding.
    evidence = lgamma(_DOUBT) - lgamma(_DOUBT + total)
    for key, count in seen.items():
        expected = _DOUBT * share[key]
        evidence += lgamma(expected + count) - lgamma(expected) - count * log(share[key])
    if evidence < log(_ODDS_NEEDED):
        return None
    return lambda key: (_DOUBT + (seen[key] / share[key] if seen[key] else 0)) / (_DOUBT + total)


@cache
def _by_chance(trait: Trait, rules: Rules) -> dict[Hashable, float]:
    """How many ships of a uniformly dealt fleet fall in each class, on average."""
    means: dict[Hashable, float] = {}
    for ship, chance in zip(catalogue(rules).ships, _uniform(rules), strict=True):
        means[trait(ship)] = means.get(trait(ship), 0) + chance
    return means


@cache
def _uniform(rules: Rules) -> Floats:
    odds = Odds(Chart(rules, ()), Effort(10_000, 10_000), np.random.default_rng(0))
    # A little of the rough odds keeps a placement that the sample missed above zero.
    return 0.9 * odds.placements() + 0.1 * odds.rough_placements()


def _on_border(square: Square) -> bool:
    return square.row in (0, 9) or square.column in (0, 9)


def _rightwards(ship: Ship) -> bool:
    return ship.squares[0].column + ship.squares[-1].column > 9
