"""A finished game with both oceans side by side, as a still or as an animation."""

from io import BytesIO

from PIL import Image, ImageDraw

from bot.game.match import Ending, Match
from bot.game.ships import Ship
from bot.game.squares import SIZE, SQUARES, Square
from bot.game.view import SIDES, Side, View, other
from bot.render.pictures import sprites, style
from bot.render.pictures.style import GOLD, GRID, MIST, NIGHT, SEA, WHITE, Board, Colour, font
from bot.render.records import EARLY_ENDINGS
from bot.render.rules import title
from bot.render.words import counted, plain_name

_STILL_CELL, _ANIMATION_CELL = 48, 32
_OPENING_MS, _MISS_MS, _HIT_MS, _SUNK_MS, _CLOSING_MS = 1200, 160, 320, 800, 5000


class _Stage:
    """The picture, redrawn only where a shot changes it."""

    def __init__(self, match: Match, view: View, cell: int) -> None:
        self._match, self._view, self._cell = match, view, cell
        self._fleets = [fleet or () for fleet in view.fleets]
        self._boards = [Board(round(cell * left), round(cell * 2.3), cell) for left in (1, 12.2)]
        self._fired: list[set[Square]] = [set(), set()]
        self.names = [
            style.drawn_name(match.players[side], side, cell * 0.9, cell * 7.6) for side in SIDES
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
        winner, ending = self._match.winner, self._match.ending or Ending.SUNK
        if winner is None:
            self.caption("No winner", MIST)
            return
        in_shots = f"in {counted(self._view.tally(winner)[0], 'shot')}"
        how = EARLY_ENDINGS.get(ending, in_shots)
        self.caption(f"{self.names[winner]} wins {how}", GOLD)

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
        self._pen.text((right, cell * 1.15), f"{afloat} afloat", MIST, font(cell * 0.55), "rs")


def _finished(match: Match, view: View, cell: int) -> Image.Image:
    stage = _Stage(match, view, cell)
    for answer in view.answers:
        for square in answer.fresh:
            stage.land(other(answer.shooter), square)
    stage.closing_caption()
    return stage.picture


def still(match: Match, view: View) -> bytes:
    return style.png(_finished(match, view, _STILL_CELL))


def animation(match: Match, view: View) -> bytes:
    """A frame for each shot, except repeats."""
    stage, closing = _Stage(match, view, _ANIMATION_CELL), _finished(match, view, _ANIMATION_CELL)
    stage.caption(title(match.rules))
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
                stage.caption(f"{shooter} sinks the {ship.kind.name}!", GOLD)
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


def alt_text(match: Match, view: View) -> str:
    sides = (
        f"{plain_name(match.players[side])}'s ocean has ships at "
        f"{', '.join(ship.ends for ship in view.fleets[side] or ())}, "
        f"with {view.chart(side).afloat_count} afloat after "
        f"{counted(view.tally(other(side))[0], 'shot')}."
        for side in SIDES
    )
    winner = "Nobody" if match.winner is None else plain_name(match.players[match.winner])
    return f"Two Battleship oceans side by side. {' '.join(sides)} {winner} wins."
