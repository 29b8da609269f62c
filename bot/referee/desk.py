"""How a use case is run, and what it has to hand."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from bot.game.engine import Game
from bot.game.match import Announcement, Match, Stage, Topic
from bot.game.view import Side, View
from bot.referee.results import Actor, Refused, Scene, Why
from bot.referee.workers import Workers
from bot.storage.database import Access, Database, StorageFailure
from bot.storage.store import Store

P = ParamSpec("P")
T = TypeVar("T")
Clock = Callable[[], float]

# Whoever commits an announcement sends it at once. After this long, the upkeep loop may.
_HEAD_START = 10

__all__ = ["Clock", "Desk", "Referee", "StorageFailure"]


@dataclass(slots=True)
class Desk:
    store: Store
    now: float
    _entropy: Random

    def dice(self) -> Random:
        """A fast generator with a fresh seed, so that one fleet says nothing of the next."""
        return Random(self._entropy.getrandbits(256))

    def match(self, match_id: int) -> Match:
        if match := self.store.matches.get(match_id):
            return match
        raise Refused(Why.UNKNOWN_GAME)

    def recognise(self, actor: Actor) -> None:
        """Discord tells of a new name only when its owner next does something."""
        self.store.people.rename(actor.id, actor.guild_id, actor.name)

    def seat(self, actor: Actor, match_id: int | None) -> tuple[Match, Side]:
        """The match named, or the actor's in this channel, or from a DM, their only one."""
        self.recognise(actor)
        match = self._meant(actor) if match_id is None else self.match(match_id)
        side = match.side_of(actor.id)
        if side is None:
            raise Refused(Why.NOT_A_PLAYER, match)
        return match, side

    def _meant(self, actor: Actor) -> Match:
        if here := self.store.matches.under_way_in(actor.channel_id, actor.id):
            return here
        mine = self.store.matches.open_for(actor.id)
        games = [match for match in mine if match.stage is not Stage.OFFERED]
        if actor.guild_id is None and len(games) == 1:
            return games[0]
        if games:
            raise Refused(Why.GAME_ELSEWHERE, games[-1])
        raise Refused(Why.CHALLENGE_WAITING, mine[-1]) if mine else Refused(Why.NO_GAME)

    def scene(self, match: Match, side: Side | None = None, game: Game | None = None) -> Scene:
        """The one exit for fleets: a player's own, and both once the game is over."""
        if match.first is None:
            return Scene(match, View(match.rules, first=0))
        game = game or self.store.plays.game(match)
        live = game.public if side is None else game.seen_by(side)
        draws = self.store.cards.draws(match.id) if match.terms.deck else ()
        return Scene(match, game.revealed() if match.ending else live, draws)

    def owe(self, match: Match, topic: Topic, subject: int = 0) -> Announcement:
        return self.store.outbox.add(match.id, topic, subject, self.now + _HEAD_START)


class Referee:
    def __init__(self, database: Database, clock: Clock, entropy: Random, workers: Workers) -> None:
        self.clock = clock
        self.workers = workers
        self._database = database
        self._entropy = entropy

    async def do(self, case: Callable[Concatenate[Desk, P], T], /, *a: P.args, **k: P.kwargs) -> T:
        """Run a use case, and have its changes on disk before returning."""
        return await self._run(lambda desk: case(desk, *a, **k), Access.WRITE)

    async def ask(self, case: Callable[Concatenate[Desk, P], T], /, *a: P.args, **k: P.kwargs) -> T:
        """Run a use case that changes nothing."""
        return await self._run(lambda desk: case(desk, *a, **k), Access.READ)

    async def jot(self, case: Callable[Concatenate[Desk, P], T], /, *a: P.args, **k: P.kwargs) -> T:
        """Run bookkeeping that a power cut may undo without harm."""
        return await self._run(lambda desk: case(desk, *a, **k), Access.JOT)

    async def scrub(self) -> None:
        """Make sure that what was deleted is gone from the files too."""
        await self._database.scrub(self.clock())

    async def _run(self, work: Callable[[Desk], T], access: Access) -> T:
        now = self.clock()
        return await self._database.transaction(
            lambda store: work(Desk(store, now, self._entropy)), access
        )
