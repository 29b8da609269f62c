"""A message as plain data, and the arguments that send it."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from bot.core.owed import Owner
from bot.core.transaction import Transaction
from bot.core.workers import Workers
from bot.drawing.text import lines

log = logging.getLogger(__name__)

_LONGEST_OPTION = 100
_MOST_ROWS, _MOST_EMBEDS = 5, 10


class Button(NamedTuple):
    label: str
    custom_id: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False

    def payload(self) -> dict[str, Any]:
        drawn = {
            "type": 2,
            "label": self.label,
            "custom_id": self.custom_id,
            "style": self.style.value,
        }
        return drawn | {"disabled": True} if self.disabled else drawn


class Menu(NamedTuple):
    custom_id: str
    placeholder: str
    labels: dict[int, str]
    chosen: int | None = None
    most: int = 1

    def select(self) -> discord.ui.Select[Any]:
        options = [
            discord.SelectOption(
                label=label
                if len(label) <= _LONGEST_OPTION
                else f"{label[: _LONGEST_OPTION - 1]}…",
                value=str(value),
                default=value == self.chosen,
            )
            for value, label in self.labels.items()
        ]
        return discord.ui.Select(
            custom_id=self.custom_id,
            placeholder=self.placeholder,
            options=options,
            max_values=self.most,
        )

    def payload(self) -> dict[str, Any]:
        return dict(self.select().to_component_dict())


# Up to five buttons, or one menu. An empty row is left out.
Row = Sequence[Button | Menu]


class Attachment(NamedTuple):
    name: str
    # Or a function that draws it, for a worker to run before it is sent.
    data: bytes | Callable[[], bytes]
    alt_text: str | None = None

    def file(self) -> discord.File:
        assert isinstance(self.data, bytes), "it has yet to be drawn"
        return discord.File(BytesIO(self.data), self.name, description=self.alt_text)


class Follow(NamedTuple):
    """How a private panel keeps up with its game."""

    owner: Owner
    # It is redrawn when a new drawing has another state.
    state: object
    draw: Callable[[Transaction], "Post"]
    # Whether its reader's last panel of that game is deleted, or is only left as it stands.
    takes_over: bool = False


class Post(NamedTuple):
    content: str
    rows: Sequence[Row] = ()
    # The only users whom this message may notify.
    pings: Sequence[int] = ()
    embeds: Sequence[discord.Embed] = ()
    files: Sequence[Attachment] = ()
    # In a DM only a panel is redrawn in place: the other messages there are a game's record.
    is_panel: bool = False
    # An aside never takes the place of the message whose control was used.
    is_aside: bool = False
    follows: Follow | None = None

    @staticmethod
    def of(message: discord.Message) -> "Post":
        """A message's words, controls and embeds, to be changed and drawn again."""
        rows = [
            list(map(_control_of, row.children))
            for row in message.components
            if isinstance(row, discord.ActionRow)
        ]
        return Post(message.content, rows, embeds=message.embeds)

    def under(self, heading: str) -> "Post":
        return self._replace(content=f"{heading}\n{self.content}")

    def fields(self) -> dict[str, Any]:
        """Arguments for any of discord.py's methods that send or edit, leaving files alone."""
        return {
            "content": self.content,
            "view": _Drawn(self.rows) if any(self.rows) else _no_controls(),
            "allowed_mentions": _mentions(*self.pings),
            "embeds": self.embeds,
        }

    def to_send(self) -> dict[str, Any]:
        return self.fields() | ({"files": [it.file() for it in self.files]} if self.files else {})

    def to_replace(self) -> dict[str, Any]:
        return self.fields() | {"attachments": [each.file() for each in self.files]}


def _control_of(shown: discord.Component) -> Button | Menu:
    if isinstance(shown, discord.Button):
        return Button(shown.label or "", shown.custom_id or "", shown.style, shown.disabled)
    assert isinstance(shown, discord.SelectMenu)
    labels = {int(option.value): option.label for option in shown.options}
    return Menu(shown.custom_id, shown.placeholder or "", labels, most=shown.max_values)


async def with_files_drawn(post: Post, workers: Workers) -> Post:
    """Its words are complete without a picture, so one that fails is left out."""
    files = []
    for each in post.files:
        try:
            data = (
                each.data if isinstance(each.data, bytes) else await workers.reports.run(each.data)
            )
        except Exception:
            log.exception("Could not draw %s", each.name)
        else:
            files.append(each._replace(data=data))
    return post._replace(files=files)


class Extra(NamedTuple):
    """What one feature adds to another's message."""

    lines: Sequence[str | None] = ()
    # These share a row with the other features' buttons.
    buttons: Sequence[Button] = ()
    rows: Sequence[Row] = ()
    embeds: Sequence[discord.Embed] = ()
    pings: Sequence[int] = ()


def with_extras(post: Post, extras: Iterable[Extra | None]) -> Post:
    if not (added := list(filter(None, extras))):
        return post
    buttons = [button for extra in added for button in extra.buttons]
    rows = (*post.rows, *(row for extra in added for row in extra.rows), buttons)
    return post._replace(
        content=lines(post.content, *(line for extra in added for line in extra.lines)),
        rows=list(filter(None, rows))[:_MOST_ROWS],
        embeds=[*(embed for extra in added for embed in extra.embeds), *post.embeds][:_MOST_EMBEDS],
    )


class _Drawn(discord.ui.View):
    """Sent but not kept: presses are routed by their custom id alone."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._drawn = rows

    def is_finished(self) -> bool:
        return True

    def to_components(self) -> list[dict[str, Any]]:
        rows = ([control.payload() for control in row] for row in self._drawn if row)
        return [{"type": 1, "components": row} for row in rows]


def _mentions(*user_ids: int) -> discord.AllowedMentions:
    # Discord rejects a message that lists a user twice.
    users = [discord.Object(user_id) for user_id in dict.fromkeys(user_ids)]
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=users or False
    )


@cache
def _no_controls() -> _Drawn:
    return _Drawn(())


def in_rows(buttons: Sequence[Button], width: int = 5) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def when(moment: float | None) -> str:
    return f"<t:{int(moment or 0)}:R>"
