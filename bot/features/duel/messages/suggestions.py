"""Suggesting squares to someone who is typing a shot."""

from collections.abc import Mapping
from typing import NamedTuple

from discord.app_commands import Choice

from bot.chat.controls import MOST_CHOICES
from bot.drawing.text import one_line
from bot.game.notation.shots import read_squares
from bot.game.refusals import Refusal
from bot.game.squares import ROW_LETTERS, Square, squares_of
from bot.game.view import Chart, Mark
from bot.language import Language, phrase

FIRED_AT = phrase("already fired at")
_LONGEST_CHOICE = 100


class Sights(NamedTuple):
    """An ocean to be fired at."""

    size: int
    # With why each is no use.
    closed: Mapping[Square, str]

    @staticmethod
    def on(chart: Chart) -> "Sights":
        ring = phrase("beside a wreck")
        closed = {at: ring if mark is Mark.RING else FIRED_AT for at, mark in chart.marks.items()}
        return Sights(chart.rules.size, closed)


def suggestions(sights: Sights, due: int, typed: str, say: Language) -> list[Choice[str]]:
    """What was typed comes first, so that Enter on `D1` never fires at D10."""
    done, row = _read_so_far(typed, sights.size)
    if done is None:
        return [as_typed(typed, say("not a square"))]
    unused = [at for at in squares_of(sights.size) if at not in sights.closed and at not in done]
    if done and not row:
        first = _choice(done, sights, due, say)
        longer = [(*done[:-1], at) for at in unused if str(at).startswith(str(done[-1]))]
    else:
        first = as_typed(typed, say("add a column") if row else say("type or pick a square"))
        longer = []
    if len(done) < due:
        longer += [(*done, at) for at in unused if str(at).startswith(row)]
    return [first, *(_choice(each, sights, due, say) for each in longer[: MOST_CHOICES - 1])]


def as_typed(typed: str, remark: str) -> Choice[str]:
    text = one_line(typed)
    # Cutting text short could turn it into a different shot.
    if not text or len(f"{text} ({remark})") > _LONGEST_CHOICE:
        text = "?"
    return Choice(name=f"{text} ({remark})", value=text)


def _read_so_far(typed: str, size: int) -> tuple[tuple[Square, ...] | None, str]:
    """The whole squares typed, and the row letter of an unfinished one."""
    if not typed.strip():
        return (), ""
    for ending in ("", " 1"):
        try:
            squares = read_squares(typed + ending, size)
        except Refusal:
            continue
        return (squares[:-1], ROW_LETTERS[squares[-1].row]) if ending else (squares, "")
    return None, ""


def _choice(squares: tuple[Square, ...], sights: Sights, due: int, say: Language) -> Choice[str]:
    text = " ".join(map(str, squares))
    if why := next(filter(None, map(sights.closed.get, squares)), None):
        return as_typed(text, say(why))
    if len(squares) < due:
        return as_typed(text, say("add more squares"))
    if len(squares) > due:
        return as_typed(text, say("too many squares"))
    return Choice(name=text, value=text)
