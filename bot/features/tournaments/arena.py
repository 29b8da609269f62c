"""An arena's standings, and who plays whom next."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from bot.features.tournaments.model import Entrant, Field, Status


class Score(NamedTuple):
    entrant: Entrant
    wins: int
    losses: int
    hits: int


def standings(field: Field) -> list[Score]:
    """By wins, then by fewer losses, then by hits, and last by who joined first.

    Someone who has only walkovers cannot take the title, so they come after those who can.
    """
    tallies = {number: [0, 0, 0] for number in field.entrants}
    for each in (pairing for pairing in field.pairings if pairing.winner):
        for number, hits in zip(each.numbers, (each.ones_hits, each.anothers_hits), strict=True):
            tallies[number][number != each.winner] += 1
            tallies[number][2] += hits
    scores = (Score(each, *tallies[each.number]) for each in field.not_removed)
    return sorted(
        scores,
        key=lambda s: (not may_win(field, s), -s.wins, s.losses, -s.hits, s.entrant.number),
    )


def may_win(field: Field, score: Score) -> bool:
    return bool(score.wins) and field.has_played(score.entrant.number)


def next_pairs(field: Field) -> list[tuple[int, int]]:
    """Those who have met least, and then neighbours in the standings.

    Last opponents do not meet again while anyone else is in.
    """
    active = [s.entrant.number for s in standings(field) if s.entrant.status is Status.IN]
    busy = {number for each in field.pairings if not each.decided for number in each.numbers}
    waiting = [number for number in active if number not in busy]
    last = {number: each for each in field.pairings for number in each.numbers}
    met = Counter(frozenset(each.numbers) for each in field.pairings)

    def may_meet(one: int, another: int) -> bool:
        latest = (last[number].numbers for number in (one, another) if number in last)
        return len(active) == 2 or not any({one, another} == set(pair) for pair in latest)

    def cost(pair: tuple[int, int]) -> tuple[int, ...]:
        # With an odd number, those who have waited longest go first.
        waited = min(last[number].id if number in last else 0 for number in pair)
        return met[frozenset(pair)], waited, abs(active.index(pair[0]) - active.index(pair[1]))

    options = sorted((pair for pair in combinations(waiting, 2) if may_meet(*pair)), key=cost)
    pairs, free = [], set(waiting)
    while options := [pair for pair in options if free.issuperset(pair)]:
        # Do not leave behind two who cannot play each other.
        kinder = (it for it in options if len(rest := free.difference(it)) != 2 or may_meet(*rest))
        pairs.append(next(kinder, options[0]))
        free.difference_update(pairs[-1])
    return pairs
