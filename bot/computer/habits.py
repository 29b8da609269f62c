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
from bot.game.view import Chart

Past = Sequence[tuple[Rules, Fleet]]
# It is given the ocean's size, so that a habit carries over from one ocean to another.
Trait = Callable[[Ship, int], Hashable]


def _reaches_an_edge(ship: Ship, size: int) -> bool:
    return any(line in (0, size - 1) for at in ship.squares for line in (at.row, at.column))


def _quarter(ship: Ship, size: int) -> tuple[bool, bool]:
    first, last = ship.squares[0], ship.squares[-1]
    return first.row + last.row >= size, first.column + last.column >= size


# Ways of sorting ships into classes that a player might favour.
_TRAITS: tuple[Trait, ...] = (
    lambda ship, size: (along_an_edge(ship, size), _reaches_an_edge(ship, size)),
    lambda ship, size: along_an_edge(ship, size) if ship.kind.length <= 2 else None,
    lambda ship, _: ship.across,
    _quarter,
    lambda ship, _: ship.squares,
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
    weights = [[liking(trait(ship, rules.size)) for ship in ships] for trait, liking in likings]
    prior: Floats = np.prod(weights, axis=0)
    return prior


def _liking(trait: Trait, past: Past) -> Callable[[Hashable], float] | None:
    seen = Counter(trait(ship, rules.size) for rules, fleet in past for ship in fleet)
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
        key = trait(ship, rules.size)
        means[key] = means.get(key, 0) + chance
    return means


@cache
def _uniform(rules: Rules) -> Floats:
    odds = Odds(Chart(rules, ()), Effort(10_000, 10_000), np.random.default_rng(0))
    # A little of the rough odds keeps a placement that the sample missed above zero.
    return 0.9 * odds.placements() + 0.1 * odds.rough_placements()
