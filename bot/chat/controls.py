"""Buttons, menus and forms. All their state is in the custom id, so they outlive the process.

A custom id is an action followed by whole numbers: `row:12:7:3`. Each feature lists its own
actions. They live on in old messages, so give an action a new value if its numbers change meaning.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, TypeVar
from zlib import crc32

import discord
from discord import ButtonStyle
from discord.app_commands import Choice

from bot.chat.post import Button, Menu, Post
from bot.chat.rates import Limit
from bot.core.refusals import OUT_OF_DATE, Refused
from bot.language import Language

# In a menu, and among suggestions.
MOST_CHOICES = 25
_LONGEST_CHOICE = 100
# The "no" to any question.
DISMISS = "dismiss"

Handler = Callable[..., Awaitable[None]]
Name = TypeVar("Name", bound=str)
H = TypeVar("H", bound=Handler)


def handles(action: str, limit: Limit | None = None) -> Callable[[H], H]:
    """Mark a cog's method to be called with the interaction and the custom id's numbers."""

    def mark(method: H) -> H:
        method.__dict__.update(action=action, limit=limit)
        return method

    return mark


def custom_id(action: str, *numbers: int) -> str:
    return action + ":%d" * len(numbers) % numbers


def number_of(name: str) -> int:
    """For a custom id or a menu. Unlike a place in a list, it stays the same as the list grows."""
    return crc32(name.encode())


def named_by(number: int, names: Iterable[Name]) -> Name:
    for name in names:
        if number_of(name) == number:
            return name
    raise Refused(OUT_OF_DATE)


def parse_custom_id(text: str) -> tuple[str, list[int]]:
    action, *numbers = text.partition("#")[0].split(":")
    return action, [int(number) for number in numbers]


def button(
    label: str,
    action: str,
    *numbers: int,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
) -> Button:
    return Button(label, custom_id(action, *numbers), style, disabled)


def confirm_button(label: str, action: str, *numbers: int) -> Button:
    return button(label, action, *numbers, style=ButtonStyle.danger)


def question(text: str, *yes: Button, no: str) -> Post:
    """Asked before something that cannot be undone."""
    return Post(text, [[*yes, button(no, DISMISS)]])


def game_choices(labels: Mapping[int, str], typed: str) -> list[Choice[int]]:
    """From labels by game number. One whose number was typed comes first, so Enter picks it."""
    wanted = typed.strip().casefold()
    found = [number for number, label in labels.items() if wanted in label.casefold()]
    found.sort(key=lambda number: str(number) != wanted)
    return [Choice(name=labels[n][:_LONGEST_CHOICE], value=n) for n in found[:MOST_CHOICES]]


def page_buttons(say: Language, action: str, subject: int, page: int, pages: int) -> list[Button]:
    steps = ((say("Previous"), page - 1), (say("Next"), page + 1))
    return [button(label, action, subject, to) for label, to in steps if 0 <= to < pages]


def form(
    title: str, id_: str, text: str, fields: Mapping[str, Menu | discord.ui.TextInput[Any]]
) -> discord.ui.Modal:
    """A modal with some text and labelled fields. Like a `Post`, it is sent but not kept."""
    modal = discord.ui.Modal(title=title)
    modal.add_item(discord.ui.TextDisplay(text))
    for label, field in fields.items():
        control = field.select() if isinstance(field, Menu) else field
        modal.add_item(discord.ui.Label(text=label, component=control))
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
