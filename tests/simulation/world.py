"""One seed's run: people and weather, then clear skies under which everything must end."""

import asyncio
import sqlite3
from collections import Counter, deque
from contextlib import AsyncExitStack, ExitStack, closing
from hashlib import sha256
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from bot.cli.assembly import assemble
from bot.cli.run import hang_up
from bot.computer.levels import Level
from bot.computer.odds import Effort
from bot.core.database import open_database
from bot.core.restores import catch_up_if_restored
from bot.core.time import DAY, HOUR, MINUTE
from bot.game.rules import RULE_SETS
from tests.simulation import clock
from tests.simulation.checks.watcher import Failure, Watcher
from tests.simulation.ending import play_out
from tests.simulation.errands import run_an_errand
from tests.simulation.hearing import Hearing
from tests.simulation.link import Link
from tests.simulation.people import Person
from tests.simulation.places import Channel, Server, User
from tests.simulation.service import Service
from tests.simulation.weather import Weather
from tests.support.payloads import BOT_ID
from tests.support.scratch import scratch_folder

_NAMES = ("Alice", "Łucja", "José", "*_@everyone", "🚀🚀🚀🚀", "Bob", "Dave", "Erin")
_LOCALES = ("en-US", "pl", "es-ES")
_PAUSES = {0: 5, 0.02: 5, 0.3: 50, 1: 30, 4: 8, 15: 1, 70: 0.4, 6 * MINUTE: 0.1, 9 * HOUR: 0.02}
_ERRAND_CHANCE = 0.015
_TRANSCRIPT = 60
_QUIET_BEFORE_A_JUMP = 12
# The same code, on less work.
_ECONOMIES = {
    "bot.features.daily.service.par.HUNTS_FOR_PAR": 1,
    "bot.features.daily.service.trial.Level": SimpleNamespace(HARD=Level.NORMAL),
    "bot.computer.positions._EFFORT_A_PRIOR": Effort(samples=30_000, most_ways=40_000),
    "aiohttp.TCPConnector": lambda **_: None,
}


class World:
    bot_id = BOT_ID

    def __init__(self, seed, path, loop, population):
        self.seed, self.path, self._loop = seed, path, loop
        self.rng = rng = Random(seed)
        self.steps, self.used, self.tried = 0, Counter(), Counter()
        self.transcript, self.digest = deque(maxlen=_TRANSCRIPT), sha256()
        self.favourite_rules = ["quick", "quick", *rng.sample(list(RULE_SETS), 2)]
        self.tournament_share = rng.choice((0, 0.1, 0.5))
        self.service = Service(loop.wall, *population(rng))
        self.hearing = Hearing(loop.wall)
        self.weather = Weather(self, Random(rng.random()))
        self.people = [Person(u, self, Random(rng.random())) for u in self.service.users.values()]
        self.watcher = self.service.watcher = Watcher(self)
        self.errands_left = []
        self.bot = self.db = None
        self._busy_at = 0
        self._database = AsyncExitStack()

    def note(self, text):
        line = f"{self.steps:>6} {self._loop.time():>12.3f}  {text}"
        self.transcript.append(line)
        self.digest.update(line.encode())
        self._busy_at = self._loop.time()

    def sql(self, query, *parameters):
        return self.db.execute(query, parameters).fetchall()

    async def run(self, story):
        try:
            await self._start()
            await story(self)
        finally:
            await self._kill()
            self.db.close()

    async def live(self, steps):
        while self.steps < steps:
            await self.weather.change()
            await self.act()
            await self.step(self.rng.choices(list(_PAUSES), list(_PAUSES.values()))[0])
        self.weather.clear()
        self.note("weather: clear")
        await play_out(self)
        await self.wait(2 * DAY)
        self.watcher.check_the_end()

    async def act(self):
        if self.rng.random() < _ERRAND_CHANCE:
            await run_an_errand(self)
        if present := [person for person in self.people if not person.is_away]:
            self.rng.choice(present).act()

    async def step(self, pause):
        self.steps += 1
        await self.wait(pause)

    async def wait(self, seconds):
        until = self._loop.time() + seconds
        while (left := until - self._loop.time()) > _QUIET_BEFORE_A_JUMP:
            await asyncio.sleep(_QUIET_BEFORE_A_JUMP / 2)
            self.watcher.check()
            self._skip_idle_ticks(left - _QUIET_BEFORE_A_JUMP)
        await asyncio.sleep(max(left, 0))
        self.watcher.check()

    def _skip_idle_ticks(self, most):
        """Move the clock, and the bot's heartbeat with it, to just before the next thing due."""
        loop = self._loop
        quiet = loop.time() - self._busy_at > _QUIET_BEFORE_A_JUMP
        if not quiet or self.service.link.requests_under_way or self.watcher.is_saving():
            return
        alarms = (each.when() - loop.time() for each in loop._scheduled if not each.cancelled())
        waits = [wait for wait in alarms if wait > _QUIET_BEFORE_A_JUMP / 2]
        waits += [due - loop.wall() for due in self.watcher.times_due()]
        if (seconds := min([most, *(wait - _QUIET_BEFORE_A_JUMP / 2 for wait in waits)])) > 0:
            loop.jump(seconds)
            if self.service.link.hears:
                self.sql("UPDATE heartbeat SET seen_at = seen_at + ?", seconds)

    async def restart(self, downtime):
        await self._kill()
        await asyncio.sleep(downtime)
        await self._start()

    async def stop_and_start(self, seconds):
        """The process lives on meanwhile, as it does when the bot only connects anew."""
        self._connection.cancel()
        await hang_up(self.bot)
        await asyncio.sleep(seconds)
        await self.restart(0)

    async def _start(self):
        link = self.service.link = Link(self.service, self.weather, self.hearing)
        database = await self._database.enter_async_context(open_database(self.path))
        self.db = self.db or sqlite3.connect(self.path, isolation_level=None, timeout=0)
        entropy = Random(self.rng.random())
        self.bot = await assemble(database, clock.Workers(), clock=self._loop.wall, entropy=entropy)
        with patch("aiohttp.ClientSession", lambda **_: link):
            await self.bot.login("simulated")
        await catch_up_if_restored(self.bot.runner, self.path)
        self._connection = asyncio.create_task(self.bot.connect())
        while not (link.hears and self.service.commands):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def _kill(self):
        """Nothing that it was doing gets any further."""
        self.service.link.cut()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others, timeout=0.01)
        await self._database.aclose()


