"""What goes into the use cases and what comes out. None of it can hold a hidden fleet."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.game.cards import Draw
from bot.game.draft import Draft
from bot.game.match import Announcement, Match
from bot.game.refusals import Refusal
from bot.game.view import Side, View


class Actor(NamedTuple):
    """Who is asking, and from where."""

    id: int
    name: str
    guild_id: int | None
    channel_id: int
    # The id of the interaction or message.
    request_id: int
    age_restricted: bool = False
    manages_server: bool = False


class Scene(NamedTuple):
    match: Match
    view: View
    draws: tuple[Draw, ...] = ()


class News(NamedTuple):
    """What was committed, as the public may know it, and the announcements owed for it."""

    scene: Scene
    owed: list[Announcement]


class Boards(NamedTuple):
    """A player's private look at their game."""

    scene: Scene
    side: Side
    may_claim: bool


class Panel(NamedTuple):
    """A player's private look at the fleet that they are placing."""

    match: Match
    side: Side
    draft: Draft
    # Their other games that also wait for a fleet.
    others: list[Match]


class Why(Enum):
    UNKNOWN_GAME = auto()
    NO_GAME = auto()
    GAME_ELSEWHERE = auto()
    THEY_HAVE_NO_GAME = auto()
    NOT_A_PLAYER = auto()
    GAME_OVER = auto()
    NOT_STARTED = auto()
    NOT_YOUR_TURN = auto()
    STALE_AIM = auto()
    SELF_CHALLENGE = auto()
    BOT_CHALLENGE = auto()
    OPPONENT_NOT_HERE = auto()
    NEEDS_SERVER = auto()
    OWN_CHALLENGE = auto()
    NOT_INVITED = auto()
    NOT_THE_CHALLENGER = auto()
    ALREADY_ACCEPTED = auto()
    TOO_MANY_CHALLENGES = auto()
    TOO_MANY_GAMES = auto()
    CHALLENGER_IS_FULL = auto()
    PESTERING = auto()
    CHANNEL_BUSY = auto()
    NO_THREADS = auto()
    REMATCH_TAKEN = auto()
    NOTHING_TO_PLACE = auto()
    FLEET_FIXED = auto()
    NOT_OVERDUE = auto()
    NOT_TOLD = auto()
    YOUR_OWN_CLOCK = auto()
    TOO_FAST = auto()
    JUST_FORGOTTEN = auto()
    SENT_TWICE = auto()
    CHALLENGE_WAITING = auto()
    LEVEL_WITH_FRIEND = auto()
    RIVAL_GONE = auto()
    NOT_YOUR_RECORD = auto()
    LEADERBOARD_IN_DM = auto()
    NOTHING_FINISHED = auto()
    STILL_PLAYING = auto()
    NO_SHOTS = auto()
    CARDS_WITH_COMPUTER = auto()
    CARDS_TELL_SIZES = auto()
    UNKNOWN_DECK = auto()
    ADULT_DECK = auto()
    NOT_A_MANAGER = auto()
    BAD_DECK_NAME = auto()
    DECK_EXISTS = auto()
    TOO_MANY_DECKS = auto()
    BUILT_IN_DECK = auto()
    NOT_THE_WINNER = auto()
    ALREADY_PICKED = auto()
    CARD_PASSED = auto()


@dataclass
class Refused(Refusal):
    why: Why
    match: Match | None = None


@dataclass
class NeedsThread(Refusal):
    """Ask again with a new thread. `running` is the game that fills the channel, if any."""

    match: Match
    running: Match | None


class Duplicate(Refusal):
    """This very request was served before, so it needs no answer."""
