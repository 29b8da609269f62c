"""Choosing squares by taps, and suggesting them to someone who is typing."""

from typing import Any

import discord
from discord import ButtonStyle
from discord.app_commands import Choice

from bot.game.notation.shots import read_squares
from bot.game.refusals import Refusal
from bot.game.squares import ROW_LETTERS, ROWS, SIZE, Square, squares_in
from bot.game.view import Chart, View, other
from bot.referee.results import Scene
from bot.render import grids
from bot.render.words import lines, one_line
from bot.ui.controls import MOST_CHOICES, Action, button, custom_id, filled_in, form, menu
from bot.ui.post import Control, Post

_LONGEST_CHOICE = 100


def aim_button(scene: Scene) -> Control:
    moves = len(scene.view.answers)
    return button("Aim", Action.AIM, scene.match.id, moves, style=ButtonStyle.primary)


def row_menu(id_: str = "row", chosen: int | None = None) -> discord.ui.Select[Any]:
    labels = ((row, f"Row {letter}") for row, letter in enumerate(ROW_LETTERS))
    return menu(id_, "A to J", labels, chosen=chosen)


def column_menu() -> discord.ui.Select[Any]:
    return menu("column", "1 to 10", ((column, f"Column {column + 1}") for column in range(SIZE)))


def aim_form(scene: Scene) -> discord.ui.Modal:
    id_ = custom_id(Action.FIRE, scene.match.id, len(scene.view.answers))
    return form("Take aim", id_, _target(scene), Row=row_menu(), Column=column_menu())


def read_aim_form(interaction: discord.Interaction) -> Square:
    answers = filled_in(interaction)
    return ROWS[int(answers["row"])][int(answers["column"])]


def volley_panel(scene: Scene, row: int = 0, aimed_mask: int = 0) -> Post:
    """A row menu over a button for each square of that row. Each tap adds or drops a square."""
    view, aimed = scene.view, squares_in(aimed_mask)
    turn = (scene.match.id, len(view.answers))
    full, fired_at = len(aimed) >= view.shots_due, _chart(view).marks
    squares = [
        button(
            str(square),
            Action.VOLLEY,
            *(*turn, row, aimed_mask ^ 1 << square),
            style=ButtonStyle.primary if square in aimed else ButtonStyle.secondary,
            row=1 + square.column // 5,
            disabled=square not in aimed and (full or square in fired_at),
        )
        for square in ROWS[row]
    ]
    fire = button(
        "Fire",
        Action.FIRE_VOLLEY,
        *(*turn, aimed_mask),
        style=ButtonStyle.danger,
        row=3,
        disabled=not full,
    )
    progress = f"**Aimed {len(aimed)} of {view.shots_due}**" + (
        f": {', '.join(map(str, aimed))}" if aimed else ". Choose a row, then tap its squares."
    )
    rows = row_menu(custom_id(Action.VOLLEY_ROW, *turn, aimed_mask), row)
    return Post(lines(_target(scene, aimed), progress), [rows, *squares, fire])


def suggestions(view: View, typed: str) -> list[Choice[str]]:
    """What was typed comes first, so that Enter on `D1` never fires at D10."""
    chart, due = _chart(view), view.shots_due
    done, row = _read_so_far(typed)
    if done is None:
        return [as_typed(typed, "not a square")]
    unused = [square for square in chart.unfired if square not in done]
    if done and not row:
        first = _choice(done, chart, due)
        longer = [(*done[:-1], at) for at in unused if str(at).startswith(str(done[-1]))]
    else:
        first = as_typed(typed, "add a column" if row else "type or pick a square")
        longer = []
    if len(done) < due:
        longer += [(*done, at) for at in unused if str(at).startswith(row)]
    return [first, *(_choice(squares, chart, due) for squares in longer)][:MOST_CHOICES]


def as_typed(typed: str, remark: str) -> Choice[str]:
    text = one_line(typed)
    # Cutting text short could turn it into a different shot.
    if not text or len(f"{text} ({remark})") > _LONGEST_CHOICE:
        text = "?"
    return Choice(name=f"{text} ({remark})", value=text)


def _read_so_far(typed: str) -> tuple[tuple[Square, ...] | None, str]:
    """The whole squares typed, and the row letter of an unfinished one."""
    if not typed.strip():
        return (), ""
    for ending in ("", " 1"):
        try:
            squares = read_squares(typed + ending)
        except Refusal:
            continue
        return (squares[:-1], ROW_LETTERS[squares[-1].row]) if ending else (squares, "")
    return None, ""


def _choice(squares: tuple[Square, ...], chart: Chart, due: int) -> Choice[str]:
    text = " ".join(map(str, squares))
    if any(square in chart.marks for square in squares):
        return as_typed(text, "already fired at")
    if len(squares) != due:
        return as_typed(text, "add more squares" if len(squares) < due else "too many squares")
    return Choice(name=text, value=text)


def _chart(view: View) -> Chart:
    return view.chart(other(view.turn))


def _target(scene: Scene, aimed: tuple[Square, ...] = ()) -> str:
    players, turn = scene.match.players, scene.view.turn
    grid = grids.target(_chart(scene.view), plain=players[turn].plain_text, aimed=aimed)
    return lines(grids.caption(players[other(turn)]), grid)
