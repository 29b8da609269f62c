"""Where other features take part in a challenge. Any of them may refuse it."""

from collections.abc import Callable, Mapping
from typing import Any

from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.features.duel.model import Match

# Each is given all the options of /challenge by name. A rematch has none.
ON_OFFER: Hook[Callable[[Transaction, Actor, Match, Mapping[str, Any]], None]] = Hook()
ON_ACCEPT: Hook[Callable[[Transaction, Actor, Match], None]] = Hook()
# Whether a challenge is to be kept from the person invited. Its challenger sees no difference.
MUFFLERS: Hook[Callable[[Transaction, Match], bool]] = Hook()
# Its rules or pace have been changed on its card.
ON_NEW_TERMS: Hook[Callable[[Transaction, Match], None]] = Hook()
