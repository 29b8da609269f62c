"""Works out which squares and directions go with which ship's name."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.game.notation.loose import Loose
from bot.game.notation.tokens import Sign, Token
from bot.game.orders import Heading, Order, Spot
from bot.game.ships import ShipKind


@dataclass
class _Chain:
    """Squares joined by dashes, or one square and its direction."""

    after_comma: bool
    spots: list[Spot] = field(default_factory=list)
    heading: Heading | None = None


@dataclass
class Clause:
    """A ship's name, if given, and the squares and marks that go with it."""

    kind: ShipKind | None = None
    words: list[Token] = field(default_factory=list)
    move: bool = False
    chatter: bool = False

    @property
    def spots(self) -> list[Spot]:
        return [word for word in self.words if isinstance(word, Spot)]

    @property
    def heading(self) -> Heading | None:
        """The direction after the squares, or else before them. None if two disagree."""
        last = max((n for n, word in enumerate(self.words) if isinstance(word, Spot)), default=0)
        # In `move the sub up to F5`, up is the way there and not the way it lies.
        before = [] if self.move and Sign.TO in self.words else self.words[:last]
        for words in (self.words[last:], before):
            if headings := {word for word in words if isinstance(word, Heading)}:
                return headings.pop() if len(headings) == 1 else None
        return None

    def ships(self) -> Iterator[Order | Loose]:
        """Two squares joined by a dash, or one with a direction, are a ship. The rest are loose."""
        loose = Loose(self.kind)
        for chain in self._chains():
            if chain.heading or len(chain.spots) == 2:
                if loose.spots:
                    yield loose
                    loose = Loose(self.kind)
                yield Order(tuple(chain.spots), chain.heading, self.kind)
            else:
                if chain.after_comma and loose.spots:
                    loose.breaks.add(len(loose.spots))
                loose.spots += chain.spots
        if loose.spots:
            yield loose

    def _chains(self) -> list[_Chain]:
        chains: list[_Chain] = []
        joined = after_comma = False
        for word in self.words:
            if isinstance(word, Spot):
                if not (joined and chains and chains[-1].heading is None):
                    chains.append(_Chain(after_comma))
                chains[-1].spots.append(word)
                after_comma = False
            elif isinstance(word, Heading) and chains and len(chains[-1].spots) == 1:
                chains[-1].heading = word
            after_comma |= word is Sign.COMMA
            joined = word is Sign.TO and not after_comma
        return chains


def clauses_in(lines: list[list[Token]], ships: tuple[ShipKind, ...]) -> list[Clause]:
    """A name with no squares heads the next line, or a line for each ship of its kind."""
    clauses: list[Clause] = []
    heading_kind, ships_left = None, 0
    for clause in (clause for line in _joined(lines) for clause in _split_at_names(line)):
        is_title = clause.chatter and not clause.move
        if clause.spots and clause.kind is None and heading_kind and ships_left > 0:
            clause.kind = heading_kind
            ships_left -= len(list(clause.ships()))
        elif clause.spots or (clause.kind and not is_title):
            heading_kind = None if clause.spots else clause.kind
            ships_left = sum(kind == heading_kind for kind in ships)
        else:
            continue
        if clauses and not clauses[-1].spots and clauses[-1].kind == clause.kind:
            clauses.pop()
        clauses.append(clause)
    return clauses


def _joined(lines: list[list[Token]]) -> list[list[Token]]:
    """A direction on a line of its own belongs to the line above."""
    joined: list[list[Token]] = []
    for line in lines:
        if joined and len(line) == 1 and isinstance(line[0], Heading):
            joined[-1] += line
        else:
            joined.append(line)
    return joined


def _split_at_names(line: list[Token]) -> list[Clause]:
    anchors = [token for token in line if isinstance(token, ShipKind | Spot)]
    names_last = bool(anchors) and isinstance(anchors[0], Spot) and type(anchors[-1]) is ShipKind
    clauses = [Clause()]
    for token in line:
        clause = clauses[-1]
        if token is Sign.MOVE or (token is Sign.COMMA and clause.move and len(clause.spots) > 1):
            clauses.append(Clause(move=True))
        elif token is Sign.CHATTER:
            clause.chatter = True
        elif isinstance(token, ShipKind):
            if clause.kind or (clause.spots and not names_last):
                clauses.append(Clause(token))
            else:
                clause.kind = token
                clause.words = clause.words if names_last else []
        elif names_last and clause.kind and isinstance(token, Spot):
            clauses.append(Clause(words=[token]))
        else:
            clause.words.append(token)
    return clauses
