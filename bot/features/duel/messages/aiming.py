"""Choosing squares by taps."""

import discord
from discord import ButtonStyle

from bot.chat.controls import button, custom_id, filled_in, form
from bot.chat.post import Menu, Post
from bot.drawing import grids
from bot.drawing.text import lines
from bot.features.duel.messages.buttons import Action
from bot.features.duel.messages.words import caption
from bot.features.duel.model import Scene
from bot.game.squares import ROW_LETTERS, ROWS, SIZE, Square, squares_in
from bot.game.view import other
from bot.language import Language


def row_menu(say: Language, id_: str = "row", chosen: int | None = None) -> Menu:
    labels = {row: say("Row {row}", row=letter) for row, letter in enumerate(ROW_LETTERS)}
    return Menu(id_, say("A to J"), labels, chosen)


def column_menu(say: Language) -> Menu:
    labels = {column: say("Column {column}", column=column + 1) for column in range(SIZE)}
    return Menu("column", say("1 to 10"), labels)


def aim_form(scene: Scene, say: Language) -> discord.ui.Modal:
    id_ = custom_id(Action.FIRE, scene.match.id, scene.match.moves)
    fields = {say("Row"): row_menu(say), say("Column"): column_menu(say)}
    return form(say("Take aim"), id_, _target(scene, say), fields)


def read_aim_form(interaction: discord.Interaction) -> Square:
    answers = filled_in(interaction)
    return ROWS[int(answers["row"])][int(answers["column"])]


def volley_panel(scene: Scene, say: Language, row: int = 0, aimed_mask: int = 0) -> Post:
    """A row menu over a button for each square of that row. Each tap adds or drops a square."""
    view, aimed = scene.view, squares_in(aimed_mask)
    turn = (scene.match.id, scene.match.moves)
    full, fired_at = len(aimed) >= view.shots_due, view.chart(other(view.turn)).marks
    squares = [
        button(
            str(square),
            Action.VOLLEY,
            *(*turn, row, aimed_mask ^ 1 << square),
            style=ButtonStyle.primary if square in aimed else ButtonStyle.secondary,
            disabled=square not in aimed and (full or square in fired_at),
        )
        for square in ROWS[row]
    ]
    numbers = (*turn, aimed_mask)
    fire = button(
        say("Fire"), Action.FIRE_VOLLEY, *numbers, style=ButtonStyle.danger, disabled=not full
    )
    progress = say("**Aimed {aimed} of {due}**", aimed=len(aimed), due=view.shots_due)
    detail = ", ".join(map(str, aimed)) or say("Choose a row, then tap its squares.")
    rows = row_menu(say, custom_id(Action.VOLLEY_ROW, *numbers), row)
    content = lines(_target(scene, say, aimed), f"{progress}: {detail}")
    return Post(content, [[rows], squares[:5], squares[5:], [fire]])


def _target(scene: Scene, say: Language, aimed: tuple[Square, ...] = ()) -> str:
    players, turn = scene.match.players, scene.view.turn
    chart = scene.view.chart(other(turn))
    grid = grids.target(chart, say, plain=players[turn].plain_text, aimed=aimed)
    return lines(caption(players[other(turn)], say), grid)
