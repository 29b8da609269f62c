"""A command whose options are data, so that other features can add to them."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple

from discord import Interaction, app_commands
from discord.app_commands import Choice, locale_str

Suggester = Callable[[Interaction[Any], str], Awaitable[list[Choice[str]]]]


class Option(NamedTuple):
    """Every one is optional."""

    name: str
    description: str
    type: type = str
    choices: Sequence[Choice[str]] = ()
    suggest: Suggester | None = None


def choices(labels: Mapping[Any, str]) -> list[Choice[str]]:
    return [
        Choice(name=locale_str(f"{value}: {label}", value=value, label=label), value=str(value))
        for value, label in labels.items()
    ]


def command_with(
    name: str,
    description: str,
    options: Sequence[Option],
    run: Callable[[Interaction, dict[str, Any]], Awaitable[None]],
) -> app_commands.Command[Any, ..., None]:
    """`run` is given each option's value by its name, with None for one that was left out."""

    async def callback(interaction: Interaction, **chosen: Any) -> None:
        await run(interaction, chosen)

    # discord.py learns a command's options from its function's signature.
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    parameters = [
        inspect.Parameter(each.name, kind, default=None, annotation=each.type | None)
        for each in options
    ]
    callback.__dict__["__signature__"] = inspect.Signature(
        [inspect.Parameter("interaction", kind), *parameters]
    )
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=name, description=description, callback=callback
    )
    app_commands.describe(**{each.name: locale_str(each.description) for each in options})(command)
    app_commands.choices(**{each.name: list(each.choices) for each in options if each.choices})(
        command
    )
    suggesters: dict[str, Any] = {each.name: each.suggest for each in options if each.suggest}
    return app_commands.autocomplete(**suggesters)(command)
