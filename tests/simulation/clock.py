"""One thread and one clock that never waits, so that a seed fixes the order of everything."""

import asyncio
import selectors
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

# A Friday, at nine in the evening UTC.
START = 1_798_837_200
_DISK_SECONDS = 0.002


class _Hurried(selectors.SelectSelector):
    elapsed = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting for something else"
        self.elapsed += timeout and timeout + 1e-6
        return []


class Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._hurried = _Hurried()
        super().__init__(self._hurried)

    def time(self):
        return self._hurried.elapsed

    def wall(self):
        return START + self.time()

    def jump(self, seconds):
        self._hurried.elapsed += seconds

    def run_in_executor(self, _executor, work, *arguments):
        future = self.create_future()
        self.call_soon(_settle, future, lambda: work(*arguments))
        return future


def _settle(future, work):
    try:
        result = work()
    except Exception as error:
        if not future.done():
            future.set_exception(error)
    else:
        if not future.done():
            future.set_result(result)


class _DiskThread:
    """Stands in for aiosqlite's thread and its queue. The SQLite behind it is real."""

    def __init__(self, **_):
        pass

    def start(self):
        pass

    def put_nowait(self, job):
        future, work = job
        future.get_loop().call_later(_DISK_SECONDS, _settle, future, work)


class Lane:
    """A worker that does the real work here, and takes as long as it is told to."""

    def __init__(self, seconds):
        self._seconds, self._busy = seconds, asyncio.Lock()

    async def run(self, job, /, *arguments, **options):
        async with self._busy:
            await asyncio.sleep(self._seconds.get(getattr(job, "__name__", None), 0.05))
            return job(*arguments, **options)


class Workers:
    def __init__(self):
        self.moves, self.reports = Lane({}), Lane({"shots_needed": 15, "review": 0.7})

    def stop_idle(self):
        pass


@contextmanager
def hurried():
    loop = Loop()
    replacements = {
        "time.time": loop.wall,
        "time.monotonic": loop.time,
        "aiosqlite.core.Thread": _DiskThread,
        "aiosqlite.core.SimpleQueue": _DiskThread,
        "discord.gateway.KeepAliveHandler.start": lambda _: None,
        "discord.ext.tasks.Loop._try_sleep_until": lambda ticks, _: asyncio.sleep(ticks.seconds),
        "discord.backoff.ExponentialBackoff.delay": lambda _: 1,
    }
    with ExitStack() as stack:
        for name, replacement in replacements.items():
            stack.enter_context(patch(name, replacement))
        stack.callback(loop.close)
        yield loop
