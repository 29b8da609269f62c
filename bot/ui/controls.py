"""Buttons, menus and forms. All their state is in the custom id, so they outlive the process.

A custom id is an action followed by whole numbers: `aim:12:7`.
"""

from collections.abc import Awaitable, Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar
from zlib import crc32

import discord
from discord import ButtonStyle

from bot.ui.gate import Cost
from bot.ui.post import Control

# In a menu, and among suggestions.
MOST_CHOICES = 25


class Action(StrEnum):
    """The values live on in old messages: add members, but never change a value."""

    ACCEPT = "accept"
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    REMATCH = "rematch"
    PLACE = "place"
    SHUFFLE = "shuffle"
    EDIT = "edit"
    MOVE_SHIP = "move-ship"
    READY = "ready"
    UNREADY = "unready"
    AIM = "aim"
    FIRE = "fire"
    VOLLEY = "volley"
    VOLLEY_ROW = "volley-row"
    FIRE_VOLLEY = "fire-volley"
    BOARDS = "boards"
    OPEN_GAME = "open-game"
    ASK_RESIGN = "ask-resign"
    RESIGN = "resign"
    DISMISS = "dismiss"
    CLAIM = "claim"
    WAIT = "wait"
    SETTINGS = "settings"
    REVIEW = "review"
    REPLAY = "replay"
    HISTORY = "history"
    LOOK_BACK = "look-back"
    FORGET = "forget"
    CARD = "card"
    PICK_CARDS = "pick-cards"
    SAVE_DECK = "save-deck"
    MEND_DECK = "mend-deck"
    DECK_PAGE = "deck-page"
    REMOVE_DECK = "remove-deck"


Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def handles(action: Action, cost: Cost = Cost.FREE) -> Callable[[H], H]:
    """Mark a cog's method to be called with the interaction and the custom id's numbers."""

    def mark(method: H) -> H:
        method.__dict__.update(action=action, cost=cost)
        return method

    return mark


def custom_id(action: Action, *numbers: int) -> str:
    return ":".join([action, *(str(int(number)) for number in numbers)])


def parse_custom_id(text: str) -> tuple[str, list[int]]:
    action, *numbers = text.partition("#")[0].split(":")
    return action, [int(number) for number in numbers]


def button(
    label: str,
    action: Action,
    *numbers: int,
    style: ButtonStyle = ButtonStyle.secondary,
    row: int | None = None,
    disabled: bool = False,
) -> Control:
    return discord.ui.Button(
        label=label, custom_id=custom_id(action, *numbers), style=style, row=row, disabled=disabled
    )


def page_buttons(action: Action, subject: int, page: int, pages: int) -> list[Control]:
    steps = (("Previous", page - 1), ("Next", page + 1))
    return [button(label, action, subject, to) for label, to in steps if 0 <= to < pages]


def menu(
    id_: str, placeholder: str, labels: Iterable[tuple[int, str]], *, chosen: int | None = None
) -> discord.ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=label if len(label) <= 100 else f"{label[:99]}…",
            value=str(value),
            default=value == chosen,
        )
        for value, label in labels
    ]
    return discord.ui.Select(custom_id=id_, placeholder=placeholder, options=options)


def form(title: str, id_: str, text: str, **fields: Control) -> discord.ui.Modal:
    """A modal with some text and labelled fields. Like a `Post`, it is sent but not kept."""
    modal = discord.ui.Modal(title=title, custom_id=id_)
    modal.add_item(discord.ui.TextDisplay(text))
    for label, control in fields.items():
        modal.add_item(discord.ui.Label(text=label.replace("_", " "), component=control))
    # Phones show a form that they have cached under the same id, whatever it holds now.
    modal.custom_id = f"{id_}#{crc32(repr(modal.to_components()).encode()):x}"
    modal.stop()
    return modal


def picked(interaction: discord.Interaction) -> list[int]:
    """The values chosen in a menu."""
    data: Any = interaction.data
    return [int(value) for value in data["values"]]


def filled_in(interaction: discord.Interaction) -> dict[str, str]:
    """A form's answers, by the custom id of each field."""
    data: Any = interaction.data
    fields = (part["component"] for part in data["components"] if "component" in part)
    return {
        field["custom_id"]: field.get("value") or "".join(field.get("values", ()))
        for field in fields
    }
