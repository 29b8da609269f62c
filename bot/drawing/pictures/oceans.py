"""A finished game with both oceans side by side, as a still or as an animation."""

from collections.abc import Iterator
from enum import Enum, auto
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.drawing.pictures import sprites, style
from bot.drawing.pictures.style import (
    CHALK,
    GOLD,
    GRID,
    MIST,
    NIGHT,
    SEA,
    WHITE,
    Board,
    Colour,
    font,
)
from bot.drawing.rules import title
from bot.drawing.ships import ship_name
from bot.game.ships import Ship
from bot.game.squares import Square
from bot.game.view import SIDES, Side, View, other
from bot.language import Language, Phrase, phrase, plural

# Pixels to a unit. Both make a board's side a whole number of squares for every ocean.
_STILL_UNIT, _ANIMATION_UNIT = 49, 35
# The layout, in units. A phone shows it about 300 pixels wide, or 14 to a unit, and has height to
# spare. So the boards share their row letters, and all other text goes above or below.
_MARGIN, _BOARD, _GUTTER = 0.3, 10, 1.1
_WIDTH = 2 * (_MARGIN + _BOARD) + _GUTTER
_BOARD_TOP, _CAPTION_TOP, _HEIGHT = 3.1, 14.6, 17.6
_LABEL, _HEADING = 1.03, 1.2
_OPENING_MS, _MISS_MS, _HIT_MS, _SUNK_MS, _CLOSING_MS = 1200, 160, 320, 800, 5000


class Won(Enum):
    BY_SINKING = auto()
    BY_RESIGNATION = auto()
    ON_TIME = auto()


_VERDICTS: dict[Won, Phrase] = {
    Won.BY_SINKING: plural("{name} wins in {count} shot", "{name} wins in {count} shots"),
    Won.BY_RESIGNATION: phrase("{name} wins by resignation"),
    Won.ON_TIME: phrase("{name} wins on time"),
}


class Finish(NamedTuple):
    """A finished game, with both fleets in its view."""

    view: View
    names: tuple[str, str]
    winner: Side | None
    won: Won = Won.BY_SINKING


