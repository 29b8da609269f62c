"""The use cases on a real database, with no Discord and no event loop."""

import sqlite3
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

from bot.chat.delivery import outcomes
from bot.chat.delivery.kinds import NotYet, draw
from bot.cli.features import hooks
from bot.core import outbox, timers
from bot.core.actor import Actor
from bot.core.schema import migrate
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.features.duel.model import Player
from bot.features.lobby import service as lobby
from bot.features.placing import service as placing

_NO_CHANNELS = SimpleNamespace(get_channel=lambda _: None)


class Office:
    def __init__(self, path=":memory:"):
        self.db = sqlite3.connect(path, isolation_level=None)
        migrate(self.db, Path(path))
        self.db.execute("PRAGMA foreign_keys = ON")
        self.now = 1_000_000.0
        self.rng = Random(7)
        self.hooks = hooks()
        self._requests = count(1)

    def do(self, case, *arguments, **options):
        self.db.execute("SAVEPOINT request")
        try:
            return case(Transaction(self.db, self.now, self.hooks, self.rng), *arguments, **options)
        except Exception:
            self.db.execute("ROLLBACK TO request")
            raise
        finally:
            self.db.execute("RELEASE request")

    def actor(self, user_id, channel_id=1, guild_id=1):
        where = (Place.SERVER, guild_id, channel_id)
        return Actor(user_id, f"Player{user_id}", *where, next(self._requests))

    def sql(self, query, *parameters):
        return self.db.execute(query, parameters).fetchall()

    def accepted(self, one, another, terms):
        offer = lobby.Offer(Player(another.id, another.name), terms)
        match = self.do(lobby.challenge, one, offer, None)
        return self.do(lobby.accept, another, lobby.Shown.of(match), None)

    def started(self, one, another, terms):
        match = self.accepted(one, another, terms)
        self.do(placing.ready, one, match.id, 0)
        return self.do(placing.ready, another, match.id, 0).panel.match

    def wait(self, seconds):
        self.now += seconds
        while self.do(timers.ring_due):
            pass

    def deliver(self, arrive=None):
        """As if Discord took all that is owed. Returns each, with its drawing."""
        sent, arrive = [], arrive or self.do
        for to in self.do(outbox.destinations_due, reconnected=False):
            waiting = set()
            while owed := self.do(outbox.oldest, to, waiting):
                if isinstance(drawn := self.do(draw, owed, _NO_CHANNELS), NotYet):
                    waiting.add(owed.owner)
                elif drawn:
                    owed = owed._replace(pinged=tuple(getattr(drawn, "pings", ())))
                    arrive(outcomes.arrived, owed, 10**6 + next(self._requests), by_token=False)
                    sent.append((owed, drawn))
        return sent
