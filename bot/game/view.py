"""What a viewer may know. Everything here derives from the answers given, never from a fleet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cached_property

from bot.game.answers import Answer
from bot.game.refusals import AlreadyFired, CalledTwice, OffOcean, WrongShotCount
from bot.game.rules import Repeats, Rules
from bot.game.ships import Fleet, ShipKind
from bot.game.squares import AROUND, Square, joined_to, squares_in
from bot.game.wrecks import proven_wrecks

# 0 for the challenger, 1 for their opponent.
Side = int
SIDES = (0, 1)


def other(side: Side) -> Side:
    return 1 - side


class Mark(IntEnum):
    MISS = auto()
    HIT = auto()
    UNKNOWN = auto()
    WRECK = auto()
    RING = auto()


class Chart:
    """One ocean as its attacker and the spectators know it."""

    def __init__(self, rules: Rules, answers: Sequence[Answer]) -> None:
        self.rules = rules
        self.answers = tuple(answers)
        self.marks: dict[Square, Mark] = {}
        self.names: dict[Square, ShipKind] = {}
        self.wrecks: list[set[Square]] = []
        # The ships that each sinking answer sank, with None where not even the size is known.
        self.sunk: list[ShipKind | None] = []
        self.hit_count = 0
        marks, miss = self.marks, Mark.MISS
        for answer in self.answers:
            # Most answers are one plain miss.
            if len(answer.squares) == 1 and not (answer.hit_count or answer.repeats):
                marks[answer.squares[0]] = miss
            else:
                self._mark(answer)

    def _mark(self, answer: Answer) -> None:
        self.hit_count += answer.hit_count
        for square in answer.fresh:
            if answer.hits is None:
                self.marks[square] = Mark.UNKNOWN
            else:
                self.marks[square] = Mark.HIT if square in answer.hits else Mark.MISS
        if answer.names:
            self.names.update(zip(answer.hits or (), answer.names, strict=True))
        if answer.sunk and self.rules.shows_wrecks:
            length = self._mark_wreck(answer.squares[0])
            same_size = next(kind for kind in self.afloat or () if kind.length == length)
            self.sunk.append(answer.sunk[0] or same_size)
        else:
            self.sunk += answer.sunk

    def _mark_wreck(self, last_hit: Square) -> int:
        wreck = joined_to(last_hit, {at for at, mark in self.marks.items() if mark is Mark.HIT})
        self.wrecks.append(wreck)
        self.marks.update(dict.fromkeys(wreck, Mark.WRECK))
        for square in wreck:
            for near in AROUND[square]:
                if near in self.rules.squares:
                    self.marks.setdefault(near, Mark.RING)
        return len(wreck)

    @cached_property
    def picture(self) -> dict[Square, Mark]:
        """The marks, with a wreck wherever the answers prove one."""
        if self.rules.shows_wrecks or not self.sunk:
            return self.marks
        proven = squares_in(proven_wrecks(self.rules, self.answers))
        return self.marks | dict.fromkeys(proven, Mark.WRECK)

    @property
    def has_wounded(self) -> bool:
        """Whether some known hit may be on a ship that is still afloat."""
        if Mark.HIT not in self.picture.values():
            return False
        sizes = [kind.length for kind in self.sunk if kind]
        return self.hit_count > sum(sizes)

    @property
    def afloat_count(self) -> int:
        return len(self.rules.ships) - len(self.sunk)

    @property
    def afloat(self) -> list[ShipKind] | None:
        """The ships left, or None if unknown. Where none is named, only their sizes are right."""
        left = list(self.rules.ships)
        for kind in self.sunk:
            if kind is None:
                return None
            left.remove(kind)
        return left

    @property
    def unfired(self) -> list[Square]:
        return [square for square in self.rules.squares if square not in self.marks]


@dataclass(frozen=True)
class Hunt:
    """One shooter's search for one fleet: the daily ocean, or one side of a game."""

    rules: Rules
    answers: tuple[Answer, ...] = ()

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.rules, self.answers)

    @property
    def squares(self) -> list[Square]:
        return [square for answer in self.answers for square in answer.squares]


@dataclass(frozen=True)
class View:
    """A game as one viewer knows it. A fleet that they may not see is None."""

    rules: Rules
    first: Side
    answers: tuple[Answer, ...] = ()
    fleets: tuple[Fleet | None, Fleet | None] = (None, None)

    @cached_property
    def _hunts(self) -> list[Hunt]:
        by_side: tuple[list[Answer], ...] = ([], [])
        for answer in self.answers:
            by_side[answer.shooter].append(answer)
        return [Hunt(self.rules, tuple(answers)) for answers in by_side]

    def hunt_by(self, shooter: Side) -> Hunt:
        return self._hunts[shooter]

    def chart(self, owner: Side) -> Chart:
        return self._hunts[1 - owner].chart

    def tally(self, shooter: Side) -> tuple[int, int]:
        """Their shots, repeats included, and their hits."""
        hunt = self._hunts[shooter]
        return len(hunt.squares), hunt.chart.hit_count

    def after(self, moves: int) -> "View":
        return self if moves == len(self.answers) else replace(self, answers=self.answers[:moves])

    @property
    def turn(self) -> Side:
        return next_shooter(self.rules, self.answers[-1]) if self.answers else self.first

    @property
    def victor(self) -> Side | None:
        """Who has sunk the whole enemy fleet, if anyone."""
        if not self.answers or not self.answers[-1].sunk:
            return None
        shooter = self.answers[-1].shooter
        return None if self.chart(other(shooter)).afloat_count else shooter

    @property
    def shots_due(self) -> int:
        return self.shots_of(self.turn)

    def shots_of(self, side: Side) -> int:
        """How many shots that side would have, if it were their turn."""
        if not self.rules.salvo:
            return 1
        return min(self.chart(side).afloat_count, len(self.chart(other(side)).unfired))

    def check(self, squares: Sequence[Square]) -> None:
        """Refuse an illegal shot. A view knows no secret, so a refusal cannot tell one."""
        if len(squares) != self.shots_due:
            raise WrongShotCount(self.shots_due, len(squares), self.rules.salvo)
        for square in squares:
            if square not in self.rules.squares:
                raise OffOcean(square, self.rules.size)
            if squares.count(square) > 1:
                raise CalledTwice(square)
        if self.rules.repeats is Repeats.FORGIVE:
            self.refuse_repeats(squares)

    def refuse_repeats(self, squares: Sequence[Square]) -> None:
        marks = self.chart(other(self.turn)).marks
        if repeats := tuple(square for square in squares if square in marks):
            raise AlreadyFired(repeats, beside_wreck=marks[repeats[0]] is Mark.RING)


def next_shooter(rules: Rules, last: Answer) -> Side:
    return last.shooter if rules.fire_again and last.hit_count else other(last.shooter)
