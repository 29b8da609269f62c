import logging
import os
from contextlib import AsyncExitStack, closing

import pytest
import simcord
from discord import Permissions
from hypothesis import settings

from bot.cli.run import collect_less
from bot.core.workers import Workers
from bot.features.daily.service import par
from tests.support.host import Host
from tests.support.limits import check_message
from tests.support.loopback import TOKEN, Loopback
from tests.support.scratch import scratch_folder
from tests.support.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def workers():
    with closing(Workers()) as shared:
        yield shared


@pytest.fixture
def tick():
    """Seconds between the bot's ticks. Tests that pass days make it longer."""
    return 5


@pytest.fixture
def folder():
    with scratch_folder() as path:
        yield path


@pytest.fixture
async def world(folder, tick, workers, caplog, monkeypatch):
    monkeypatch.setattr(par, "HUNTS_FOR_PAR", 2)
    async with AsyncExitStack() as stack:
        world = World(folder / "battleship.db", stack, tick, workers)
        bot = await world.new_bot()
        # SimCord counts refusals as errors. Real ones are logged, and checked for below.
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=300) as env:
            world.populate(env)
            yield world
            for body in world.sent():
                check_message(body)
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR or r.exc_info]
    assert not errors, [caplog.handler.format(record) for record in errors]


@pytest.fixture
def manager(world):
    role = world.guild.create_role("Mods", permissions=Permissions(manage_guild=True))
    return world.guild.add_member(world.env.create_user("Mod"), roles=[role])


@pytest.fixture
async def discord():
    async with Loopback() as server:
        yield server


@pytest.fixture
async def host(discord, tmp_path):
    host = Host(discord, tmp_path)
    yield host
    await host.stop()
    log = host.log.read_text() if host.log.exists() else ""
    assert TOKEN not in log
    assert "C1-C4" not in log.upper(), "a fleet was logged"
    assert "Unexpected error" not in log, log


def pytest_collection_modifyitems(items):
    """The longest test goes first, so that no worker is left alone with it at the end."""
    items.sort(key=lambda item: item.path.parent.name != "simulation")


def pytest_collection_finish():
    collect_less()


def pytest_xdist_auto_num_workers():
    """Two more than there are cores, since the tests over real sockets mostly wait."""
    return (os.cpu_count() or 1) + 2
