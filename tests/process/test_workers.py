import asyncio
import gc
import multiprocessing
import os
import threading
import time

import pytest

from bot.core.time import MINUTE
from bot.core.workers import Lane


@pytest.mark.parametrize(("idle_seconds", "kept"), [(MINUTE, True), (0, False)])
async def test_a_worker_is_kept_until_it_has_been_idle_for_its_time(idle_seconds, kept):
    lane = Lane(idle_seconds)
    first = await lane.run(os.getpid)
    lane.stop_if_idle()
    assert (await lane.run(os.getpid) == first) is kept


async def test_stopping_in_the_middle_of_a_job_logs_no_error(caplog):
    others = set(multiprocessing.active_children())
    job = asyncio.create_task(Lane(MINUTE).run(time.sleep, MINUTE))
    await asyncio.sleep(0)
    [worker] = set(multiprocessing.active_children()) - others
    threads = [it for it in threading.enumerate() if worker.pid in getattr(it, "processes", ())]
    job.cancel()
    await asyncio.wait([job])
    worker.kill()
    await asyncio.to_thread(threads[0].join)
    del job, threads
    gc.collect()
    assert not caplog.records
