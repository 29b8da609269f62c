import os

import pytest

from bot.core.time import MINUTE
from bot.core.workers import Lane


@pytest.mark.parametrize(("idle_seconds", "kept"), [(MINUTE, True), (0, False)])
async def test_a_worker_is_kept_until_it_has_been_idle_for_its_time(idle_seconds, kept):
    lane = Lane(idle_seconds)
    first = await lane.run(os.getpid)
    lane.stop_if_idle()
    assert (await lane.run(os.getpid) == first) is kept
