"""The 10 by 10 grid. A smaller ocean is its top left corner.

Sets of squares are bit masks, with bit 0 for A1 and bit 99 for J10.
"""

from collections.abc import Iterable
from functools import cache

SIZE = 10
ROW_LETTERS = "ABCDEFGHIJ"


class Square(int):
    """A square, numbered along the rows and shown as `D5`."""

    __slots__ = ()

    @property
    def row(self) -> int:
        return self // SIZE

    @property
    def column(self) -> int:
        return self % SIZE

    def __repr__(self) -> str:
        return _NAMES[self]


_NAMES = [f"{letter}{column}" for letter in ROW_LETTERS for column in range(1, SIZE + 1)]
SQUARES = tuple(Square(number) for number in range(SIZE * SIZE))
ROWS = tuple(SQUARES[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE))
BY_NAME = {str(square): square for square in SQUARES}


@cache
def rows_of(size: int) -> tuple[tuple[Square, ...], ...]:
    return tuple(row[:size] for row in ROWS[:size])


@cache
def squares_of(size: int) -> tuple[Square, ...]:
    return tuple(square for row in rows_of(size) for square in row)


def on_grid(row: int, column: int, size: int) -> bool:
    return 0 <= row < size and 0 <= column < size


def _nearby(square: Square, steps: Iterable[tuple[int, int]]) -> tuple[Square, ...]:
    spots = ((square.row + down, square.column + across) for down, across in steps)
    return tuple(ROWS[row][column] for row, column in spots if on_grid(row, column, SIZE))


_EDGES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
BESIDE = tuple(_nearby(square, _EDGES) for square in SQUARES)
AROUND = tuple(_nearby(square, _EDGES + _CORNERS) for square in SQUARES)


@cache
def beside_within(size: int) -> list[list[Square]]:
    return [[at for at in near if on_grid(at.row, at.column, size)] for near in BESIDE]


def mask_of(squares: Iterable[int]) -> int:
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


def squares_in(mask: int) -> tuple[Square, ...]:
    squares, mask = [], mask & (1 << len(SQUARES)) - 1
    while mask:
        squares.append(SQUARES[(mask & -mask).bit_length() - 1])
        mask &= mask - 1
    return tuple(squares)


def joined_to(start: Square, among: set[Square]) -> set[Square]:
    """The squares of `among` that can be reached from `start` edge to edge."""
    found, frontier = {start}, [start]
    while frontier:
        fresh = among.intersection(BESIDE[frontier.pop()]) - found
        found |= fresh
        frontier += fresh
    return found
