"""Times every command and control, as the simulation's people use them.

Only the bot's own work is counted: not the simulated Discord, and not a worker's job. The wait for
the disk counts towards an answer, but it does not hold the event loop.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from benchmarks.seed import BUSY_GUILD, BUSY_PLAYER, FOLDER, channel_in, copy_of_seeded
from bot.cli.run import collect_less
from bot.core.time import MINUTE
from tests.simulation import clock
from tests.simulation.commands import commands_in
from tests.simulation.places import Channel, Server, User
from tests.simulation.script import NAMES, Script
from tests.simulation.service import Service
from tests.simulation.world import tell

_STEPS, _MOST_STEPS = 4_000, 20_000
_SUGGESTION = 4


class Stopwatch:
    def __init__(self):
        self.answers, self.holds = defaultdict(list), defaultdict(float)
        self.doing, self.story = "(starting)", None
        # The bot's time so far, and how much of the present callback was not the bot's.
        self._busy = self._excused = self._began = 0
        self._waiting = {}

    def patches(self):
        run, interact, answer = asyncio.Handle._run, Service.interact, Service.answer

        def timed(handle):
            self._began, self._excused = time.perf_counter(), 0
            run(handle)
            if getattr(handle._callback, "__self__", None) is not self.story:
                self._busy += (spent := self._spent())
                if handle._callback is not clock._settle:
                    self.holds[self.doing] = max(self.holds[self.doing], spent)

        def asked(service, *arguments):
            it = interact(service, *arguments)
            self.doing = it.action + " (suggestions)" * (it.kind == _SUGGESTION)
            self._waiting[str(it.id)] = (self.doing, self._busy)
            return it

        def answered(service, route, *rest):
            if route[1] == "interactions" and (found := self._waiting.pop(route[2], None)):
                self.answers[found[0]].append(self._busy + self._spent() - found[1])
            return self._apart(answer, service, route, *rest)

        async def in_a_worker(_lane, job, *arguments):
            await asyncio.sleep(0.01)
            return self._apart(job, *arguments)

        yield patch.object(asyncio.Handle, "_run", timed)
        yield patch.object(Service, "interact", asked)
        yield patch.object(Service, "answer", answered)
        yield patch.object(clock.Lane, "run", in_a_worker)
        yield patch("tests.simulation.checks.watcher._CHECKS", ())

    def _spent(self):
        return time.perf_counter() - self._began - self._excused

    def _apart(self, work, *arguments):
        start = time.perf_counter()
        try:
            return work(*arguments)
        finally:
            self._excused += time.perf_counter() - start


def population(_):
    server = Server(BUSY_GUILD, "en-US")
    rooms = [Channel(700, "#games", server), Channel(channel_in(BUSY_GUILD), "#busy", server)]
    users = [User(BUSY_PLAYER + n, name, "en-US", moderates=not n) for n, name in enumerate(NAMES)]
    return [server], [*rooms, Channel(712, "chat", friends=tuple(users[1:3]))], users


async def heaviest_requests(it, watch):
    """By the player with the most games, who also moderates the longest season."""
    for command in ("/stats", "/history", "/leaderboard", "/watch", "/privacy export"):
        await it.type(it.alice, command)
        await it.wait(2)
    await it.type(it.alice, "/stats", it.alice.user.dm)
    await it.type(it.alice, "/stats", versus=BUSY_GUILD * 1_000)
    for command in ("/replay", "/review", "/server end", "/server void"):
        it.alice.type(command, it.room, "game", game=1)
        await it.wait(1)
    for whose, action in (({"game": 1}, "game"), ({"player": BUSY_PLAYER}, "player")):
        question = await it.type(it.alice, "/server void", **whose)
        if question.controls:
            await it.tap(it.alice, question, f"server-void-{action}")
            await it.wait(10)
    await it.tap(it.alice, await it.type(it.alice, "/privacy forget"), "forget")
    watch.doing = "(giving downtime back)"
    it.service.link.freeze(rest_too=True)
    await it.wait(2 * MINUTE)
    it.service.link.thaw()
    await it.wait(10)


def measure(path):
    watch = Stopwatch()

    async def story(world):
        watch.story = asyncio.current_task()
        world.tournament_share = 0.1
        collect_less()
        await world.wait(3)
        await heaviest_requests(Script(world), watch)
        everything = {*world.bot.router.controls, *commands_in(world.service.commands)}
        while world.steps < (_MOST_STEPS if everything - set(world.used) else _STEPS):
            await world.act()
            await world.step(0.7)
            # The simulated Discord keeps everything, and scanning that is not the bot's cost.
            collect_less()
        print("Never used:", sorted(everything - set(world.used)) or "none")

    with ExitStack() as stack:
        for each in watch.patches():
            stack.enter_context(each)
        tell(story, 1, population, path)
    return watch


def main(options):
    FOLDER.mkdir(parents=True, exist_ok=True)
    for share in options.shares:
        with tempfile.TemporaryDirectory(dir=FOLDER) as folder:
            copy_of_seeded(path := Path(folder) / "battleship.db", share)
            watch = measure(path)
        del watch.holds["(starting)"]
        print(f"{share} of the games: {'uses':>21} median  slowest  longest hold, in ms")
        for name in sorted(watch.holds, key=watch.holds.get, reverse=True)[: options.worst]:
            waits = watch.answers[name] or [0]
            figures = (statistics.median(waits), max(waits), watch.holds[name])
            print(f"{name:32}{len(watch.answers[name]):6}", *(f"{1000 * n:7.1f}" for n in figures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Time every command and control.")
    parser.add_argument("--shares", type=float, nargs="*", default=[0, 1], help="of the games")
    parser.add_argument("--worst", type=int, help="list only this many")
    main(parser.parse_args())
