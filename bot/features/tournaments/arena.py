"""An arena's standings, and who plays whom next."""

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
    scores = (Score(field.entrants[number], *tally) for number, tally in tallies.items())
    return sorted(
        scores,
        key=lambda s: (not may_win(field, s), -s.wins, s.losses, -s.hits, s.entrant.number),
    )


def may_win(field: Field, score: Score) -> bool:
    return bool(score.wins) and field.has_played(score.entrant.number)


def next_pairs(field: Field) -> list[tuple[int, int]]:
    """Neighbours in the standings, but not last opponents while anyone else is in."""
    active = [s.entrant.number for s in standings(field) if s.entrant.status is Status.IN]
    busy = {number for each in field.pairings if not each.decided for number in each.numbers}
    waiting = [number for number in active if number not in busy]
    last = {number: each for each in field.pairings for number in each.numbers}

    def may_meet(one: int, another: int) -> bool:
        latest = (last[number].numbers for number in (one, another) if number in last)
        return len(active) == 2 or not any({one, another} == set(pair) for pair in latest)

    # With an odd number, those who have waited longest choose first.
    choosers = sorted(waiting, key=lambda number: last[number].id if number in last else 0)
    pairs: list[tuple[int, int]] = []
    free = set(waiting)
    for one in choosers:
        nearest = sorted(free - {one}, key=lambda n: (abs(active.index(n) - active.index(one)), n))
        rivals = [n for n in nearest if may_meet(one, n)] if one in free else []
        # Do not leave behind two who cannot play each other.
        kinder = [n for n in rivals if len(rest := free - {one, n}) != 2 or may_meet(*rest)]
        if another := next(iter(kinder or rivals), None):
            pairs.append((one, another))
            free -= {one, another}
    return pairs
