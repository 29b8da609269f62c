"""Ships and shots as small pictures, drawn large and reduced so that their edges are smooth."""

from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.drawing.pictures.style import FIRE, GOLD, WHITE, Colour, Point
from bot.game.ships import Hull, ShipKind

# Sprites are drawn with this many pixels to a square.
_UNIT = 200
# Hull, deck, and the works on deck.
_AFLOAT: tuple[Colour, ...] = ((196, 207, 218), (136, 152, 170), (66, 80, 98))
_SUNK: tuple[Colour, ...] = ((176, 84, 72), (104, 46, 50), (44, 26, 34))


def _canvas(squares: int = 1) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (squares * _UNIT, _UNIT))
    return image, ImageDraw.Draw(image)


def _reduced(image: Image.Image, cell: int) -> Image.Image:
    return image.resize((image.width * cell // _UNIT, cell), Image.Resampling.BOX)


def _hull(length: int, inset: int) -> list[Point]:
    """A rounded stern on the left and a pointed bow on the right."""
    half, bow = 78 - inset, min(170, length * 55 // 100)
    tip, stern = length - 8 - inset * 1.8, 14 + inset
    fore = [(tip - bow * (1 - step / 8), half * (1 - (step / 8) ** 2.2)) for step in range(9)]
    edge = [(stern, half * 0.55), (stern + 12, half * 0.85), (stern + 45, half), *fore]
    return [*((x, 100 - y) for x, y in edge), *((x, 100 + y) for x, y in reversed(edge))]


@cache
def ship(kind: ShipKind, across: bool, sunk: bool, cell: int) -> Image.Image:
    image, pen = _canvas(kind.length)
    (hull, deck, works), length = _SUNK if sunk else _AFLOAT, image.width
    middle = length // 2
    if kind.hull is Hull.SUBMARINE:
        pen.polygon([(8, 40), (70, 100), (8, 160)], hull)
        pen.rounded_rectangle((30, 45, length - 10, 155), 55, hull)
        pen.line((60, 100, length - 45, 100), deck, 14)
        pen.rounded_rectangle((middle - 35, 72, middle + 35 + length // 12, 128), 28, works)
    else:
        pen.polygon(_hull(length, 0), hull)
        pen.polygon(_hull(length, 17), deck)
    if kind.length == 5:
        pen.rectangle((45, 62, length - 170, 138), works)
        for x in range(70, length - 220, 90):
            pen.line((x, 100, x + 48, 100), hull, 10)
        pen.rounded_rectangle((middle, 128, middle + 150, 172), 10, hull)
    elif kind.hull is not Hull.SUBMARINE:
        bridge = 22 * kind.length
        pen.rounded_rectangle((middle - bridge - 12, 68, middle + bridge - 12, 132), 14, works)
        for x in (100, length - 130, 215, length - 245)[: (0, 0, 2, 2, 4)[kind.length]]:
            pen.ellipse((x - 28, 72, x + 28, 128), works)
            pen.line((x, 100, x + (62 if x > middle else -58), 100), works, 14)
    sprite = _reduced(image, cell)
    return sprite if across else sprite.transpose(Image.Transpose.ROTATE_270)


@cache
def miss(cell: int) -> Image.Image:
    image, pen = _canvas()
    pen.ellipse((70, 70, 130, 130), WHITE)
    return _reduced(image, cell)


@cache
def hit(cell: int, *, embers: bool) -> Image.Image:
    image, pen = _canvas()
    # Embers are small, so that a wreck still looks like its ship.
    for colour, size in ((GOLD, 30),) if embers else ((FIRE, 68), (GOLD, 36)):
        reaches = ((size * (0.55 if n % 2 else 1), n * pi / 8) for n in range(16))
        pen.polygon([(100 + r * cos(angle), 100 + r * sin(angle)) for r, angle in reaches], colour)
    return _reduced(image, cell)


@cache
def sights(cell: int) -> Image.Image:
    """Two squares wide, to be centred on the shot that is landing."""
    image, pen = _canvas()
    pen.ellipse((28, 28, 172, 172), outline=GOLD, width=11)
    for near, far in ((2, 52), (148, 198)):
        pen.line((near, 100, far, 100), GOLD, 11)
        pen.line((100, near, 100, far), GOLD, 11)
    return _reduced(image, cell * 2)
