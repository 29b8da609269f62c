"""A party's ocean in emoji or in words, and the story of a round."""

from collections.abc import Iterator, Sequence

from bot.drawing import grids
from bot.drawing.ships import ship_name
from bot.drawing.text import lines
from bot.game.party.sea import POINTS_FOR_SURVIVING, Sea, Seat
from bot.game.party.view import PartyView
from bot.game.squares import Square
from bot.game.view import Mark
from bot.language import Language, plural

# By seat. Each has its own shape, here and in the picture.
MARKS = "⭐🔺🍀💜🔶🌙⭕⚡"


def emoji(view: PartyView, pick: Square | None = None) -> str:
    """A hit has the mark of its ship's owner."""
    sea = view.sea
    cells = grids.ship_cells(tuple(ship for fleet in view.fleets.values() for ship in fleet))
    for square, owner in sea.fired.items():
        cells[square] = grids.MARKS[Mark.MISS] if owner is None else MARKS[owner]
    cells |= dict.fromkeys(sea.wrecks, grids.MARKS[Mark.WRECK])
    latest = (shot for each in sea.rounds[-1:] for shot in each.shots if shot.owner is None)
    cells |= {shot.square: grids.LATEST[Mark.MISS] for shot in latest}
    return grids.grid(cells if pick is None else cells | {pick: grids.AIMED}, sea.size)


def spoken(view: PartyView, seat: Seat | None, names: Sequence[str], say: Language) -> str:
    sea, told = view.sea, list[str]()
    if seat is not None:
        told.append(say("**Your ships**"))
        for ship in view.fleets[seat]:
            told.append(
                grids.spoken_ship(ship, [it for it in ship.squares if it in sea.fired], say)
            )
    told.append(say("**The ocean**, {size} by {size}", size=sea.size))
    marks = {at: Mark.MISS if owner is None else Mark.HIT for at, owner in sea.fired.items()}
    told.append(grids.spoken_marks(marks | dict.fromkeys(sea.wrecks, Mark.WRECK), say))
    for owner, name in enumerate(names):
        wounds = sorted(at for at, it in sea.fired.items() if it == owner and at not in sea.wrecks)
        if wounds and owner != seat:
            told.append(say("{name} is hit at {squares}.", name=name, squares=say.all_of(wounds)))
    return lines(*told)


def story(sea: Sea, names: Sequence[str], say: Language) -> Iterator[str]:
    """Of the last round."""
    shots, sinkings = sea.rounds[-1]
    hit = plural(
        "{shooters} hits {owner} at {square} (+{points}).",
        "{shooters} hit {owner} at {square} (+{points} each).",
    )
    for shot in shots:
        if shot.owner is not None:
            shooters = say.all_of(names[seat] for seat in shot.shooters)
            values = {"owner": names[shot.owner], "square": shot.square, "points": shot.points}
            yield say(hit, len(shot.shooters), shooters=shooters, **values)
    for owner in dict.fromkeys(each.owner for each in sinkings):
        kinds = [ship_name(kind, say) for whose, kind in sinkings if whose == owner]
        lost = plural("❌ {name}'s {ships} sinks.", "❌ {name}'s {ships} sink.")
        last = "" if sea.afloat[owner] else say("That was their last ship.")
        yield f"{say(lost, len(kinds), name=names[owner], ships=say.all_of(kinds))} {last}".strip()
    missers = sorted(seat for shot in shots if shot.owner is None for seat in shot.shooters)
    if not shots:
        yield say("Nobody fired.")
    elif all(shot.owner is None for shot in shots) and len(missers) == sea.seats:
        yield say("💦 Everyone misses.")
    elif missers:
        missed = plural("💦 {names} misses.", "💦 {names} miss.")
        yield say(missed, len(missers), names=say.all_of(names[seat] for seat in missers))
    for seat in sea.survivors if sea.is_over else ():
        yield say(
            "⚓ {name} has the last fleet afloat, for {points} points.",
            name=names[seat],
            points=POINTS_FOR_SURVIVING,
        )
    if not sea.survivors:
        yield say("The last fleets sank together, so none earns points for staying afloat.")
