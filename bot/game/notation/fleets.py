"""Reads a typed fleet, or part of one, as one order for each ship.

The text is tidied, spelled out, cut into tokens and grouped into clauses, a module for each step.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.game.draft import Draft
from bot.game.notation.clauses import Clause, clauses_in
from bot.game.notation.drawing import read_drawing
from bot.game.notation.loose import Loose, settle
from bot.game.notation.shorthand import spelled_out
from bot.game.notation.text import refuse_foreign_rows, tidy
from bot.game.notation.tokens import Sign, tokens
from bot.game.orders import Order, Spot
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.ships import Fleet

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
    clauses = clauses_in(lines, rules.ships)
    spots = sum(len(clause.spots) for clause in clauses)
    # "b4 you go" is talk, not a one-square ship.
    talk = spots == 1 and all(c.chatter and not (c.kind or c.heading or c.move) for c in clauses)
    if not clauses or spots > _MOST_SQUARES or talk:
        raise FaultyFleet((Fault(Flaw.NOT_A_FLEET),))
    return settle(rules, [part for clause in clauses for part in _parts(clause, draft)])


def _parts(clause: Clause, draft: Draft) -> Iterator[Order | Loose]:
    if not clause.spots:
        yield Order((), kind=clause.kind)
    elif clause.move and (moved := _moved(clause, draft)):
        yield moved
    elif len(clause.spots) == 1:
        yield Order(tuple(clause.spots), clause.heading, clause.kind)
    else:
        yield from clause.ships()


def _moved(clause: Clause, draft: Draft) -> Order | None:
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
