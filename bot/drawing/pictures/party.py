"""A finished party: the whole ocean, and the podium."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import cos, pi, sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.drawing.pictures import sprites, style
from bot.drawing.pictures.style import CHALK, GOLD, GRID, NIGHT, SEA, Board, Colour, Point, font
from bot.game.party.sea import Seat
from bot.game.party.view import PartyView
from bot.game.squares import squares_of
from bot.language import Language

# A phone shows it about a third of this size.
_WIDTH, _MARGIN, _OCEAN = 960, 30, 840
_OCEAN_TOP, _PODIUM, _LINE = 80, 250, 62
_STEP_WIDTH = 290
# Which of the best three stands where, from the left.
_ORDER = (1, 0, 2)
# By place: a step's height and colour.
_STEPS: dict[int, tuple[int, Colour]] = {
    1: (170, GOLD),
    2: (130, (198, 208, 220)),
    3: (100, (205, 140, 86)),
}
_COLOURS: tuple[Colour, ...] = (
    *((255, 214, 64), (255, 84, 72), (104, 214, 96), (196, 128, 255)),
    *((255, 152, 48), (255, 240, 176), (255, 112, 150), (120, 226, 255)),
)


class Finish(NamedTuple):
    """With every fleet in its view."""

    view: PartyView
    names: Sequence[str]
    # Best first. Empty if it has no result.
    places: Mapping[Seat, int]


def picture(finish: Finish, say: Language) -> bytes:
    podium = list(finish.places)[: len(_ORDER)]
    rest = [seat for seat in (*finish.places, *range(len(finish.names))) if seat not in podium]
    rest = list(dict.fromkeys(rest))
    top = _OCEAN_TOP + _OCEAN + _MARGIN + (_PODIUM + _MARGIN if podium else 0)
    image = Image.new("RGB", (_WIDTH, top + (len(rest) + 1) // 2 * _LINE + _MARGIN), NIGHT)
    _ocean(image, finish.view)
    pen, points = ImageDraw.Draw(image), finish.view.sea.points

    def label(seat: Seat, x: float, y: int, width: float) -> None:
        name = style.drawn_name(finish.names[seat], seat, 42, width - 60, say)
        image.paste(mark := _mark(seat, 52), (round(x), y - 26), mark)
        pen.text((x + 58, y), name, _COLOURS[seat], font(42, bold=True), "lm")

    for column, rank in enumerate(_ORDER):
        if rank < len(podium):
            seat, left, floor = podium[rank], 35 + column * (_STEP_WIDTH + 10), top - _MARGIN
            height, colour = _STEPS[finish.places[seat]]
            box = (left, floor - height, left + _STEP_WIDTH, floor)
            pen.rounded_rectangle(box, 18, colour)
            middle = (left + _STEP_WIDTH / 2, floor - height / 2)
            pen.text(middle, str(points[seat]), NIGHT, font(80, bold=True), "mm")
            label(seat, left, floor - height - 40, _STEP_WIDTH)
    for number, seat in enumerate(rest):
        left, y = 35 + number % 2 * 460, top + number // 2 * _LINE + _LINE // 2
        label(seat, left, y, 360)
        pen.text((left + 425, y), str(points[seat]), CHALK, font(42), "rm")
    return style.png(image)


def _ocean(image: Image.Image, view: PartyView) -> None:
    pen, sea = ImageDraw.Draw(image), view.sea
    board = Board(_WIDTH - _MARGIN - _OCEAN, _OCEAN_TOP, _OCEAN, sea.size)
    board.number_columns(pen, _OCEAN_TOP / 2, font(46, bold=True))
    board.letter_rows(pen, board.left / 2, font(46, bold=True))
    for square in squares_of(sea.size):
        pen.rectangle(board.box(square), SEA, GRID, width=2)
        if square in sea.fired and sea.fired[square] is None:
            image.paste(splash := sprites.miss(board.cell), board.corner(square), splash)
    for seat, fleet in view.fleets.items():
        for ship in fleet:
            sunk = ship.kind not in sea.afloat[seat]
            hull = sprites.ship(ship.kind, ship.across, sunk, board.cell)
            image.paste(hull, board.corner(ship.squares[0]), hull)
            for square in (at for at in ship.squares if at in sea.fired and not sunk):
                image.paste(
                    fire := sprites.hit(board.cell, embers=False), board.corner(square), fire
                )
            # On an unhit square if it has one, so that it hides no hit.
            at = min(ship.squares, key=lambda it: (it in sea.fired, it != ship.squares[1]))
            mark, (x, y) = _mark(seat, board.cell * 3 // 4), board.centre(at)
            image.paste(mark, (round(x - mark.width / 2), round(y - mark.height / 2)), mark)


@cache
def _mark(seat: Seat, size: int) -> Image.Image:
    """The shape of that seat's emoji, on a dark disc. It is drawn large, so that it is smooth."""
    image = Image.new("RGBA", (200, 200))
    pen, colour = ImageDraw.Draw(image), _COLOURS[seat]
    pen.ellipse((0, 0, 199, 199), NIGHT)

    def spokes(*reaches: int, turns: int) -> list[Point]:
        angles = (2 * pi * n / (turns * len(reaches)) for n in range(turns * len(reaches)))
        pairs = zip(reaches * turns, angles, strict=True)
        return [(100 + reach * sin(angle), 100 - reach * cos(angle)) for reach, angle in pairs]

    # An outline, and circles.
    shapes: tuple[tuple[Sequence[Point], Sequence[tuple[float, float, int]]], ...] = (
        (spokes(88, 38, turns=5), []),
        (spokes(84, turns=3), []),
        ([], [(x, y, 36) for x, y in spokes(43, turns=4)]),
        ([(32, 100), (168, 100), (100, 174)], [(66, 78, 41), (134, 78, 41)]),
        (spokes(84, turns=4), []),
        ([], [(100, 100, 76), (132, 78, -62)]),
        ([], [(100, 100, 76), (100, 100, -46)]),
        ([(126, 16), (48, 112), (92, 114), (72, 186), (154, 86), (108, 84)], []),
    )
    outline, circles = shapes[seat]
    if outline:
        pen.polygon(outline, colour)
    for x, y, radius in circles:
        # A negative radius cuts a hole.
        pen.circle((x, y), abs(radius), colour if radius > 0 else NIGHT)
    return image.resize((size, size), Image.Resampling.BOX)
