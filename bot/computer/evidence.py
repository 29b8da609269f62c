"""Turns answers under any rules into one puzzle: choose placements that meet some needs exactly.

A need is a number of hits among some squares, a number of sinkings on some turn, or a number of
ships of some kind. Each placement supplies a little of a few needs.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np

from bot.computer.catalogue import Bools, Catalogue, Ints, catalogue
from bot.game.squares import SQUARES
from bot.game.view import Chart, Mark

_NEVER = 10**6


class Puzzle(NamedTuple):
    # The catalogue's rows that no single answer rules out.
    placements: Ints
    # Placement by need.
    supply: Ints
    needs: Ints


def puzzle(chart: Chart) -> Puzzle:
    ships = catalogue(chart.rules)
    fired_on = np.full(len(SQUARES), _NEVER)
    groups: list[tuple[list[int], int]] = []
    sinkings: Counter[tuple[int, int | None]] = Counter()
    for turn, answer in enumerate(chart.answers):
        fired_on[list(answer.fresh)] = turn
        if answer.hits is None:
            groups.append((list(answer.fresh), answer.hit_count))
        else:
            groups += [([square], 1) for square in answer.hits]
        sinkings.update((turn, ships.kinds.index(kind) if kind else None) for kind in answer.sunk)

    rows = np.flatnonzero(_fits_the_marks(ships, chart))
    kind, covers = ships.kind[rows], ships.covers[rows]
    sinks_on = fired_on[ships.squares[rows]].max(axis=1)
    hits = [covers[:, squares].sum(axis=1) for squares, _ in groups]
    sunk = [(sinks_on == turn) & (named is None or kind == named) for turn, named in sinkings]
    kinds = [kind == index for index in range(len(ships.kinds))]
    supply = np.array([*hits, *sunk, *kinds], dtype=np.intp).T
    needs = np.array([*(count for _, count in groups), *sinkings.values(), *ships.counts])

    # A ship with every square fired at must have been heard to sink, and the others not.
    afloat = [
        count - sum(n for (_, named), n in sinkings.items() if named == index)
        for index, count in enumerate(ships.counts)
    ]
    unheard = (sinks_on == _NEVER) & (np.array(afloat)[kind] > 0)
    possible = np.any([unheard, *sunk], axis=0) & (supply <= needs).all(axis=1)
    return Puzzle(rows[possible], supply[possible], needs)


def _fits_the_marks(ships: Catalogue, chart: Chart) -> Bools:
    water, struck = np.zeros((2, len(SQUARES)), np.float32)
    for square, mark in chart.marks.items():
        water[square] = mark in (Mark.MISS, Mark.RING)
        struck[square] = mark in (Mark.HIT, Mark.WRECK)
    fits: Bools = ships.covers @ water + ships.rings @ struck == 0
    for square, kind in chart.names.items():
        fits &= (ships.covers[:, square] == 0) | (ships.kind == ships.kinds.index(kind))
    return fits
