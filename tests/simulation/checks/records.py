"""What is committed, read beside the bot."""

from bot.core.hooks import Hooks
from bot.core.transaction import Transaction
from bot.features.duel.store import matches, plays
from bot.features.party import store as parties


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

    def party_ships(self, party_id, user_id):
        """The squares of that player's, or None once the party is over."""
        if not (party := parties.get(self._tx, party_id)) or party.ending:
            return None
        fleets = zip(party.members, parties.game(self._tx, party).fleets, strict=True)
        own = (fleet for member, fleet in fleets if user_id and member.player.id == user_id)
        return {str(at) for ship in next(own, ()) for at in ship.squares}