def _population(rng):
    servers = [Server(800, "en-US"), Server(801, rng.choice(_LOCALES[1:]))]
    rng.shuffle(servers)
    channels = [
        Channel(700, "#games", servers[0], adult=rng.random() < 0.3),
        Channel(701, "#lounge", servers[0]),
        Channel(702, "#elsewhere", servers[1]),
    ]
    names = ["Sam"] * len(_NAMES) if rng.random() < 0.15 else _NAMES
    users = [
        User(101 + number, name, rng.choice(_LOCALES), moderates=number < 2)
        for number, name in enumerate(names[: rng.randint(4, len(names))])
    ]
    for kind in (1, rng.choice((0, 3))):
        friends = tuple(rng.sample(users, 2 if kind == 1 else 3))
        hides = rng.random() < 0.5
        channels.append(
            Channel(
                710 + 2 * kind, f"chat {kind}", friends=friends, kind=kind, hides_follow_ups=hides
            )
        )
    return servers, channels, users


def simulate(seed, steps):
    """Returns the world as it ended. Raises `Failure`, with the seed and the last steps."""
    try:
        return tell(lambda world: world.live(steps), seed, _population)
    except Failure as failure:
        again = f"python -m tests.simulation --seeds {seed} --steps {steps}"
        raise Failure(f"{failure}\n{again}") from None


def outcome(steps, seed):
    """The steps that passed, and a report."""
    try:
        world = simulate(seed, steps)
    except Failure as failure:
        return 0, str(failure)
    return world.steps, f"Seed {seed} passed: {world.steps} steps, {world.digest.hexdigest()[:12]}"


def tell(story, seed, population, path=None):
    with ExitStack() as stack:
        folder = stack.enter_context(scratch_folder())
        loop = stack.enter_context(clock.hurried())
        for name, replacement in _ECONOMIES.items():
            stack.enter_context(patch(name, replacement))
        world = World(seed, path or folder / "battleship.db", loop, population)
        stack.enter_context(closing(world.watcher))
        try:
            loop.run_until_complete(world.run(story))
        except Failure as failure:
            heading = f"Seed {seed} failed at step {world.steps}: {failure}"
            raise Failure("\n".join([heading, *world.transcript, heading])) from None
    return world
