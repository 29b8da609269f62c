"""Where other features take part in /stats."""

from collections.abc import Awaitable, Callable, Sequence

from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.runner import Runner
from bot.core.transaction import Transaction
from bot.features.duel.model import Player
from bot.language import Language

Chore = Callable[[Runner], Awaitable[None]]

# More lines about that player, even one with no finished games. The reply is shared.
CAREER_LINES: Hook[Callable[[Transaction, Actor, Player, Language], Sequence[str]]] = Hook()
# Slow work that those lines are waiting for, if any. It follows the reply, which is then redrawn.
CAREER_CHORES: Hook[Callable[[Transaction, Actor, Player], Chore | None]] = Hook()
