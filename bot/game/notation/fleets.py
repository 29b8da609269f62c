"""Reads a typed fleet, or part of one, as one order for each ship.

The text is tidied, put into English, spelled out, cut into tokens and grouped into clauses, a
module for each step.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from bot.game.draft import Draft
from bot.game.notation.clauses import Clause
from bot.game.notation.drawing import read_drawing
from bot.game.notation.grouping import clauses_in
from bot.game.notation.loose import Loose, settle
from bot.game.notation.shorthand import spelled_out
from bot.game.notation.text import refuse_foreign_rows, tidy
from bot.game.notation.tokens import Sign, tokens
from bot.game.notation.translation import fleet_in_english
from bot.game.orders import Order, Spot
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.ships import unnamed

LONGEST_FLEET = 2_000
_MOST_SQUARES = 60
_NUMBER_PAIR = re.compile(r"\b\d\d?(?:, ?|[ /-])\d\d?\b")


def read_orders(typed: str, draft: Draft) -> list[Order]:
    text = tidy(typed, LONGEST_FLEET)
    if drawing := read_drawing(text, draft.rules):
        caption = _orders(_clauses(drawing.caption, draft), draft)
        return _captioned(drawing.ships, caption, draft.rules.size)
    refuse_foreign_rows(text, draft.rules.size)
    clauses = _clauses(text, draft)
    if not any(clause.spots for clause in clauses) and _NUMBER_PAIR.search(text):
        raise FaultyFleet((Fault(Flaw.NUMBERS_ONLY),))
    if not any(clause.spots or clause.name for clause in clauses):
        raise FaultyFleet((Fault(Flaw.NOT_A_FLEET),))
    return _orders(clauses, draft)


def _clauses(text: str, draft: Draft) -> list[Clause]:
    ships, text = draft.rules.ships, spelled_out(fleet_in_english(text))
    lines = [list(tokens(line, ships)) for line in re.split(r"[\n;]", text)]
    clauses = clauses_in(lines, ships)
    spots = sum(len(clause.spots) for clause in clauses)
    if spots > _MOST_SQUARES:
        raise FaultyFleet((Fault(Flaw.NOT_A_FLEET),))
    return [] if spots == 1 and all(map(_is_talk, clauses)) else clauses


def _is_talk(clause: Clause) -> bool:
    """`b4 you go` is not a one-square ship."""
    wordy = bool(clause.unknown) or Sign.FILLER in clause.words
    return wordy and not (clause.name or clause.details or clause.move)


def _orders(clauses: list[Clause], draft: Draft) -> list[Order]:
    parts = [part for clause in clauses if clause.spots for part in _parts(clause, draft)]
    unplaced = [clause.order([], clause.details) for clause in clauses if not clause.spots]
    return settle(draft.rules, parts) + unplaced


def _captioned(drawn: list[Order], caption: list[Order], size: int) -> list[Order]:
    """Ships typed beside a drawing name the drawn ones, and must agree with them."""
    by_squares = {tuple(spot.square for spot in order.spots): order for order in drawn}
    for order in (order for order in caption if order.spots):
        laid = order.lay(order.kind or unnamed(order.length or 1), size)
        if isinstance(laid, Fault) or laid.squares not in by_squares:
            raise FaultyFleet((Fault(Flaw.NOT_AS_DRAWN, at=order.typed),))
        if order.kind:
            by_squares[laid.squares] = replace(
                by_squares[laid.squares], kind=order.kind, alias=order.alias
            )
    return list(by_squares.values())


def _parts(clause: Clause, draft: Draft) -> Iterable[Order | Loose]:
    moved = _moved(clause, draft) if clause.move else None
    return [moved] if moved else clause.ships()


def _moved(clause: Clause, draft: Draft) -> Order | None:
    """`move C1 to H4 right` picks a ship by a square that it covers."""
    first, *rest = clause.spots
    afterwards = clause.words[clause.words.index(first) :]
    covered = next((ship for ship in draft.fleet if first.square in ship.squares), None)
    if clause.kind and not rest:
        only = [ship for ship in draft.fleet if ship.kind == clause.kind]
        covering = Spot.of(only[0].squares[0]) if len(only) == 1 else None
        return replace(clause.order([first], clause.details), covering=covering)
    if clause.kind:
        # `move carrier to A1-A5` gives ends; `move destroyer C1 to H4 down` picks one.
        as_ends = len(rest) == 1 and clause.span == clause.kind.length
        picks = covered and covered.kind == clause.kind and Sign.TO in afterwards
        if not picks or (as_ends and Sign.FROM not in clause.words):
            return None
    if not rest:
        return None
    if len(rest) > 2 and covered and set(rest[:1]) <= set(map(Spot.of, covered.squares)):
        rest = rest[1:]
    return replace(clause.order(rest, clause.details), covering=first, alias="")
