"""A line for each mistake in a fleet."""

from random import Random

from bot.drawing.refusals import why_refused
from bot.drawing.rules import extent
from bot.drawing.ships import ship_list, ship_name, written_out
from bot.drawing.text import lines, quoted
from bot.game.dealing import deal
from bot.game.refusals import Fault, FaultyFleet, Flaw, Refusal
from bot.game.rules import Rules
from bot.game.ships import ShipKind
from bot.language import Language, Phrase, phrase, plural

_MOST_CHARACTERS = 1_500
# `ship` and `other` tell equal ships apart, and `kind` does not. `at` and `last` are squares.
_SENTENCES: dict[Flaw, Phrase] = {
    Flaw.OFF_GRID: phrase(
        "The {ship} runs off the grid. Rows are A to {last_row}, columns 1 to {size}."
    ),
    Flaw.DIAGONAL: phrase("The {ship} is diagonal. Lay it along a row or down a column."),
    Flaw.NOT_STRAIGHT: phrase(
        "The {ship} is not straight. Its squares must run in one line with no gap."
    ),
    Flaw.WRONG_LENGTH: plural(
        "The {ship} needs {count} square and has {given}.",
        "The {ship} needs {count} squares and has {given}.",
    ),
    Flaw.NO_SUCH_LENGTH: plural(
        "The {ship} has {count} square, and no ship is that length.",
        "The {ship} has {count} squares, and no ship is that length.",
    ),
    Flaw.OVERLAP: phrase("The {kind} and the {other_kind} overlap at {at}."),
    Flaw.TOUCH: phrase("The {ship} and the {other} touch. Leave water between them."),
    Flaw.TOUCH_AT_CORNER: phrase(
        "The {ship} and the {other} touch at a corner. Leave water between them."
    ),
    Flaw.TOO_MANY: plural(
        "The fleet has {count} {kind}, and you gave {given}.",
        "The fleet has {count} {kind}s, and you gave {given}.",
    ),
    Flaw.NOT_IN_FLEET: phrase("This fleet has no {kind}. It has: {fleet}."),
    Flaw.NO_SQUARES: phrase("The {kind} has no squares. Say where it goes: `{kind} B2 down`."),
    Flaw.HALF_SQUARE: phrase(
        "“{word}” beside the {kind} is not a square. "
        "A square is a letter and a number, such as `B2`."
    ),
    Flaw.NUMBERS_ONLY: phrase(
        "A square is a letter and a number, such as `B2`. "
        "Rows are A to {last_row}, columns 1 to {size}."
    ),
    Flaw.TWO_DIRECTIONS: phrase(
        "The {ship} has more than one direction. Give a direction once: `{at} down`."
    ),
    Flaw.TWO_LENGTHS: phrase(
        "The {ship} has more than one length. Give its length once, or leave it out."
    ),
    Flaw.DIRECTION_DISAGREES: phrase(
        "The direction and the squares of the {ship} disagree. "
        "Type `{at}-{last}` alone, or {at} and a direction."
    ),
    Flaw.LENGTH_DISAGREES: plural(
        "The {ship} has {count} square, and you gave its length as {given}.",
        "The {ship} has {count} squares, and you gave its length as {given}.",
    ),
    Flaw.END_OR_LENGTH: phrase(
        "Is {last} a square, or a direction and a length? Type `{at}-{last}` for two "
        "ends, or spell out the direction: `{at} across {last_number}`."
    ),
    Flaw.NAME_BETWEEN: phrase(
        "Is the {kind} at {at} or at {last}? Put a comma between the two ships."
    ),
    Flaw.NEEDS_NAME: phrase("Which ship starts at {at}? Add its name, or give both its ends."),
    Flaw.WHICH_SHIP: phrase(
        "More than one ship fits. Pick it by a square it is on: `move {at} to {last} right`."
    ),
    Flaw.NO_SHIP_THERE: phrase("You have no ship at {at} to move."),
    Flaw.ENDS_OR_SINGLES: phrase(
        "Are {at} and {last} one ship or two? Type `{at}-{last}` for one, "
        "or `{at}; {last}` for two."
    ),
    Flaw.NO_ROOM: phrase("That leaves no room for the other ships. Try it nearer an edge."),
    Flaw.DRAWING_SIZE: phrase("A drawn ocean needs {size} rows of {size} squares."),
    Flaw.DRAWING_WATER: phrase(
        "A drawing needs a mark for water, such as a dot, to fill {size} rows of {size} squares."
    ),
    Flaw.NOT_AS_DRAWN: phrase(
        "The drawing has no such ship at {at}. Send the drawing or the list alone."
    ),
    Flaw.DRAWING_COUNT: plural(
        "The drawing has {count} square of ship, and the fleet needs {needed}.",
        "The drawing has {count} squares of ship, and the fleet needs {needed}.",
    ),
    Flaw.DRAWING_AMBIGUOUS: phrase(
        "The touching ships can be split in two ways. Type each ship's ends instead."
    ),
}