class _Stage:
    """The picture, redrawn only where a shot changes it."""

    def __init__(self, finish: Finish, unit: int, say: Language) -> None:
        self._finish, self._unit, self._say = finish, unit, say
        rules = finish.view.rules
        self._fleets = [fleet or () for fleet in finish.view.fleets]
        self._boards = [
            Board(round(unit * left), round(unit * _BOARD_TOP), unit * _BOARD, rules.size)
            for left in (_MARGIN, _MARGIN + _BOARD + _GUTTER)
        ]
        self._cell = self._boards[0].cell
        self._fired: list[set[Square]] = [set(), set()]
        self.names = [
            style.drawn_name(finish.names[side], side, unit * _HEADING, unit * _BOARD, say)
            for side in SIDES
        ]
        self.picture = Image.new("RGB", (round(unit * _WIDTH), round(unit * _HEIGHT)), NIGHT)
        self._pen = ImageDraw.Draw(self.picture)
        labels, names = font(unit * _LABEL, bold=True), font(unit * _HEADING, bold=True)
        self._boards[0].letter_rows(self._pen, self.picture.width / 2, labels)
        for side, board in enumerate(self._boards):
            heading = ((board.left + board.right) / 2, unit * 1.45)
            self._pen.text(heading, self.names[side], style.PLAYER_COLOURS[side], names, "ms")
            board.number_columns(self._pen, board.top - unit * 0.6, labels)
            for square in rules.squares:
                self._water(board, square)
            for ship in self._fleets[side]:
                self._ship(side, ship)
            self._count(side)

    def land(self, owner: Side, square: Square) -> Ship | None:
        self._fired[owner].add(square)
        ship = next((ship for ship in self._fleets[owner] if square in ship.squares), None)
        if ship:
            self._ship(owner, ship)
            self._count(owner)
        else:
            self._stamp(self._boards[owner], square, sprites.miss(self._cell))
        return ship

    def sunk(self, owner: Side, ship: Ship) -> bool:
        return self._fired[owner].issuperset(ship.squares)

    def caption(self, text: str, colour: Colour = WHITE) -> None:
        (width, height), top = self.picture.size, self._unit * _CAPTION_TOP
        self._pen.rectangle((0, top, width, height), NIGHT)
        lettering = font(self._unit * _HEADING, bold=True)
        text = _wrapped(text, lettering, width - self._unit * 2 * _MARGIN)
        middle = (width / 2, (top + height) / 2)
        self._pen.text(middle, text, colour, lettering, "mm", self._unit // 5, "center")

    def closing_caption(self) -> None:
        (view, _, winner, won), say = self._finish, self._say
        if winner is None:
            self.caption(say("No winner"), MIST)
        else:
            self.caption(say(_VERDICTS[won], view.tally(winner)[0], name=self.names[winner]), GOLD)

    def with_sights(self, owner: Side, square: Square) -> Image.Image:
        frame, sights = self.picture.copy(), sprites.sights(self._cell)
        x, y = self._boards[owner].corner(square)
        frame.paste(sights, (x - self._cell // 2, y - self._cell // 2), sights)
        return frame

    def _water(self, board: Board, square: Square) -> None:
        self._pen.rectangle(board.box(square), SEA, GRID, width=2)

    def _ship(self, owner: Side, ship: Ship) -> None:
        board = self._boards[owner]
        for square in ship.squares:
            self._water(board, square)
        sunk = self.sunk(owner, ship)
        sprite = sprites.ship(ship.kind, ship.across, sunk, self._cell)
        self._stamp(board, ship.squares[0], sprite)
        for square in self._fired[owner].intersection(ship.squares):
            self._stamp(board, square, sprites.hit(self._cell, embers=sunk))

    def _stamp(self, board: Board, square: Square, sprite: Image.Image) -> None:
        self.picture.paste(sprite, board.corner(square), sprite)

    def _count(self, owner: Side) -> None:
        unit, board = self._unit, self._boards[owner]
        afloat = sum(not self.sunk(owner, ship) for ship in self._fleets[owner])
        self._pen.rectangle((board.left, board.bottom + 1, board.right, unit * _CAPTION_TOP), NIGHT)
        count = self._say(plural("{count} afloat", "{count} afloat"), afloat)
        below = ((board.left + board.right) / 2, board.bottom + unit * 1.15)
        self._pen.text(below, count, CHALK, font(unit * _LABEL), "ms")


def _wrapped(text: str, lettering: style.Lettering, width: float) -> str:
    """One line if it fits, or else the two that are nearest in length."""
    if lettering.getlength(text) <= width:
        return text
    cuts = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == " "]
    return "\n".join(min(cuts, key=lambda cut: max(map(lettering.getlength, cut)), default=[text]))


def _finished(finish: Finish, unit: int, say: Language) -> Image.Image:
    stage = _Stage(finish, unit, say)
    for answer in finish.view.answers:
        for square in answer.fresh:
            stage.land(other(answer.shooter), square)
    stage.closing_caption()
    return stage.picture


def still(finish: Finish, say: Language) -> bytes:
    return style.png(_finished(finish, _STILL_UNIT, say))


def animation(finish: Finish, say: Language) -> bytes:
    """A frame for each shot, except repeats."""
    stage, closing = _Stage(finish, _ANIMATION_UNIT, say), _finished(finish, _ANIMATION_UNIT, say)
    stage.caption(title(finish.view.rules, say))
    # One palette for all frames lets each be stored as only what changed.
    both = Image.new("RGB", (closing.width, closing.height * 2))
    both.paste(closing)
    both.paste(stage.picture, (0, closing.height))
    palette = both.quantize(128, Image.Quantize.MAXCOVERAGE)

    def frame(picture: Image.Image, milliseconds: int) -> Image.Image:
        reduced = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        reduced.info["duration"] = milliseconds
        return reduced

    # Drawn as Pillow asks for them, since it keeps a copy of each.
    def later_frames() -> Iterator[Image.Image]:
        for answer in finish.view.answers:
            owner, shooter = other(answer.shooter), stage.names[answer.shooter]
            for square in answer.fresh:
                ship = stage.land(owner, square)
                if ship and stage.sunk(owner, ship):
                    sunk = ship_name(ship.kind, say)
                    stage.caption(say("{name} sinks the {ship}!", name=shooter, ship=sunk), GOLD)
                    yield frame(stage.with_sights(owner, square), _SUNK_MS)
                    stage.caption("")
                else:
                    yield frame(stage.with_sights(owner, square), _HIT_MS if ship else _MISS_MS)
        yield frame(closing, _CLOSING_MS)

    frame(stage.picture, _OPENING_MS).save(
        data := BytesIO(), "GIF", save_all=True, append_images=later_frames(), loop=0, optimize=True
    )
    return data.getvalue()


def alt_text(finish: Finish, say: Language) -> str:
    view, names, winner, _ = finish
    oceans = (
        say(
            plural(
                "{name}'s ocean has ships at {ships}, with {afloat} afloat after {count} shot.",
                "{name}'s ocean has ships at {ships}, with {afloat} afloat after {count} shots.",
            ),
            view.tally(other(side))[0],
            name=names[side],
            ships=", ".join(ship.ends for ship in view.fleets[side] or ()),
            afloat=view.chart(side).afloat_count,
        )
        for side in SIDES
    )
    verdict = say("Nobody wins.") if winner is None else say("{name} wins.", name=names[winner])
    return " ".join([say("Two Battleship oceans side by side."), *oceans, verdict])
