"""The tables, as one transaction sees them."""

import sqlite3

from bot.storage.cards import Cards
from bot.storage.matches import Matches
from bot.storage.outbox import Outbox
from bot.storage.people import People
from bot.storage.plays import Plays
from bot.storage.preferences import Preferences
from bot.storage.records import Records
from bot.storage.reviews import Reviews
from bot.storage.uptime import Uptime


class Store:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.matches = Matches(db)
        self.plays = Plays(db)
        self.outbox = Outbox(db)
        self.preferences = Preferences(db)
        self.cards = Cards(db)
        self.reviews = Reviews(db)
        self.records = Records(db)
        self.people = People(db)
        self.uptime = Uptime(db)
