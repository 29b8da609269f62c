"""The only code that lays a shot beside a hidden fleet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.game.answers import Answer
from bot.game.rules import Naming, Rules, Shots
from bot.game.ships import Fleet
from bot.game.squares import SQUARES, Square, mask_of
from bot.game.view import SIDES, Hunt, Side, View, next_shooter, other

_MISSES = [[Answer(shooter, (square,)) for square in SQUARES] for shooter in SIDES]


class Ocean:
    """One fleet under fire."""

    def __init__(self, rules: Rules, fleet: Fleet, closed: int = 0) -> None:
        self._rules = rules
        self._fleet = fleet
        self._occupied = sum(ship.mask for ship in fleet)
        # Squares where a shot is a repeat: those fired at, and the rings of visible wrecks.
        self.closed = closed

    def answer(self, shooter: Side, squares: tuple[Square, ...]) -> Answer:
        # Most of a game is plain misses, which all games share.
        if len(squares) == 1 and not (self.closed | self._occupied) >> squares[0] & 1:
            self.closed |= 1 << squares[0]
            return _MISSES[shooter][squares[0]]
        called = mask_of(squares)
        repeated = called & self.closed
        struck = called & self._occupied & ~self.closed
        self.closed |= called
        repeats = tuple(at for at in squares if repeated >> at & 1) if repeated else ()
        if not struck:
            return Answer(shooter, squares, repeats)

        rules = self._rules
        hits = tuple(at for at in squares if struck >> at & 1)
        sunk = [s for s in self._fleet if s.mask & struck and not s.mask & ~self.closed]
        if sunk and rules.shows_wrecks:
            self.closed |= sunk[0].mask_with_ring
        mixed = len(hits) + len(repeats) < len(squares)
        named = hits if rules.naming is Naming.EVERY_HIT else ()
        return Answer(
            shooter,
            squares,
            repeats,
            hit_count=len(hits),
            hits=None if rules.shots is Shots.SALVO_COUNT and mixed else hits,
            names=tuple(s.kind for at in named for s in self._fleet if at in s.squares),
            sunk=tuple(None if rules.naming is Naming.NEVER else ship.kind for ship in sunk),
        )


@dataclass(frozen=True, slots=True)
class Game:
    """A game with its secrets. Everyone but the referee gets a `View` of it."""

    public: View
    fleets: tuple[Fleet, Fleet]
    _closed: tuple[int, int] = (0, 0)

    @staticmethod
    def start(rules: Rules, fleets: tuple[Fleet, Fleet], first: Side) -> "Game":
        return Game(View(rules, first), fleets)

    def fire(self, squares: Sequence[Square]) -> "Game":
        """The game after the player whose turn it is fires. Raises a `Refusal` if illegal."""
        if self.public.victor is not None:
            raise ValueError("the game is over")
        self.public.check(squares)
        return self.replay([tuple(sorted(squares))])

    def replay(self, volleys: Iterable[tuple[Square, ...]]) -> "Game":
        """The game after moves that were already found legal."""
        rules, shooter = self.public.rules, self.public.turn
        oceans = [Ocean(rules, *ocean) for ocean in zip(self.fleets, self._closed, strict=True)]
        answers = list(self.public.answers)
        for squares in volleys:
            answers.append(oceans[other(shooter)].answer(shooter, squares))
            shooter = next_shooter(rules, answers[-1])
        public = View(rules, self.public.first, tuple(answers))
        return Game(public, self.fleets, (oceans[0].closed, oceans[1].closed))

    def uncharted(self) -> "Game":
        """Without the charts that its view has gathered, which are many times its size."""
        rules, first, answers = self.public.rules, self.public.first, self.public.answers
        return Game(View(rules, first, answers), self.fleets, self._closed)

    def seen_by(self, side: Side) -> View:
        own = (self.fleets[0], None) if side == 0 else (None, self.fleets[1])
        return replace(self.public, fleets=own)

    def revealed(self) -> View:
        return replace(self.public, fleets=self.fleets)


def hunt(rules: Rules, fleet: Fleet, squares: Iterable[Square]) -> Hunt:
    """Single shots at one fleet, with nobody firing back."""
    ocean = Ocean(rules, fleet)
    return Hunt(rules, tuple(ocean.answer(0, (square,)) for square in squares))
