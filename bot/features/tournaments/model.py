"""A tournament, its entrants and its pairings. The values of these enums are stored."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.owed import Destination, Owner, Via
from bot.core.time import MINUTE
from bot.core.venues import in_server
from bot.features.duel.model import Pace, Player, Terms
from bot.game.rules import Rules

FEWEST_PLAYERS, MOST_PLAYERS = 3, 64
LONGEST_NAME = 50
# For an arena's games that are under way when its time is up.
_LAST_GAMES = 10 * MINUTE


class Format(StrEnum):
    ARENA = "arena"
    KNOCKOUT = "knockout"


class Stage(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"
    TOO_FEW = "too-few"
    NO_THREADS = "no-threads"


class Status(StrEnum):
    IN = "in"
    # Of an arena. They keep their score, and may come back.
    PAUSED = "paused"
    LEFT = "left"
    # By whoever is in charge. They cannot join again.
    REMOVED = "removed"
    # Its start passed while the bot was away, and they have yet to say that they are still there.
    ASKED = "asked"


class Verdict(StrEnum):
    """How a pairing got its winner."""

    WON = "won"
    WALKOVER = "walkover"
    LEFT = "left"
    REMOVED = "removed"
    ON_HITS = "hits"
    ON_SEED = "seed"


class Timer(StrEnum):
    # The set start, or the expiry of one that nobody starts.
    START = "tournament-start"
    SOON = "tournament-soon"
    STEP = "tournament-step"
    # The end of an arena, and then of the time allowed for its last games.
    END = "tournament-end"
    # A thread is overdue, and then it has been refused for too long.
    HELD = "tournament-held"
    # The owner of this one is a pairing.
    ARCHIVE = "tournament-archive"


class Message(StrEnum):
    CARD = "tournament-card"
    RESULT = "tournament-result"
    SOON = "tournament-soon"
    ROLL_CALL = "tournament-roll-call"
    # The owner of these five is a pairing. A thread's subject is 1 once its name was rejected.
    THREAD = "tournament-thread"
    WELCOME = "tournament-welcome"
    # An arena's time is up, and later, it has stopped waiting for this game.
    LAST_CALL = "tournament-last-call"
    CALLED = "tournament-called"
    ARCHIVE = "tournament-archive"
    # The owner is Discord's own message about a new thread.
    TIDY = "tournament-tidy"


class Setup(NamedTuple):
    """What its creator chooses."""

    format: Format
    rules: Rules
    pace: Pace
    # Of an arena.
    minutes: int
    name: str = ""

    @property
    def terms(self) -> Terms:
        return Terms(self.rules, self.pace, strict=True)


class Tournament(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    creator_id: int | None
    setup: Setup
    stage: Stage
    starts_at: float | None = None
    ends_at: float | None = None
    champion: int | None = None
    # Since when it has been waiting for a thread. An arena's clock stands still meanwhile.
    held_since: float | None = None

    @property
    def as_owner(self) -> Owner:
        return Owner("tournament", self.id)

    @property
    def is_arena(self) -> bool:
        return self.setup.format is Format.ARENA

    @property
    def is_over(self) -> bool:
        return self.stage not in (Stage.OPEN, Stage.RUNNING)

    def is_past_its_end(self, now: float) -> bool:
        """An arena then pairs nobody, though its last games may go on."""
        return self.ends_at is not None and (self.held_since or now) >= self.ends_at

    @property
    def cutoff(self) -> float:
        """When an arena stops waiting for its last games."""
        return (self.ends_at or 0) + _LAST_GAMES

    @property
    def channel(self) -> Destination:
        return in_server(self.guild_id, self.channel_id).channel

    @property
    def threads(self) -> Destination:
        return self.channel._replace(via=Via.THREAD)

    def in_thread(self, thread_id: int) -> Destination:
        return self.channel._replace(address=thread_id)


class Entrant(NamedTuple):
    # In the order of joining, and once a knockout starts, of seeding.
    number: int
    player: Player
    status: Status


class Pairing(NamedTuple):
    id: int
    tournament_id: int
    # An arena has one round.
    round: int
    slot: int
    # Entrants' numbers. A bye has one at most.
    one: int | None
    another: int | None
    match_id: int | None = None
    thread_id: int | None = None
    decided: int = False
    winner: int | None = None
    ones_hits: int = 0
    anothers_hits: int = 0
    verdict: Verdict | None = None
    # Whether both of its players fired, or one sank the other's fleet.
    played: int = False

    @property
    def as_owner(self) -> Owner:
        return Owner("pairing", self.id)

    @property
    def numbers(self) -> list[int]:
        return [number for number in (self.one, self.another) if number is not None]


class Field(NamedTuple):
    """A tournament with all that has happened in it."""

    tournament: Tournament
    entrants: dict[int, Entrant]
    pairings: list[Pairing]

    def entrant_with(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.player.id == user_id), None)

    def is_knocked_out(self, number: int) -> bool:
        played = (p for p in self.pairings if number in p.numbers and p.decided)
        return not self.tournament.is_arena and any(p.winner != number for p in played)

    def has_played(self, number: int) -> bool:
        """A title needs a game that was played."""
        return any(each.played for each in self.pairings if number in each.numbers)

    def with_status(self, status: Status) -> list[Entrant]:
        return [each for each in self.entrants.values() if each.status is status]

    @property
    def not_removed(self) -> list[Entrant]:
        return [each for each in self.entrants.values() if each.status is not Status.REMOVED]

    @property
    def without_threads(self) -> list[Pairing]:
        return [each for each in self.pairings if not (each.decided or each.thread_id)]

    def open_pairing_of(self, number: int) -> Pairing | None:
        return next((p for p in self.pairings if number in p.numbers and not p.decided), None)
