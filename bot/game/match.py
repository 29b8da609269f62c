"""The public facts about a game between two players: who, where, on what terms, how far along."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.game.cards import DeckLabel
from bot.game.rules import Rules
from bot.game.view import SIDES, Side

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
# Its side in a game against it.
COMPUTER: Side = 1

# The values of these enums are stored: add members, but never change a value.


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"

    @property
    def turn_seconds(self) -> int:
        return {Pace.LIVE: 5 * MINUTE, Pace.RELAXED: DAY, Pace.SLOW: 3 * DAY}[self]

    @property
    def setup_seconds(self) -> int:
        """The time to answer a challenge, and again to place a fleet."""
        return max(self.turn_seconds, 15 * MINUTE)


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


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
    CHANNEL_GONE = "channel-gone"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    CALLED_OFF = "called-off"
    UNANSWERED = "unanswered"
    UNPLACED = "unplaced"


class Alarm(StrEnum):
    """What the clock does to a match next."""

    LAPSE = "lapse"
    REMIND = "remind"
    TIME_UP = "time-up"
    ABANDON = "abandon"


@dataclass(frozen=True, slots=True)
class Terms:
    """What a challenger proposes."""

    rules: Rules
    pace: Pace = Pace.RELAXED
    thread: bool = False
    # Set when the opponent is the computer.
    level: Level | None = None
    deck: DeckLabel | None = None


class Player(NamedTuple):
    # None for the computer, the empty seat of an open challenge, or a forgotten player.
    id: int | None
    name: str
    ready: bool = False
    pings: bool = True
    plain_text: bool = False


ANYONE = Player(None, "")
THE_COMPUTER = Player(None, "Computer")


@dataclass(frozen=True, slots=True)
class Match:
    # What its controls carry. Never used again, even after a backup is restored.
    id: int
    # What players call it.
    number: int
    terms: Terms
    players: tuple[Player, Player]
    guild_id: int | None
    # Where the game is played, and where its challenge card is. They differ for a thread.
    channel_id: int
    card_channel_id: int
    card_id: int | None
    stage: Stage
    first: Side | None
    coin_tossed: bool
    winner: Side | None
    ending: Ending | None
    moves: int
    # Whether a message has reached the player on turn. Until then their clock stands still.
    told: bool
    # Unix times.
    started_at: float | None
    ended_at: float | None
    deadline: float | None
    alarm: Alarm | None
    alarm_at: float | None

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def solo(self) -> bool:
        return self.terms.level is not None

    @property
    def open_to_anyone(self) -> bool:
        unanswered = self.ending in (Ending.WITHDRAWN, Ending.UNANSWERED)
        return not self.players[1].name and (self.stage is Stage.OFFERED or unanswered)

    def belongs_in(self, guild_id: int | None, channel_id: int | None) -> bool:
        """Whether everyone in that server, or that DM, may see this match."""
        return guild_id == self.guild_id if self.guild_id else channel_id == self.channel_id

    def side_of(self, user_id: int) -> Side | None:
        return next((side for side in SIDES if self.players[side].id == user_id), None)

    def seat_of(self, user_id: int) -> Side:
        """The side of someone known to be playing."""
        return [player.id for player in self.players].index(user_id)

    def with_player(self, side: Side, player: Player) -> "Match":
        players = (player, self.players[1]) if side == 0 else (self.players[0], player)
        return replace(self, players=players)


class Topic(StrEnum):
    """What an announcement is about."""

    CHALLENGE = "challenge"
    CARD_UPDATE = "card-update"
    FLEET_PANEL = "fleet-panel"
    START = "start"
    MOVE = "move"
    REMINDER = "reminder"
    TIME_UP = "time-up"
    ENDING = "ending"
    OCEAN = "ocean"
    WRAP_UP = "wrap-up"
    FORFEITS = "forfeits"
    WRAP_UP_UPDATE = "wrap-up-update"
    FORFEITS_UPDATE = "forfeits-update"


class Announcement(NamedTuple):
    """A message that is owed. It is committed with its cause, and deleted once sent."""

    id: int
    match_id: int
    topic: Topic
    # A side for FLEET_PANEL and OCEAN; the number of moves made for the others.
    subject: int
    attempts: int = 0
    # Whether the players have had it by DM, because the channel refused it.
    copied: bool = False
