"""A lesson's picture: each square's chance of a hit, above a key."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageDraw

from bot.computer.findings import Lesson
from bot.drawing.pictures import style
from bot.drawing.pictures.style import CHALK, FIRE, MIST, NIGHT, WHITE, Board, Colour, font
from bot.game.squares import SQUARES, Square
from bot.game.view import Chart, Mark
from bot.language import Language, phrase

Pen = ImageDraw.ImageDraw
Box = tuple[float, float, float, float]
Symbol = Callable[[Pen, Box], None]

# Drawn at twice the final size, since Pillow smooths only text. A phone shows it 300 pixels wide,
# where this lettering is 13 pixels high.
_WIDTH, _LETTERING = 1400, 62
_LEFT, _TOP, _SIDE = 110, 210, 1260
_KEY_TOP, _KEY_ROW, _KEY_COLUMNS, _SWATCH = 1510, 96, 3, 76
_SETTLED: Colour = (19, 37, 62)
_GREEN: Colour = (60, 230, 110)
_HEAT: tuple[Colour, ...] = ((26, 62, 108), (36, 104, 160), (150, 205, 215), (255, 244, 190))


def _inset(box: Box, share: float) -> Box:
    left, top, right, bottom = box
    by = (right - left) * share
    return left + by, top + by, right - by, bottom - by


def _cross(colour: Colour, pen: Pen, box: Box) -> None:
    left, top, right, bottom = _inset(box, 0.26)
    pen.line((left, top, right, bottom), colour, 14)
    pen.line((left, bottom, right, top), colour, 14)


def _burst(pen: Pen, box: Box) -> None:
    left, top, right, bottom = _inset(box, 0.16)
    x, y = (left + right) / 2, (top + bottom) / 2
    pen.polygon([(x, top), (right, y), (x, bottom), (left, y)], FIRE)


def _dot(inset: float, pen: Pen, box: Box) -> None:
    pen.ellipse(_inset(box, inset), MIST)


def _query(pen: Pen, box: Box) -> None:
    centre = ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)
    pen.text(centre, "?", MIST, font(_LETTERING, bold=True), "mm")


def _frame(colour: Colour, pen: Pen, box: Box) -> None:
    pen.rectangle(_inset(box, -0.03), outline=NIGHT, width=20)
    pen.rectangle(_inset(box, -0.03), outline=colour, width=14)


def _ring(pen: Pen, box: Box) -> None:
    pen.ellipse(_inset(box, -0.03), outline=NIGHT, width=18)
    pen.ellipse(_inset(box, -0.03), outline=WHITE, width=11)


def _corners(pen: Pen, box: Box) -> None:
    left, top, right, bottom = _inset(box, -0.03)
    reach = (right - left) * 0.34
    for x, across in ((left, reach), (right, -reach)):
        for y, down in ((top, reach), (bottom, -reach)):
            pen.polygon([(x, y), (x + across, y), (x, y + down)], FIRE, NIGHT, 3)


# Symbols differ in shape, so that none rests on colour alone.
_MARKS: dict[Mark, tuple[Symbol, str]] = {
    Mark.MISS: (partial(_dot, 0.34), phrase("miss")),
    Mark.HIT: (_burst, phrase("hit")),
    Mark.WRECK: (partial(_cross, MIST), phrase("sunk")),
    Mark.RING: (partial(_dot, 0.44), phrase("empty")),
    Mark.UNKNOWN: (_query, phrase("unknown")),
}


def odds_picture(chart: Chart, lesson: Lesson, pick: Square | None, say: Language) -> bytes:
    picked_out: list[tuple[Square | None, Symbol, str]] = [
        (SQUARES[lesson.shot.square], _corners, say("the shot")),
        (SQUARES[lesson.better], partial(_frame, _GREEN), say("better")),
        (pick, _ring, say("your pick")),
    ]
    key = [(symbol, label) for square, symbol, label in picked_out if square is not None]
    shown = set(chart.picture.values())
    key += [(symbol, say(label)) for mark, (symbol, label) in _MARKS.items() if mark in shown]
    height = _KEY_TOP + -(-len(key) // _KEY_COLUMNS) * _KEY_ROW + 20
    picture = Image.new("RGB", (_WIDTH, height), NIGHT)
    pen, board = ImageDraw.Draw(picture), Board(_LEFT, _TOP, _SIDE, chart.rules.size)
    _label(pen, (30, 64), say("Chance of a hit, in %. Brighter is likelier."), _WIDTH - 60)
    board.number_columns(pen, _TOP - 48, font(_LETTERING + 8, bold=True))
    board.letter_rows(pen, _LEFT - 52, font(_LETTERING + 8, bold=True))
    _ocean(pen, board, chart, lesson.percents)
    for square, symbol, _ in picked_out:
        if square is not None:
            symbol(pen, board.box(square))
    _key(pen, key)
    return style.png(picture.reduce(2))


def _ocean(pen: Pen, board: Board, chart: Chart, percents: tuple[int, ...]) -> None:
    for square in chart.rules.squares:
        mark, warmth = chart.picture.get(square), percents[square] / (max(percents) or 1)
        pen.rounded_rectangle(board.box(square, 3), 12, _SETTLED if mark else _heat(warmth))
        if mark:
            _MARKS[mark][0](pen, board.box(square))
        else:
            ink = NIGHT if warmth > 0.47 else WHITE
            lettering = font(board.cell * (0.5 if percents[square] < 100 else 0.4), bold=True)
            pen.text(board.centre(square), str(percents[square]), ink, lettering, "mm")


def _key(pen: Pen, entries: list[tuple[Symbol, str]]) -> None:
    width = (_WIDTH - 40) // _KEY_COLUMNS
    for number, (symbol, label) in enumerate(entries):
        row, column = divmod(number, _KEY_COLUMNS)
        left, top = 40 + column * width, _KEY_TOP + row * _KEY_ROW
        symbol(pen, (left, top, left + _SWATCH, top + _SWATCH))
        _label(pen, (left + _SWATCH + 20, top + _SWATCH / 2), label, width - _SWATCH - 30)


def _label(pen: Pen, start: style.Point, text: str, room: float) -> None:
    """A translation that is too long is set smaller."""
    size = min(_LETTERING, int(_LETTERING * room / font(_LETTERING).getlength(text)))
    pen.text(start, text, CHALK, font(size), "lm")


def _heat(warmth: float) -> Colour:
    position = warmth * (len(_HEAT) - 1)
    index = min(int(position), len(_HEAT) - 2)
    pairs = zip(_HEAT[index], _HEAT[index + 1], strict=True)
    red, green, blue = (round(low + (high - low) * (position - index)) for low, high in pairs)
    return red, green, blue