def why_misplaced(cause: Refusal, rules: Rules, say: Language) -> str:
    if not isinstance(cause, FaultyFleet):
        return why_refused(cause, say)
    if cause.faults[0].flaw is Flaw.NOT_A_FLEET:
        return lines(
            say(
                "I couldn't find a ship in that. Type one ship or all of them, as in this example:"
            ),
            f"```\n{example_fleet(rules, say)}\n```",
        )
    told = list(dict.fromkeys(f"- {_sentence(fault, rules, say)}" for fault in cause.faults))
    shown = list(told)
    while len(lines(*shown)) > _MOST_CHARACTERS:
        shown.pop()
    more = say("And {count} more.", len(told) - len(shown))
    return lines(*shown, f"- {more}" if shown != told else None)


def example_fleet(rules: Rules, say: Language) -> str:
    """A legal fleet that is the same for everyone, so it tells nothing."""
    return lines(*written_out(deal(rules, Random(0)), say))


def _sentence(fault: Fault, rules: Rules, say: Language) -> str:
    at, last = (fault.at[0], fault.at[-1]) if fault.at else ("", "")
    kind = fault.ship or fault.other or rules.ships[0]
    return say(
        *_wording(fault, kind, rules),
        ship=_called(fault.ship, at, rules, say),
        other=_called(fault.other, last, rules, say),
        kind=ship_name(kind, say),
        other_kind=fault.other and ship_name(fault.other, say),
        length=kind.length,
        at=at,
        last=last,
        last_number=last[1:],
        ends="-".join(fault.at[1:2] + fault.at[-1:]),
        word=quoted(fault.word),
        given=fault.count,
        needed=sum(each.length for each in rules.ships),
        fleet=ship_list(rules.ships, say),
        **extent(rules.size),
    )


def _wording(fault: Fault, kind: ShipKind, rules: Rules) -> tuple[Phrase, int]:
    """The sentence that fits best, and the number that chooses its form."""
    both_unique = all(rules.ships.count(each or kind) == 1 for each in (fault.ship, fault.other))
    match fault.flaw:
        case Flaw.WRONG_LENGTH if fault.count == 1:
            return plural(
                "The {ship} needs {count} square and has 1. "
                "Add its other end, or a direction: `{at} down`.",
                "The {ship} needs {count} squares and has 1. "
                "Add its other end, or a direction: `{at} down`.",
            ), kind.length
        case Flaw.WRONG_LENGTH | Flaw.LENGTH_DISAGREES:
            return _SENTENCES[fault.flaw], kind.length
        case Flaw.TOUCH | Flaw.TOUCH_AT_CORNER if both_unique:
            return phrase(
                "The {ship} and the {other} touch at {at} and {last}. Leave water between them."
            ), 0
        case Flaw.TOO_MANY if fault.ship:
            return _SENTENCES[fault.flaw], rules.ships.count(kind)
        case Flaw.TOO_MANY:
            return plural(
                "The fleet has {count} ship of length {length}, and you gave {given}.",
                "The fleet has {count} ships of length {length}, and you gave {given}.",
            ), sum(each.length == kind.length for each in rules.ships)
        case Flaw.NO_SQUARES if not fault.ship and fault.word:
            return phrase(
                "The ship called “{word}” has no squares. Give both its ends, such as `B2-B4`."
            ), 0
        case Flaw.NO_SQUARES if not fault.ship:
            return phrase(
                "A direction or length has no squares to go with it. Type it beside its ship."
            ), 0
        case Flaw.HALF_SQUARE if fault.word.endswith("-"):
            return phrase("“{word}” is missing its other end. Give both, such as `B2-B4`."), 0
        case Flaw.HALF_SQUARE if not fault.ship:
            return phrase(
                "“{word}” is not a square. A square is a letter and a number, such as `B2`."
            ), 0
        case Flaw.WHICH_SHIP if len(fault.at) > 2:
            return phrase(
                "More than one ship fits. Pick it by a square it is on: `move {at} to {ends}`."
            ), 0
    return _SENTENCES[fault.flaw], fault.count


def _called(kind: ShipKind | None, at: str, rules: Rules, say: Language) -> str:
    """Equal ships, and ships with no name, are told apart by a square."""
    if kind is None:
        return say("ship at {square}", square=at)
    name = ship_name(kind, say)
    return name if rules.ships.count(kind) == 1 else say("{ship} at {square}", ship=name, square=at)
