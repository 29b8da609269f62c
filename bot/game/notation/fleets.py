"""Reads a typed fleet, or part of one, as one order for each ship."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.game.draft import Draft
from bot.game.notation.drawing import read_drawing
from bot.game.notation.loose import Loose, settle
from bot.game.notation.shorthand import spelled_out
from bot.game.notation.text import refuse_foreign_rows, tidy
from bot.game.notation.tokens import Sign, Token, tokens
from bot.game.orders import Heading, Order, Spot
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.ships import Fleet, ShipKind

LONGEST_FLEET = 2_000
_MOST_SQUARES = 60


def write_fleet(fleet: Fleet) -> str:
    return "\n".join(f"{ship.kind.name} {ship.ends}" for ship in fleet)


def read_orders(typed: str, draft: Draft) -> list[Order]:
    rules = draft.rules
    text = tidy(typed, LONGEST_FLEET)
    if (drawn := read_drawing(text, rules)) is not None:
        return drawn
    refuse_foreign_rows(text)
    lines = [list(tokens(line, rules.ships)) for line in re.split(r"[\n;]", spelled_out(text))]
    clauses = _clauses(lines, rules.ships)
    spots = sum(len(clause.spots) for clause in clauses)
    # "b4 you go" is talk, not a one-square ship.
    talk = spots == 1 and all(c.chatter and not (c.kind or c.heading or c.move) for c in clauses)
    if not clauses or spots > _MOST_SQUARES or talk:
        raise FaultyFleet((Fault(Flaw.NOT_A_FLEET),))
    return settle(rules, [part for clause in clauses for part in _parts(clause, draft)])


@dataclass
class _Clause:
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


def _clauses(lines: list[list[Token]], ships: tuple[ShipKind, ...]) -> list[_Clause]:
    """A name with no squares heads the next line, or a line for each ship of its kind."""
    clauses: list[_Clause] = []
    heading_kind, ships_left = None, 0
    for clause in (clause for line in _joined(lines) for clause in _split_at_names(line)):
        is_title = clause.chatter and not clause.move
        if clause.spots and clause.kind is None and heading_kind and ships_left > 0:
            clause.kind = heading_kind
            ships_left -= len(list(_ships_in(clause)))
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


def _split_at_names(line: list[Token]) -> list[_Clause]:
    anchors = [token for token in line if isinstance(token, ShipKind | Spot)]
    names_last = bool(anchors) and isinstance(anchors[0], Spot) and type(anchors[-1]) is ShipKind
    clauses = [_Clause()]
    for token in line:
        clause = clauses[-1]
        if token is Sign.MOVE or (token is Sign.COMMA and clause.move and len(clause.spots) > 1):
            clauses.append(_Clause(move=True))
        elif token is Sign.CHATTER:
            clause.chatter = True
        elif isinstance(token, ShipKind):
            if clause.kind or (clause.spots and not names_last):
                clauses.append(_Clause(token))
            else:
                clause.kind = token
                clause.words = clause.words if names_last else []
        elif names_last and clause.kind and isinstance(token, Spot):
            clauses.append(_Clause(words=[token]))
        else:
            clause.words.append(token)
    return clauses


def _parts(clause: _Clause, draft: Draft) -> Iterator[Order | Loose]:
    if not clause.spots:
        yield Order((), kind=clause.kind)
    elif clause.move and (moved := _moved(clause, draft)):
        yield moved
    elif len(clause.spots) == 1:
        yield Order(tuple(clause.spots), clause.heading, clause.kind)
    else:
        yield from _ships_in(clause)


def _moved(clause: _Clause, draft: Draft) -> Order | None:
    """`move C1 to H4 right` picks a ship by a square that it covers."""
    first, *rest = clause.spots
    afterwards = clause.words[clause.words.index(first) :]
    covered = next((ship for ship in draft.fleet if first.square in ship.squares), None)
    if clause.kind and not rest:
        only = [ship for ship in draft.fleet if ship.kind == clause.kind]
        covering = Spot.of(only[0].squares[0]) if len(only) == 1 else None
        return Order((first,), clause.heading, clause.kind, covering)
    if clause.kind:
        # `move carrier to A1-A5` gives ends; `move destroyer C1 to H4 down` picks one.
        as_ends = len(rest) == 1 and Order((first, *rest)).length == clause.kind.length
        picks = covered and covered.kind == clause.kind and Sign.TO in afterwards
        if not picks or (as_ends and Sign.FROM not in clause.words):
            return None
    if not rest:
        return None
    if len(rest) > 2 and covered and set(rest[:1]) <= set(map(Spot.of, covered.squares)):
        rest = rest[1:]
    order = Order(tuple(rest), covering=first)
    return replace(order, heading=clause.heading) if len(rest) == 1 else order


def _ships_in(clause: _Clause) -> Iterator[Order | Loose]:
    """Squares joined by a dash, or followed by a heading, are one ship. The rest are loose."""
    chains: list[tuple[list[Spot], Heading | None, bool]] = []
    joined = after_comma = False
    for word in clause.words:
        if isinstance(word, Spot):
            if joined and chains and not chains[-1][1]:
                chains[-1][0].append(word)
            else:
                chains.append(([word], None, after_comma))
            after_comma = False
        elif isinstance(word, Heading) and chains and len(chains[-1][0]) == 1:
            chains[-1] = (chains[-1][0], word, chains[-1][2])
        after_comma |= word is Sign.COMMA
        joined = word is Sign.TO and not after_comma

    loose = Loose(clause.kind)
    for spots, heading, after_comma in chains:
        if heading or len(spots) == 2:
            if loose.spots:
                yield loose
                loose = Loose(clause.kind)
            yield Order(tuple(spots), heading, clause.kind)
        else:
            if after_comma and loose.spots:
                loose.breaks.add(len(loose.spots))
            loose.spots += spots
    if loose.spots:
        yield loose
