"""Choosing a square in two taps: a button for each row, then one for each square of that row."""

from collections.abc import Callable, Container, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.chat.post import Button, Row, in_rows
from bot.game.squares import ROW_LETTERS, Square, rows_of
from bot.language import Language

# In a custom id, for the buttons that choose a row.
NO_ROW = -1
_IN_A_ROW = 5
_PLAIN = ButtonStyle.secondary


class Picker(NamedTuple):
    size: int
    # The custom ids that open a row, or NO_ROW, and that choose a square.
    row_id: Callable[[int], str]
    square_id: Callable[[Square], str]
    closed: Container[Square]
    chosen: Container[Square] = ()
    style: ButtonStyle = ButtonStyle.primary

    def rows(
        self,
        row: int,
        say: Language,
        *,
        handy: Sequence[Square] = (),
        others: Sequence[Button] = (),
        always: Sequence[Button] = (),
    ) -> list[Row]:
        """`handy` squares take one tap. They and `others` make way when a row is open."""
        half = (self.size + 1) // 2
        if row != NO_ROW:
            squares = [self._square(square) for square in rows_of(self.size)[row]]
            return [*in_rows(squares, half), [Button(say("Back"), self.row_id(NO_ROW)), *always]]
        is_closed = self.closed.__contains__
        letters = [
            Button(ROW_LETTERS[n], self.row_id(n), _PLAIN, all(map(is_closed, squares)))
            for n, squares in enumerate(rows_of(self.size))
        ]
        quick = [self._square(square) for square in handy[:_IN_A_ROW]]
        return [
            each
            for each in (quick, *in_rows(letters, half), [*always, *others][:_IN_A_ROW])
            if each
        ]

    def _square(self, square: Square) -> Button:
        closed = square in self.closed
        style = ButtonStyle.success if square in self.chosen else self.style
        return Button(str(square), self.square_id(square), _PLAIN if closed else style, closed)
