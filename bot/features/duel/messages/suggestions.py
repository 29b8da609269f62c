"""Suggesting squares to someone who is typing a shot."""

from discord.app_commands import Choice

from bot.chat.controls import MOST_CHOICES
from bot.drawing.text import one_line
from bot.game.notation.shots import read_squares
from bot.game.refusals import Refusal
from bot.game.squares import ROW_LETTERS, Square
from bot.game.view import Chart, Mark
from bot.language import Language

_LONGEST_CHOICE = 100


def suggestions(chart: Chart, due: int, typed: str, say: Language) -> list[Choice[str]]:
    """What was typed comes first, so that Enter on `D1` never fires at D10."""
    done, row = _read_so_far(typed, chart.rules.size)
    if done is None:
        return [as_typed(typed, say("not a square"))]
    unused = [square for square in chart.unfired if square not in done]
    if done and not row:
        first = _choice(done, chart, due, say)
        longer = [(*done[:-1], at) for at in unused if str(at).startswith(str(done[-1]))]
    else:
        first = as_typed(typed, say("add a column") if row else say("type or pick a square"))
        longer = []
    if len(done) < due:
        longer += [(*done, at) for at in unused if str(at).startswith(row)]
    return [first, *(_choice(each, chart, due, say) for each in longer[: MOST_CHOICES - 1])]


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


def _choice(squares: tuple[Square, ...], chart: Chart, due: int, say: Language) -> Choice[str]:
    text = " ".join(map(str, squares))
    if any(chart.marks.get(square) is Mark.RING for square in squares):
        return as_typed(text, say("beside a wreck"))
    if any(square in chart.marks for square in squares):
        return as_typed(text, say("already fired at"))
    if len(squares) < due:
        return as_typed(text, say("add more squares"))
    if len(squares) > due:
        return as_typed(text, say("too many squares"))
    return Choice(name=text, value=text)
