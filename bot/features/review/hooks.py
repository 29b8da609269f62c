"""Where other features offer shots for review that belong to no match."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.hooks import ByKind
from bot.core.transaction import Transaction
from bot.game.answers import Answer
from bot.game.rules import Rules


class Hunt(NamedTuple):
    """One shooter's search for one fleet."""

    rules: Rules
    answers: Sequence[Answer]


# By a small positive number, which lives on in custom ids. Each loads the actor's own finished hunt
# by its id, and raises `Refused` if they may not see it. It is asked again at every tap.
SOURCES: ByKind[Callable[[Transaction, Actor, int], Hunt]] = ByKind()
