"""Works out which squares, directions and lengths go with which ship's name."""

from collections.abc import Sequence

from bot.game.notation.clauses import Clause, Detail
from bot.game.notation.names import PATROL_BOAT, Name, ship_called
from bot.game.notation.tokens import Axis, HalfSquare, Length, Sign, Token, Unknown
from bot.game.orders import Heading, Spot
from bot.game.refusals import Fault, FaultyFleet, Flaw
from bot.game.ships import ShipKind

_Line = list[Token]


def clauses_in(lines: list[_Line], ships: tuple[ShipKind, ...]) -> list[Clause]:
    """A name with no squares heads the next line, or a line for each ship of its kind."""
    clauses: list[Clause] = []
    title, ships_left = Clause(), 0
    for clause in (clause for line in _joined(lines) for clause in _split_at_names(line)):
        if not (clause.name or clause.spots or clause.half_squares or clause.details):
            continue
        if clause.spots and not clause.name and ships_left > 0 and _may_head(title, clause):
            clauses = [earlier for earlier in clauses if earlier is not title]
            clause.name, clause.words = title.name, [*title.details, *clause.words]
            ships_left -= len(list(clause.ships()))
        elif clause.name and not clause.spots and not clause.half_squares:
            title, ships_left = clause, max(ships.count(clause.kind), 1)
        else:
            ships_left = 0
        clauses.append(clause)
    _rename_as_in_2002(clauses, ships)
    return clauses


def _may_head(title: Clause, clause: Clause) -> bool:
    """A name in the middle of talk heads only squares that fit it."""
    return not (title.unknown and title.kind) or clause.span in (None, title.kind.length)


def _rename_as_in_2002(clauses: list[Clause], ships: tuple[ShipKind, ...]) -> None:
    """Hasbro's 2002 box has a Patrol Boat of 2 squares, a Destroyer of 3 and no Cruiser."""
    cruiser, destroyer = ship_called("cruiser", ships), ship_called("destroyer", ships)
    assert cruiser
    has_patrol_boat = any(clause.alias == PATROL_BOAT for clause in clauses)
    if has_patrol_boat and all(clause.name != cruiser for clause in clauses):
        for clause in clauses:
            if clause.name == destroyer and clause.spots and clause.span != 2:
                clause.name = Name(cruiser.kind, "destroyer")


def _has(words: Sequence[Token], *sorts: type) -> bool:
    return any(isinstance(word, sorts) for word in words)


def _without_talk(words: _Line) -> _Line:
    """In `you're going down`, down is no ship's direction. Half a square is always kept."""
    if _has(words, Name, Spot) or not _has(words, Unknown):
        return words
    return [word for word in words if isinstance(word, HalfSquare) and word.text.isalpha()]


def _joined(lines: list[_Line]) -> list[_Line]:
    """Details on a line of their own go with the line above, or below if they open the text."""
    lines = [
        line
        for line in map(_without_talk, lines)
        if _has(line, Name, Spot, HalfSquare, Heading, Axis, Length)
    ]
    anchored = [_has(line, Name, Spot, HalfSquare) for line in lines]
    joined: list[_Line] = []
    for at, line in enumerate(lines):
        if at and not anchored[at if anchored[0] else at - 1]:
            joined[-1] += line
        else:
            joined.append(list(line))
    return joined


def _split_at_names(line: _Line) -> list[Clause]:
    clauses = [Clause()]
    closed = None
    for at, token in enumerate(line):
        clause = clauses[-1]
        if token is Sign.MOVE or (token is Sign.COMMA and clause.move and len(clause.spots) > 1):
            clauses.append(Clause(move=True))
        elif isinstance(token, Name) and not clause.name and not clause.spots:
            clause.name, clause.words = token, _before_a_name(clause.words)
        elif isinstance(token, Name) and not clause.name and _follows_its_squares(line, at):
            clause.name, closed = token, clause
        elif isinstance(token, Name):
            clauses.append(Clause(token, _before_a_name(_take_last_phrase(clause, line))))
        elif (isinstance(token, Spot) and clause is closed) or _is_own_name(clause, line, at):
            clauses.append(Clause(words=[*_take_last_phrase(clause, line), token]))
        else:
            clause.words.append(token)
    if len(clauses) > 1:
        _refuse_name_between(clauses[0], clauses[1])
    return clauses


def _refuse_name_between(before: Clause, named: Clause) -> None:
    """In a line that opens `I4-I6 Submarine E2-G2`, the name fits either ship."""
    if before.name or not named.kind or not before.span == named.span == named.kind.length:
        return
    if isinstance(before.words[-1], Spot) and isinstance(named.words[0], Spot):
        at = (str(before.spots[0]), str(named.spots[0]))
        raise FaultyFleet((Fault(Flaw.NAME_BETWEEN, named.kind, at=at),))


def _before_a_name(words: _Line) -> _Line:
    """A detail right before a name is about that ship, even after talk."""
    talk = len(words)
    while talk and isinstance(words[talk - 1], Detail):
        talk -= 1
    unknown = [word for word in words if isinstance(word, Unknown)]
    return [*unknown, *_without_talk(words[:talk]), *words[talk:]]


def _follows_its_squares(line: _Line, at: int) -> bool:
    """Whether the line ends in a name, or this name ends a phrase, as in `A1-A5 Carrier, …`."""
    before, after = (
        [token for token in side if isinstance(token, Name | Spot) or token is Sign.COMMA]
        for side in (line[:at], line[at + 1 :])
    )
    last = next(token for token in reversed(line) if isinstance(token, Name | Spot))
    return isinstance(last, Name) or (_has(before[-1:], Spot) and not _has(after[:1], Spot))


def _is_own_name(clause: Clause, line: _Line, at: int) -> bool:
    """An unknown word between a whole ship and more squares starts another ship."""
    if clause.move or not isinstance(line[at], Unknown) or not _is_whole(clause.words):
        return False
    following = (
        token for token in line[at + 1 :] if token not in (Sign.FILLER, Sign.FROM, Sign.TO)
    )
    return isinstance(next(following, None), Spot)


def _is_whole(words: _Line) -> bool:
    spots = sum(isinstance(word, Spot) for word in words)
    return spots > 1 or (spots == 1 and _has(words, Heading, Axis))


def _take_last_phrase(clause: Clause, line: _Line) -> _Line:
    """In `Carrier A1-A5, vertical Cruiser C3`, what follows the comma is the next ship's."""
    cut = max((at for at, word in enumerate(clause.words) if word is Sign.COMMA), default=0)
    phrase = clause.words[cut:]
    # A line that ends like `C3-F3, down` puts each ship's details after a comma.
    details_trail = line[-2:-1] == [Sign.COMMA] and isinstance(line[-1], Detail)
    if details_trail or _has(phrase, Spot, HalfSquare) or not _is_whole(clause.words[:cut]):
        return []
    del clause.words[cut:]
    return phrase
