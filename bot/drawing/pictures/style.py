"""The colours and lettering that all pictures share."""

import unicodedata
from functools import cache
from io import BytesIO

import font_roboto
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from bot.drawing.text import EMOJI
from bot.game.squares import ROW_LETTERS, Square
from bot.language import Language

Colour = tuple[int, int, int]
Point = tuple[float, float]
Lettering = ImageFont.FreeTypeFont

NIGHT: Colour = (13, 27, 46)
SEA: Colour = (24, 84, 143)
GRID: Colour = (48, 110, 168)
WHITE: Colour = (240, 245, 250)
CHALK: Colour = (200, 215, 232)
MIST: Colour = (150, 172, 196)
FIRE: Colour = (240, 78, 44)
GOLD: Colour = (255, 205, 66)
PLAYER_COLOURS: tuple[Colour, Colour] = ((110, 214, 255), (255, 168, 92))


@cache
def font(size: float, *, bold: bool = False) -> Lettering:
    return ImageFont.truetype(font_roboto.font_files["RobotoBold" if bold else "Roboto"], size)


def drawn_name(name: str, side: int, size: float, width: float, say: Language) -> str:
    """A name that fits, with letters that the font lacks spelled in Latin ones."""
    text = unicodedata.normalize("NFKC", EMOJI.sub("", name))
    text = "".join(letter if _drawable(letter) else anyascii(letter) for letter in text).strip()
    text = text or say("Player {number}", number=side + 1)
    while font(size, bold=True).getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


@cache
def _drawable(letter: str) -> bool:
    return _ink(letter) != _ink("\U0010ffff")


def _ink(letter: str) -> tuple[bytes, float]:
    sample = Image.new("L", (48, 48))
    ImageDraw.Draw(sample).text((8, 8), letter, fill=255, font=font(24, bold=True))
    return sample.tobytes(), font(24, bold=True).getlength(letter)


class Board:
    """Where an ocean lies in a picture. A small one gets the same room, and larger squares."""

    def __init__(self, left: int, top: int, side: int, size: int) -> None:
        self.left, self.top, self.size, self.cell = left, top, size, side // size
        self.right, self.bottom = left + size * self.cell, top + size * self.cell

    def corner(self, square: Square) -> tuple[int, int]:
        return self.left + square.column * self.cell, self.top + square.row * self.cell

    def centre(self, square: Square) -> Point:
        x, y = self.corner(square)
        return x + self.cell / 2, y + self.cell / 2

    def box(self, square: Square, inset: float = 0) -> tuple[float, float, float, float]:
        x, y = self.corner(square)
        return x + inset, y + inset, x + self.cell - inset, y + self.cell - inset

    def number_columns(self, pen: ImageDraw.ImageDraw, y: float, lettering: Lettering) -> None:
        for column in range(self.size):
            number = str(column + 1)
            # A 10 wider than its square hangs over the board's end, and keeps clear of the 9.
            indent = max(0, (self.cell - lettering.getlength(number)) / 2)
            pen.text((self.left + column * self.cell + indent, y), number, CHALK, lettering, "lm")

    def letter_rows(self, pen: ImageDraw.ImageDraw, x: float, lettering: Lettering) -> None:
        for row, letter in enumerate(ROW_LETTERS[: self.size]):
            pen.text((x, self.top + (row + 0.5) * self.cell), letter, CHALK, lettering, "mm")


def png(picture: Image.Image) -> bytes:
    picture.save(data := BytesIO(), "PNG", compress_level=3)
    return data.getvalue()
