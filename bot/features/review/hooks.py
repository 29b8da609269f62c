"""Where other features offer shots for review that belong to no match."""

from collections.abc import Callable

from bot.core.actor import Actor
from bot.core.hooks import ByKind
from bot.core.transaction import Transaction
from bot.game.view import Hunt

# By a small positive number, which lives on in custom ids. Each loads the actor's own finished hunt
# by its id, and raises `Refused` if they may not see it. It is asked again at every tap.
SOURCES: ByKind[Callable[[Transaction, Actor, int], Hunt]] = ByKind()
