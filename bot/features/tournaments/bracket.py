"""A knockout's rounds. Entrants are numbered by seed, from 1."""

from collections.abc import Iterator

from bot.features.tournaments.model import Field, Pairing


def rounds(field: Field) -> int:
    return (len(field.entrants) - 1).bit_length()


def slots(field: Field, round_: int) -> range:
    return range(2 ** (rounds(field) - round_))


def by_slot(field: Field) -> dict[tuple[int, int], Pairing]:
    return {(each.round, each.slot): each for each in field.pairings}


def final(field: Field) -> Pairing | None:
    return by_slot(field).get((rounds(field), 0))


def due(field: Field) -> Iterator[tuple[int, int, int | None, int | None]]:
    """The round, slot and players of each pairing that can be made now. None is a bye."""
    made = by_slot(field)
    for round_ in range(1, rounds(field) + 1):
        for slot in (slot for slot in slots(field, round_) if (round_, slot) not in made):
            if round_ == 1:
                seeds = _draw(rounds(field))[2 * slot : 2 * slot + 2]
                one, another = (seed if seed in field.entrants else None for seed in seeds)
                yield round_, slot, one, another
                continue
            upper, lower = (made.get((round_ - 1, 2 * slot + half)) for half in (0, 1))
            if upper and lower and upper.decided and lower.decided:
                yield round_, slot, upper.winner, lower.winner


def _draw(rounds_to_play: int) -> list[int]:
    """The seeds from top to bottom, so that the best meet last and get the byes."""
    seeds = [1]
    for _ in range(rounds_to_play):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) + 1 - seed)]
    return seeds
