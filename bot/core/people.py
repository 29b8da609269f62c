"""What every feature that stores something about a person must answer for."""

from collections.abc import Callable

from bot.core.hooks import Hook
from bot.core.transaction import Transaction

# Each takes a user's id. An export is made of all their parts, ready for JSON.
EXPORT: Hook[Callable[[Transaction, int], dict[str, object]]] = Hook()
# To be forgotten, a person first leaves whatever they are in, and is then erased.
LEAVE: Hook[Callable[[Transaction, int], None]] = Hook()
ERASE: Hook[Callable[[Transaction, int], None]] = Hook()
