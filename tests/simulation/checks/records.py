"""What is committed, read beside the bot."""

from bot.core.hooks import Hooks
from bot.core.transaction import Transaction
from bot.features.duel.store import matches, plays


class Records:
    def __init__(self, world):
        self._world = world

    @property
    def _tx(self):
        return Transaction(self._world.db, self._world.service.now(), Hooks(()), None)

    def match(self, match_id):
        return matches.get(self._tx, match_id)

    def open_matches(self):
        return [self.match(match_id) for match_id in matches.open_numbers(self._tx)]

    def game(self, match):
        return plays.game(self._tx, match)
