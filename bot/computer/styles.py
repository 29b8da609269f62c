"""The styles that a player might hide in, and how much to believe in each before the first shot."""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from bot.computer.catalogue import Bools, Floats, catalogue
from bot.computer.habits import Past
from bot.computer.hiding import along_an_edge
from bot.computer.mixture import Mixture
from bot.computer.people import like_people
from bot.game.rules import Rules
from bot.game.ships import Fleet
from bot.game.squares import SIZE

# The belief that is held back from what past games suggest, since a player may change style.
_OPEN_MIND = 0.1
# Where along each side a clump may be centred, and how far it spreads, as parts of the side.
_CLUMP_CENTRES = (0.25, 0.5, 0.75)
_CLUMP_SPREAD = 0.2


class _Style(NamedTuple):
    share: float
    # Placement by variant. A player keeps a style from game to game, but not always its variant.
    priors: Floats


def likely_styles(rules: Rules, past: Past) -> Mixture:
    """For rules that let ships touch. The fleets of past games shift belief to their style."""
    styles = _styles(rules)
    shares = np.array([style.share for style in styles])
    evidence = np.zeros(len(styles))
    for then, fleet in past:
        # Keeping ships apart pushes them outwards, which would pass for a liking of edges.
        if then.touching:
            evidence += np.log(_fits(then, fleet))
    learned = shares * np.exp(evidence - evidence.max())
    shares = _OPEN_MIND * shares + (1 - _OPEN_MIND) * learned / learned.sum()
    variants = [style.priors.shape[1] for style in styles]
    priors = np.hstack([style.priors for style in styles])
    return Mixture(priors, np.repeat(shares / variants, variants))


@cache
def _styles(rules: Rules) -> list[_Style]:
    ships, size = catalogue(rules), rules.size
    rows, columns = np.divmod(ships.squares[:, [0, -1]], SIZE)
    from_border = np.hstack([rows, columns, size - 1 - rows, size - 1 - columns]).min(axis=1)
    on_edge = np.array([along_an_edge(ship, size) for ship in ships.ships])
    across, down = rows[:, 0] == rows[:, 1], columns[:, 0] == columns[:, 1]
    middles = (np.column_stack([rows.mean(axis=1), columns.mean(axis=1)]) + 0.5) / size
    clumps = [
        0.003 + np.exp(-(((middles - centre) / _CLUMP_SPREAD) ** 2).sum(axis=1) / 2)
        for centre in product(_CLUMP_CENTRES, repeat=2)
    ]

    def style(share: float, *variants: Floats) -> _Style:
        priors = np.column_stack(variants)
        for kind in range(len(ships.kinds)):
            priors[ships.kind == kind] /= priors[ships.kind == kind].mean(axis=0)
        return _Style(share, priors)

    # A marked habit soon shows in the answers, so a small share will do. A larger one would cost
    # shots against everyone else.
    return [
        style(0.47, np.ones(len(ships.ships))),
        style(0.47, like_people(rules)),
        style(0.01, np.where(on_edge, 12.0, 1)),
        style(0.01, np.where(on_edge & (ships.length <= 3), 12.0, 1)),
        style(0.01, np.where(from_border >= size // 4, 21.0, 1)),
        style(0.015, np.where(across, 34.0, 1), np.where(down, 34.0, 1)),
        style(0.015, *clumps),
    ]


def _fits(rules: Rules, fleet: Fleet) -> Floats:
    """How likely each style is to lay this very fleet, up to a common factor."""
    rows = [catalogue(rules).row_of[ship] for ship in fleet]
    styles = zip(_styles(rules), _room(rules), strict=True)
    return np.array([(style.priors[rows].prod(axis=0) / room).mean() for style, room in styles])


@cache
def _room(rules: Rules) -> list[Floats]:
    """For each style and variant, about the chance that ships laid one by one do not overlap."""
    ships = catalogue(rules)
    clear = ships.covers @ ships.covers.T == 0
    slots = [ships.kind == ships.kinds.index(kind) for kind in rules.ships]

    def pair(priors: Floats, one: Bools, other: Bools) -> Floats:
        return np.asarray(
            (priors[one] * (clear[one][:, other] @ priors[other])).mean(axis=0) / other.sum()
        )

    return [
        np.prod([pair(style.priors, *two) for two in combinations(slots, 2)], axis=0)
        for style in _styles(rules)
    ]
