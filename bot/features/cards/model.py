"""Forfeit cards: a deck has a small pile and a big pile, and each sinking draws from one."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from bot.game.view import Side, View, other

_LONGEST_SMALL_SHIP = 2
PICKS = 2


class Pile(StrEnum):
    SMALL = "small"
    BIG = "big"


class Card(NamedTuple):
    pile: Pile
    text: str


class DeckLabel(NamedTuple):
    name: str
    adult: bool = False


class Deck(NamedTuple):
    label: DeckLabel
    cards: tuple[Card, ...]


class Fate(StrEnum):
    WAITING = "waiting"
    # A big card that was seen and left set aside.
    KEPT = "kept"
    DONE = "done"
    PASSED = "passed"


class Draw(NamedTuple):
    number: int
    move: int
    side: Side
    card: Card
    fate: Fate = Fate.WAITING
    picked: bool = False

    @property
    def set_aside(self) -> bool:
        return self.card.pile is Pile.BIG and not self.picked and self.fate is not Fate.PASSED


def draws_for(view: View, deck: Sequence[Card], earlier: Sequence[Draw], rng: Random) -> list[Draw]:
    """A card for each ship that the last move sank. The pile follows from the public answers."""
    answer, draws = view.answers[-1], list(earlier)
    sunk = view.chart(other(answer.shooter)).sunk
    for kind in sunk[len(sunk) - len(answer.sunk) :]:
        assert kind, "cards are refused under rules that keep a ship's size secret"
        pile = Pile.SMALL if kind.length <= _LONGEST_SMALL_SHIP else Pile.BIG
        times_drawn = Counter(draw.card for draw in draws)
        card = min(
            (c for c in deck if c.pile is pile), key=lambda c: (times_drawn[c], rng.random())
        )
        draws.append(Draw(len(draws) + 1, len(view.answers), answer.shooter, card))
    return draws[len(earlier) :]
