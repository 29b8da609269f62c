"""A finished game with both oceans side by side, as a still or as an animation."""

from enum import Enum, auto
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.drawing.pictures import sprites, style
from bot.drawing.pictures.style import GOLD, GRID, MIST, NIGHT, SEA, WHITE, Board, Colour, font
from bot.drawing.rules import title
from bot.drawing.ships import ship_name
from bot.game.ships import Ship
from bot.game.squares import SIZE, SQUARES, Square
from bot.game.view import SIDES, Side, View, other
from bot.language import Language, Phrase, phrase, plural

_STILL_CELL, _ANIMATION_CELL = 48, 32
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

    def __init__(self, finish: Finish, cell: int, say: Language) -> None:
        self._finish, self._cell, self._say = finish, cell, say
        self._fleets = [fleet or () for fleet in finish.view.fleets]
        self._boards = [Board(round(cell * left), round(cell * 2.3), cell) for left in (1, 12.2)]
        self._fired: list[set[Square]] = [set(), set()]
        self.names = [
            style.drawn_name(finish.names[side], side, cell * 0.9, cell * 7.6, say)
            for side in SIDES
        ]
        self.picture = Image.new("RGB", (round(cell * 22.8), round(cell * 14.4)), NIGHT)
        self._pen = ImageDraw.Draw(self.picture)
        for side, board in enumerate(self._boards):
            heading = (board.left, cell * 1.15)
            colour = style.PLAYER_COLOURS[side]
            self._pen.text(heading, self.names[side], colour, font(cell * 0.9, bold=True), "ls")
            board.label(self._pen)
            for square in SQUARES:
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
        width, height = self.picture.size
        self._pen.rectangle((0, height - self._cell * 1.7, width, height), NIGHT)
        lettering = font(self._cell * 0.85, bold=True)
        self._pen.text((width / 2, height - self._cell), text, colour, lettering, "mm")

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
        self._pen.rectangle(board.box(square), SEA, GRID)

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
        cell, right = self._cell, self._boards[owner].left + SIZE * self._cell
        afloat = sum(not self.sunk(owner, ship) for ship in self._fleets[owner])
        self._pen.rectangle((right - cell * 2.3, cell * 0.4, right, cell * 1.4), NIGHT)
        count = self._say(plural("{count} afloat", "{count} afloat"), afloat)
        self._pen.text((right, cell * 1.15), count, MIST, font(cell * 0.55), "rs")


def _finished(finish: Finish, cell: int, say: Language) -> Image.Image:
    stage = _Stage(finish, cell, say)
    for answer in finish.view.answers:
        for square in answer.fresh:
            stage.land(other(answer.shooter), square)
    stage.closing_caption()
    return stage.picture


def still(finish: Finish, say: Language) -> bytes:
    return style.png(_finished(finish, _STILL_CELL, say))


def animation(finish: Finish, say: Language) -> bytes:
    """A frame for each shot, except repeats."""
    view, stage = finish.view, _Stage(finish, _ANIMATION_CELL, say)
    closing = _finished(finish, _ANIMATION_CELL, say)
    stage.caption(title(view.rules, say))
    # One palette for all frames lets each be stored as only what changed.
    both = Image.new("RGB", (closing.width, closing.height * 2))
    both.paste(closing)
    both.paste(stage.picture, (0, closing.height))
    palette = both.quantize(128, Image.Quantize.MAXCOVERAGE)
    frames, durations = [], []

    def add(picture: Image.Image, milliseconds: int) -> None:
        frames.append(picture.quantize(palette=palette, dither=Image.Dither.NONE))
        durations.append(milliseconds)

    add(stage.picture, _OPENING_MS)
    for answer in view.answers:
        owner, shooter = other(answer.shooter), stage.names[answer.shooter]
        for square in answer.fresh:
            ship = stage.land(owner, square)
            if ship and stage.sunk(owner, ship):
                sunk = ship_name(ship.kind, say)
                stage.caption(say("{name} sinks the {ship}!", name=shooter, ship=sunk), GOLD)
                add(stage.with_sights(owner, square), _SUNK_MS)
                stage.caption("")
            else:
                add(stage.with_sights(owner, square), _HIT_MS if ship else _MISS_MS)
    add(closing, _CLOSING_MS)
    frames[0].save(
        data := BytesIO(),
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        optimize=True,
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
