"""A page for playing on paper. Each player needs one."""

from io import BytesIO

import font_roboto
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bot.drawing.rules import sentences, title
from bot.drawing.ships import ship_name
from bot.game.rules import Naming, Rules, Shots
from bot.game.squares import ROW_LETTERS
from bot.language import Language

PAPERS = {"A4": A4, "Letter": LETTER}

# The drawing is centred and fits inside both sizes, so either file prints whole on either paper.
_WIDTH, _HEIGHT = 176 * mm, 250 * mm
_GRID_SIDE, _SHIP_LINE, _BOX = 88 * mm, 8.8 * mm, 5 * mm
_GRID_LEFT, _FLEET_LEFT, _NAME_LEFT = 6 * mm, 104 * mm, 128 * mm
# The fonts built into PDF readers lack Polish letters.
_REGULAR, _BOLD = "Roboto", "RobotoBold"


def sheet(rules: Rules, paper: str, say: Language) -> bytes:
    for name in (_REGULAR, _BOLD):
        registerFont(TTFont(name, font_roboto.font_files[name]))
    width, height = PAPERS[paper]
    page = Canvas(data := BytesIO(), pagesize=(width, height))
    page.setTitle(f"{say('Play Battleship')}: {title(rules, say).lower()}")
    # From here, y is 0 at the top of the drawing and negative below it.
    page.translate((width - _WIDTH) / 2, (height + _HEIGHT) / 2)
    after = _write(page, 0, -7 * mm, say("Play Battleship"), _BOLD, 22)
    _write(page, after, -7 * mm, title(rules, say), _REGULAR, 13)
    _write(page, _NAME_LEFT, -7 * mm, f"{say('Player')} {'_' * 22}", _REGULAR, 10)
    mine = (say("My ocean"), say("Draw your ships. Mark their shots."), say("My fleet"))
    marking = say("A dot for a miss, a cross for a hit.")
    theirs = (say("Their ocean"), marking, say("Ships I have sunk"))
    for top, (heading, hint, fleet) in ((-17 * mm, mine), (-121 * mm, theirs)):
        after = _write(page, 0, top, heading, _BOLD, 12)
        _write(page, after, top, hint, _REGULAR, 9)
        _grid(page, rules.size, top - 8 * mm)
        _write(page, _FLEET_LEFT, top, fleet, _BOLD, 12)
        _fleet(page, rules, top - 8 * mm, say)
    for line, text in enumerate(simpleSplit(_rules_text(rules, say), _REGULAR, 9.5, _WIDTH)):
        _write(page, 0, -225 * mm - line * 4.4 * mm, text, _REGULAR, 9.5)
    page.save()
    return data.getvalue()


def _rules_text(rules: Rules, say: Language) -> str:
    if rules.shots is Shots.SALVO_COUNT:
        calling = say(
            "Take turns calling squares, such as D5, and answer with the number of hits, "
            "and any sinking."
        )
    elif rules.naming is Naming.EVERY_HIT:
        calling = say(
            "Take turns calling squares, such as D5, and answer “miss”, “hit” or “hit and sunk”, "
            "with the ship's name."
        )
    else:
        calling = say(
            "Take turns calling squares, such as D5, and answer “miss”, “hit” or “hit and sunk”."
        )
    laying = say(
        "Take a sheet each, and keep it hidden. Lay each ship along a row or down a column."
    )
    winning = say("The first to sink the whole fleet wins.")
    return " ".join([laying, calling, *sentences(rules, say), winning])


def _write(page: Canvas, x: float, y: float, text: str, font: str, size: float) -> float:
    """Returns where more could follow on the line."""
    page.setFont(font, size)
    page.drawString(x, y, text)
    return x + page.stringWidth(text) + 3 * mm


def _grid(page: Canvas, size: int, top: float) -> None:
    cell = _GRID_SIDE / size
    steps = [index * cell for index in range(size + 1)]
    page.setLineWidth(0.4)
    page.grid([_GRID_LEFT + step for step in steps], [top - step for step in steps])
    page.setLineWidth(1.2)
    page.rect(_GRID_LEFT, top - steps[-1], steps[-1], steps[-1])
    page.setFont(_BOLD, 10)
    for index, letter in enumerate(ROW_LETTERS[:size]):
        middle = steps[index] + cell / 2
        page.drawCentredString(_GRID_LEFT + middle, top + 1.8 * mm, str(index + 1))
        page.drawCentredString(_GRID_LEFT - 3.5 * mm, top - middle - 1.2 * mm, letter)


def _fleet(page: Canvas, rules: Rules, top: float, say: Language) -> None:
    page.setLineWidth(0.6)
    for index, kind in enumerate(rules.ships):
        bottom = top - index * _SHIP_LINE - _BOX
        page.circle(_FLEET_LEFT + 2 * mm, bottom + _BOX / 2, 2 * mm)
        _write(page, _FLEET_LEFT + 7 * mm, bottom + 1.3 * mm, ship_name(kind, say), _REGULAR, 10.5)
        for square in range(kind.length):
            page.rect(_FLEET_LEFT + 38 * mm + square * _BOX, bottom, _BOX, _BOX)
