"""Laying ships at random."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from bot.game.rules import Rules
from bot.game.ships import Fleet, Ship, placements

_SEARCH_STEPS = 2_000


def deal(rules: Rules, rng: Random, choices: Sequence[Sequence[Ship]] = ()) -> Fleet:
    """A fleet drawn uniformly from all legal layouts, or from those with each ship in `choices`.

    Any clash starts the whole fleet again: retrying one ship would favour some layouts.
    """
    choices = choices or [placements(kind, rules.size) for kind in rules.ships]
    while True:
        fleet, claimed = [], 0
        for options in choices:
            ship = options[int(rng.random() * len(options))]
            if ship.mask & claimed:
                break
            fleet.append(ship)
            claimed |= ship.claims(rules.touching)
        else:
            return tuple(fleet)


def deal_around(rules: Rules, fixed: Sequence[Ship | None], rng: Random) -> Fleet | None:
    """`fixed` with a ship in each gap, or None if a short search finds no room."""
    claimed = 0
    for ship in filter(None, fixed):
        claimed |= ship.claims(rules.touching)
    gaps = [
        rng.sample(placements(kind, rules.size), len(placements(kind, rules.size)))
        for kind, ship in zip(rules.ships, fixed, strict=True)
        if ship is None
    ]
    found = _fill(gaps, claimed, rules.touching, count())
    return None if found is None else tuple(ship or found.pop() for ship in fixed)


def _fill(
    gaps: list[list[Ship]], claimed: int, touching: bool, steps: Iterator[int]
) -> list[Ship] | None:
    """One ship from each gap's options, last gap first."""
    if not gaps:
        return []
    for ship in gaps[0]:
        if ship.mask & claimed:
            continue
        if next(steps) > _SEARCH_STEPS:
            return None
        rest = _fill(gaps[1:], claimed | ship.claims(touching), touching, steps)
        if rest is not None:
            return [*rest, ship]
    return None
