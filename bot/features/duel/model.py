"""The public facts about a match: who, where, on what terms, and how far along.

The values of these enums are stored: add members, but never change a value.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.computer.levels import Level
from bot.core.owed import Destination, Owner
from bot.core.time import DAY, MINUTE
from bot.core.venues import Place, Venue
from bot.game.rules import Rules
from bot.game.view import SIDES, Side, View, other

# Its side in a game against it.
COMPUTER: Side = 1
# With no repeats, a game takes 199 moves at most.
MOST_MOVES = 500
# Stored: the kind of owner that a match is, and the kind of its first post.
MATCH, CHALLENGE = "match", "challenge"


class Pace(StrEnum):
    BLITZ = "blitz"
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"

    @property
    def turn_seconds(self) -> int:
        return _TURN_SECONDS[self]


_TURN_SECONDS = {Pace.BLITZ: MINUTE, Pace.LIVE: 5 * MINUTE, Pace.RELAXED: DAY, Pace.SLOW: 3 * DAY}


class Stage(StrEnum):
    OFFERED = "offered"
    PLACING = "placing"
    PLAYING = "playing"
    ENDED = "ended"


class Ending(StrEnum):
    SUNK = "sunk"
    RESIGNED = "resigned"
    TIMED_OUT = "timed-out"
    ABANDONED = "abandoned"
    TOO_LONG = "too-long"
    CHANNEL_GONE = "channel-gone"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    CALLED_OFF = "called-off"
    AGREED = "agreed"
    BY_MODERATOR = "by-moderator"
    REMOVED = "removed"
    UNANSWERED = "unanswered"
    UNPLACED = "unplaced"


class Timer(StrEnum):
    """An open match has exactly one of these set."""

    LAPSE = "lapse"
    NUDGE = "nudge"
    REMIND = "remind"
    TIME_UP = "time-up"
    ABANDON = "abandon"


class Message(StrEnum):
    """The kinds of message that a match owes."""

    # The subject of these six is the number of moves made. A turn with none is the start.
    TURN = "turn"
    # The board posted anew: with a ping, for a player who has not noticed an edit, or with none.
    NUDGE = "board"
    BOARD = "board-again"
    # A player is told of their turn without the board, which cannot be got to them.
    SUMMONS = "summons"
    REMINDER = "reminder"
    TIME_UP = "time-up"
    ENDING = "ending"
    # The owner of this one is the message of a board that has been replaced.
    SHRINK = "shrink"
    TRUCE = "truce"
    WRAP_UP = "wrap-up"
    # How it ended, by DM, since its channel is gone.
    LAST_WORD = "last-word"


class Terms(NamedTuple):
    """What a challenger proposes."""

    rules: Rules
    pace: Pace = Pace.RELAXED
    thread: bool = False
    # Set when the opponent is the computer.
    level: Level | None = None
    # It was arranged for its players, and others are waiting for the result. So running out of
    # time loses at once, as does backing out, and there is no truce or rematch.
    strict: bool = False

    @property
    def setup_seconds(self) -> int:
        """The time to answer a challenge, and again to place a fleet."""
        return max(self.pace.turn_seconds, (2 if self.strict else 15) * MINUTE)


class Player(NamedTuple):
    # None for the computer, the empty seat of an open challenge, or a forgotten player.
    id: int | None
    name: str
    ready: bool = False
    pings: bool = True
    plain_text: bool = False
    is_computer: bool = False


ANYONE = Player(None, "")
THE_COMPUTER = Player(None, "", ready=True, is_computer=True)


class Match(NamedTuple):
    # What its controls carry. Never used again, even after a backup is restored.
    id: int
    # What players call it.
    number: int
    terms: Terms
    players: tuple[Player, Player]
    # Where the game is played, and where its challenge was posted. They differ for a thread.
    venue: Venue
    challenge_channel_id: int
    stage: Stage
    ending: Ending | None = None
    # The message that must reach the player on turn before their clock runs on.
    awaiting: Message | None = None
    # Known only until the game starts.
    challenge_message_id: int | None = None
    rematch_of: int | None = None
    first: Side | None = None
    coin_tossed: int = False
    winner: Side | None = None
    moves: int = 0
    started_at: float | None = None
    ended_at: float | None = None
    deadline: float | None = None
    # The one message whose buttons take shots.
    board_id: int | None = None
    # The side that last asked for a move, and whether by a tap.
    last_actor: Side | None = None
    by_tap: int = False
    challenger_seen_at: float = 0
    opponent_seen_at: float = 0
    # The side that has offered to call the game off.
    truce_by: Side | None = None
    # The row whose squares the live board shows.
    open_row: int | None = None
    # How many moves had been made when a deleted board last came back.
    restored_at: int | None = None

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def solo(self) -> bool:
        return self.terms.level is not None

    @property
    def as_owner(self) -> Owner:
        return Owner(MATCH, self.id)

    @property
    def place(self) -> Place:
        return self.venue.place

    @property
    def guild_id(self) -> int | None:
        return self.venue.guild_id

    @property
    def channel_id(self) -> int:
        return self.venue.channel_id

    @property
    def channel(self) -> Destination:
        return self.venue.channel

    @property
    def challenge_channel(self) -> Destination:
        return self.channel._replace(address=self.challenge_channel_id)

    @property
    def user_ids(self) -> list[int]:
        return [player.id for player in self.players if player.id]

    @property
    def can_be_lost(self) -> bool:
        """Whether backing out now is resigning."""
        return self.started_at is not None or self.terms.strict

    @property
    def open_to_anyone(self) -> bool:
        unanswered = self.ending in (Ending.WITHDRAWN, Ending.UNANSWERED, Ending.BY_MODERATOR)
        waiting = self.stage is Stage.OFFERED or (unanswered and not self.started_at)
        return self.players[1] == ANYONE and waiting

    def belongs_in(self, guild_id: int | None, channel_id: int | None) -> bool:
        """Whether everyone in that server, or that DM, may see this match."""
        return guild_id == self.guild_id if self.guild_id else channel_id == self.channel_id

    def is_out_of_reach_from(self, channel_id: int) -> bool:
        """Among friends, the other player can be told only by a reply in their chat."""
        return self.venue.among_friends and channel_id != self.channel_id

    def side_of(self, user_id: int) -> Side | None:
        return next((side for side in SIDES if self.players[side].id == user_id), None)

    def seat_of(self, user_id: int) -> Side:
        """The side of someone known to be playing."""
        return [player.id for player in self.players].index(user_id)

    def rival_of(self, user_id: int) -> Player:
        return self.players[other(self.seat_of(user_id))]

    def seen_at(self, side: Side) -> float:
        """When that side last did something in this game."""
        return self.opponent_seen_at if side else self.challenger_seen_at

    def seen(self, side: Side, now: float) -> "Match":
        return (
            self._replace(opponent_seen_at=now) if side else self._replace(challenger_seen_at=now)
        )

    def moved_to(self, thread_id: int) -> "Match":
        return self._replace(venue=self.venue._replace(channel_id=thread_id))

    def with_player(self, side: Side, player: Player) -> "Match":
        players = (player, self.players[1]) if side == 0 else (self.players[0], player)
        return self._replace(players=players)


class Scene(NamedTuple):
    """A match and its game, as one viewer may know them."""

    match: Match
    view: View

    @property
    def computer_to_move(self) -> bool:
        return self.match.solo and self.match.stage is Stage.PLAYING and self.view.turn == COMPUTER

    def is_at(self, moves: int) -> bool:
        """Whether the turn after that many moves is the one being played."""
        return self.match.stage is Stage.PLAYING and moves == len(self.view.answers)
