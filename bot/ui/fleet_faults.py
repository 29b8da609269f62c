"""A line for each mistake in a fleet, and for each reading that may surprise."""

from collections.abc import Sequence

from bot.game.draft import Draft
from bot.game.orders import Order
from bot.game.refusals import Fault, Flaw
from bot.game.rules import Rules
from bot.game.ships import ShipKind
from bot.render.rules import ship_list
from bot.render.words import counted, lines, quoted
from bot.ui.fleet_panel import example_fleet

_MOST_CHARACTERS = 1_500
_A_SQUARE = "A square is a letter and a number, such as `B2`."


def fleet_faults(faults: tuple[Fault, ...], rules: Rules) -> str:
    if faults[0].flaw is Flaw.NOT_A_FLEET:
        return lines(
            "I couldn't find a ship in that. Type one ship or all of them, as in this example:",
            f"```\n{example_fleet(rules)}\n```",
        )
    told = list(dict.fromkeys(f"- {_sentence(fault, rules)}" for fault in faults))
    shown = list(told)
    while len(lines(*shown)) > _MOST_CHARACTERS:
        shown.pop()
    return lines(*shown, f"- And {len(told) - len(shown)} more." if shown != told else None)


def fleet_remarks(orders: Sequence[Order], draft: Draft) -> list[str]:
    """Lines about accepted orders. `draft` is the draft that followed them."""
    remarks = [
        f"I took “{quoted(order.alias)}” to mean the {ship.kind.name}, at {ship.ends}."
        for order in orders
        for ship in draft.fleet
        if order.spots and order.spots[0].square in ship.squares
        if not ship.kind.name.lower().startswith(order.alias)
    ]
    if any(order.transposed for order in orders):
        remarks.append(
            "Your drawing numbers its rows, but letters are rows here. "
            "Each ship is on the squares that your labels name, so the picture looks flipped."
        )
    return remarks


def _called(kind: ShipKind | None, at: str, rules: Rules) -> str:
    """Equal ships, and ships with no name, are told apart by a square."""
    if kind and rules.ships.count(kind) == 1:
        return kind.name
    return f"{kind.name if kind else 'ship'} at {at}"


def _sentence(fault: Fault, rules: Rules) -> str:
    at, last = (fault.at[0], fault.at[-1]) if fault.at else ("", "")
    ship, other = _called(fault.ship, at, rules), _called(fault.other, last, rules)
    kind = fault.ship or fault.other or rules.ships[0]
    word = quoted(fault.word)
    match fault.flaw:
        case Flaw.OFF_GRID:
            return f"The {ship} runs off the grid. Rows are A to J, columns 1 to 10."
        case Flaw.DIAGONAL:
            return f"The {ship} is diagonal. Lay it along a row or down a column."
        case Flaw.NOT_STRAIGHT:
            return f"The {ship} is not straight. Its squares must run in one line with no gap."
        case Flaw.WRONG_LENGTH:
            hint = f" Add its other end, or a direction: `{at} down`." if fault.count == 1 else ""
            return f"The {ship} needs {counted(kind.length, 'square')} and has {fault.count}.{hint}"
        case Flaw.NO_SUCH_LENGTH:
            return f"The {ship} has {counted(fault.count, 'square')}, and no ship is that length."
        case Flaw.OVERLAP if fault.other:
            return f"The {kind.name} and the {fault.other.name} overlap at {at}."
        case Flaw.TOUCH | Flaw.TOUCH_AT_CORNER:
            where = " at a corner" if fault.flaw is Flaw.TOUCH_AT_CORNER else ""
            if (ship, other) == (kind.name, fault.other and fault.other.name):
                where = f" at {at} and {last}"
            return f"The {ship} and the {other} touch{where}. Leave water between them."
        case Flaw.TOO_MANY if fault.ship:
            there = counted(rules.ships.count(kind), kind.name)
            return f"The fleet has {there}, and you gave {fault.count}."
        case Flaw.TOO_MANY:
            there = counted(sum(each.length == kind.length for each in rules.ships), "ship")
            return f"The fleet has {there} of length {kind.length}, and you gave {fault.count}."
        case Flaw.NOT_IN_FLEET:
            return f"This fleet has no {kind.name}. It has: {ship_list(rules.ships)}."
        case Flaw.NO_SQUARES if not fault.ship and fault.word:
            return f"The ship called “{word}” has no squares. Give both its ends, such as `B2-B4`."
        case Flaw.NO_SQUARES if not fault.ship:
            return "A direction or length has no squares to go with it. Type it beside its ship."
        case Flaw.NO_SQUARES:
            return f"The {kind.name} has no squares. Say where it goes: `{kind.name} B2 down`."
        case Flaw.HALF_SQUARE if fault.ship:
            return f"“{word}” beside the {kind.name} is not a square. {_A_SQUARE}"
        case Flaw.HALF_SQUARE:
            return f"“{word}” is not a square. {_A_SQUARE}"
        case Flaw.NUMBERS_ONLY:
            return f"{_A_SQUARE} Rows are A to J, columns 1 to 10."
        case Flaw.TWO_DIRECTIONS:
            return f"The {ship} has more than one direction. Give a direction once: `{at} down`."
        case Flaw.TWO_LENGTHS:
            return f"The {ship} has more than one length. Give its length once, or leave it out."
        case Flaw.DIRECTION_DISAGREES:
            return (
                f"The direction and the squares of the {ship} disagree. "
                f"Type `{at}-{last}` alone, or {at} and a direction."
            )
        case Flaw.LENGTH_DISAGREES:
            squares = counted(kind.length, "square")
            return f"The {ship} has {squares}, and you gave its length as {fault.count}."
        case Flaw.END_OR_LENGTH:
            return (
                f"Is {last} a square, or a direction and a length? Type `{at}-{last}` for two "
                f"ends, or spell out the direction: `{at} across {last[1:]}`."
            )
        case Flaw.NAME_BETWEEN:
            return f"Is the {kind.name} at {at} or at {last}? Put a comma between the two ships."
        case Flaw.NEEDS_NAME:
            return f"Which ship starts at {at}? Add its name, or give both its ends."
        case Flaw.WHICH_SHIP:
            to = f"{fault.at[1]}-{last}" if len(fault.at) > 2 else f"{last} right"
            return f"More than one ship fits. Pick it by a square it is on: `move {at} to {to}`."
        case Flaw.NO_SHIP_THERE:
            return f"You have no ship at {at} to move."
        case Flaw.ENDS_OR_SINGLES:
            return (
                f"Are {at} and {last} one ship or two? Type `{at}-{last}` for one, "
                f"or `{at}; {last}` for two."
            )
        case Flaw.DRAWING_SIZE:
            return "A drawn ocean needs 10 rows of 10 squares."
        case Flaw.DRAWING_WATER:
            return "A drawing needs a mark for water, such as a dot, to fill 10 rows of 10 squares."
        case Flaw.NOT_AS_DRAWN:
            return f"The drawing has no such ship at {at}. Send the drawing or the list alone."
        case Flaw.DRAWING_COUNT:
            needed = sum(each.length for each in rules.ships)
            return f"The drawing has {fault.count} squares of ship, and the fleet needs {needed}."
        case Flaw.DRAWING_AMBIGUOUS:
            return "The touching ships can be split in two ways. Type each ship's ends instead."
        case _:
            return "That leaves no room for the other ships. Try it nearer an edge."
