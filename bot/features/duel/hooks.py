"""Where other features take part in a match. Each runs in the transaction of its cause."""

from collections.abc import Callable

from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Scene
from bot.game.view import Side

# A move was made, by that actor if one asked for it. The game may be about to end.
ON_MOVE: Hook[Callable[[Transaction, Scene, Actor | None], None]] = Hook()
# A turn has begun. A hook may play it, so the rest may be given a turn that is over.
ON_TURN: Hook[Callable[[Transaction, Scene], None]] = Hook()
ON_ENDING: Hook[Callable[[Transaction, Scene], None]] = Hook()
# Its stage has changed, or who is ready.
ON_PROGRESS: Hook[Callable[[Transaction, Match], None]] = Hook()
# More fields for one game in a player's export.
EXPORT_GAME: Hook[Callable[[Transaction, Match, Side], dict[str, object]]] = Hook()
