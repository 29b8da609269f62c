"""A draft as its owner sees it, and what came of changing it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.features.duel.model import Match, Player
from bot.game.draft import Draft
from bot.game.orders import Order
from bot.game.refusals import Refusal
from bot.game.ships import Ship
from bot.game.view import Side, other


class Message(StrEnum):
    """Stored. The subject of each is a side."""

    PANEL = "fleet-panel"
    # In the channel, for a player whose DMs are closed, or who is among friends.
    NUDGE = "place-nudge"


class Panel(NamedTuple):
    match: Match
    side: Side
    draft: Draft
    # Their other games that also wait for a fleet.
    others: list[Match]

    @property
    def owner(self) -> Player:
        return self.match.players[self.side]

    @property
    def rival(self) -> Player:
        return self.match.players[other(self.side)]


class Placed(NamedTuple):
    panel: Panel
    # Returned and not raised, since the draft that its answer names must become the one in focus.
    refusal: Refusal | None = None
    took_ready_back: bool = False
    orders: Sequence[Order] = ()
    # Drafted ships that moved out of the way, as they lie now.
    made_way: Sequence[Ship] = ()
    typed: str = ""
    had_to_turn: bool = False
