"""Turns the squares, directions and lengths that go with one name into orders."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.game.notation.loose import Loose
from bot.game.notation.names import Name
from bot.game.notation.tokens import Axis, HalfSquare, Length, Sign, Token, Unknown
from bot.game.orders import Heading, Order, Spot
from bot.game.refusals import Fault, Flaw
from bot.game.ships import ShipKind

Detail = Heading | Axis | Length


@dataclass
class _Chain:
    """Squares joined by dashes, and what is said of them."""

    after_comma: bool
    spots: list[Spot] = field(default_factory=list)
    details: list[Detail] = field(default_factory=list)


@dataclass
class Clause:
    """A ship's name, if given, and the squares and marks that go with it."""

    name: Name | None = None
    words: list[Token] = field(default_factory=list)
    move: bool = False

    @property
    def kind(self) -> ShipKind | None:
        return self.name.kind if self.name else None

    @property
    def spots(self) -> list[Spot]:
        return [word for word in self.words if isinstance(word, Spot)]

    @property
    def span(self) -> int | None:
        """The length of the one straight ship that two or more squares would make."""
        return Order(tuple(self.spots)).length if len(self.spots) > 1 else None

    @property
    def details(self) -> list[Detail]:
        return [word for word in self.words if isinstance(word, Detail)]

    @property
    def unknown(self) -> list[str]:
        return [word.text for word in self.words if isinstance(word, Unknown)]

    @property
    def half_squares(self) -> list[str]:
        return [word.text for word in self.words if isinstance(word, HalfSquare)]

    @property
    def alias(self) -> str:
        if self.name:
            return self.name.alias
        one_ship = self.span or len(self.spots) == 1
        return " ".join(self.unknown) if one_ship and len(self.unknown) <= 2 else ""

    def order(self, spots: list[Spot], details: list[Detail]) -> Order:
        headings = {detail for detail in details if isinstance(detail, Heading)}
        axes = {detail.value for detail in details if isinstance(detail, Axis)}
        headings |= {axis for axis in axes if all(axis.across != each.across for each in headings)}
        lengths = {detail.squares for detail in details if isinstance(detail, Length)}
        misread = None
        if self.half_squares:
            misread = Fault(Flaw.HALF_SQUARE, word=self.half_squares[0])
        elif spots and Sign.DIAGONAL in self.words:
            misread = Fault(Flaw.DIAGONAL)
        elif spots and len(headings) > 1:
            misread = Fault(Flaw.TWO_DIRECTIONS)
        elif spots and len(lengths) > 1:
            misread = Fault(Flaw.TWO_LENGTHS)
        return Order(
            tuple(spots),
            next(iter(headings), None),
            self.kind,
            stated_length=max(lengths, default=None),
            alias=self.alias,
            misread=misread,
        )

    def ships(self) -> Iterator[Order | Loose]:
        """Two squares joined by a dash, or any with a detail, are a ship. The rest are loose."""
        if self._is_one_order():
            yield self.order(self.spots, self.details)
            return
        loose = Loose(self.kind, self.alias)
        for chain in self._chains():
            if chain.details or len(chain.spots) == 2 or Sign.DIAGONAL in self.words:
                if loose.spots:
                    yield loose
                    loose = Loose(self.kind, self.alias)
                yield self.order(chain.spots, chain.details)
            else:
                if chain.after_comma and loose.spots:
                    loose.breaks.add(len(loose.spots))
                loose.spots += chain.spots
        if loose.spots:
            yield loose

    def _is_one_order(self) -> bool:
        if len(self.spots) <= 1 or self.half_squares:
            return True
        lengths = {detail.squares for detail in self.details if isinstance(detail, Length)}
        if not self.kind and lengths - {self.span}:
            return False
        sorts = [isinstance(detail, Length) for detail in self._news()]
        return bool(self.span and sorts) and len(sorts) == len(set(sorts))

    def _news(self) -> list[Detail]:
        """The details, less a length that the name already gives."""
        known = Length(self.kind.length) if self.kind else None
        return [detail for detail in self.details if detail != known]

    def _chains(self) -> list[_Chain]:
        chains: list[_Chain] = []
        # Each detail, with the number of chains before it.
        placed: list[tuple[int, Detail]] = []
        news = self._news()
        joined = after_comma = False
        for word in self.words:
            if isinstance(word, Spot):
                if not (joined and chains):
                    chains.append(_Chain(after_comma))
                chains[-1].spots.append(word)
                after_comma = False
            elif isinstance(word, Detail) and word in news:
                placed.append((len(chains), word))
            elif word is Sign.FILLER or isinstance(word, Unknown):
                continue
            after_comma |= word is Sign.COMMA
            directed = bool(placed) and placed[-1][0] == len(chains) > 0
            joined = word is Sign.TO and not after_comma and not directed
        for before, detail in placed:
            is_length = isinstance(detail, Length)
            alike = [count for count, other in placed if isinstance(other, Length) == is_length]
            comes_first = alike[0] == 0 and alike[-1] < len(chains)
            chains[before if comes_first else max(before - 1, 0)].details.append(detail)
        return chains
