"""Placing by taps: a ship, its row and its square, with the ocean in view throughout."""

from functools import partial

from discord import ButtonStyle

from bot.chat.controls import button, custom_id
from bot.chat.post import Button, Post, in_rows
from bot.drawing import grids
from bot.drawing.ships import ship_label, ship_name
from bot.drawing.text import lines, small
from bot.features.duel.messages.picker import NO_ROW, Picker
from bot.features.placing.messages.panel import Action
from bot.features.placing.model import Panel
from bot.features.placing.moving import starts
from bot.language import Language


def editor(panel: Panel, slot: int, row: int, say: Language) -> Post:
    draft, match_id = panel.draft, panel.match.id
    ship = draft.fleet[slot]
    content = lines(
        grids.draft(draft.fleet, (), draft.rules, say, plain=True)
        if panel.owner.plain_text
        else grids.ships_only(draft.fleet, draft.rules, picked=ship),
        say("**{ship}** is at {ends}.", ship=ship_label(ship.kind, say), ends=ship.ends),
        small(say("Tap the row and square where it should start, or pick another ship.")),
    )
    picker = Picker(
        draft.rules.size,
        partial(custom_id, Action.EDIT, match_id, slot),
        partial(custom_id, Action.PUT, match_id, slot),
        closed=set(draft.rules.squares).difference(starts(draft, slot)),
    )
    others = [
        button(say("Turn"), Action.TURN, match_id, slot, disabled=ship.kind.length == 1),
        button(say("Done"), Action.PLACE, match_id, style=ButtonStyle.success),
    ]
    ships = [
        _ship_button(panel, each, say, picked=each == slot) for each in range(len(draft.fleet))
    ]
    rows = picker.rows(row, say, others=others)
    return Post(content, [*in_rows(ships), *rows] if row == NO_ROW else rows, is_panel=True)


def _ship_button(panel: Panel, slot: int, say: Language, *, picked: bool) -> Button:
    ship = panel.draft.fleet[slot]
    called = ship_name(ship.kind, say) if panel.owner.plain_text else grids.ship_mark(ship.kind)
    style = ButtonStyle.primary if picked else ButtonStyle.secondary
    return button(f"{called} {ship.squares[0]}", Action.EDIT, panel.match.id, slot, style=style)
