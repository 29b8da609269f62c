import logging
from contextlib import AsyncExitStack, closing

import discord
import pytest
import simcord
from hypothesis import settings

from bot.core.workers import Workers
from bot.features.daily.service import par
from tests.support.limits import check_message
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
async def world(tmp_path, tick, workers, caplog, monkeypatch):
    monkeypatch.setattr(par, "HUNTS_FOR_PAR", 2)
    async with AsyncExitStack() as stack:
        world = World(tmp_path / "battleship.db", stack, tick, workers)
        bot = await world.new_bot()
        # SimCord counts refusals as errors. Real ones are logged, and checked for below.
        async with simcord.run(bot, shard_count=1, check_errors=False, settle_timeout=60) as env:
            world.populate(env)
            yield world
            for body in world.sent():
                check_message(body)
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR or r.exc_info]
    assert not errors, [caplog.handler.format(record) for record in errors]


@pytest.fixture
def manager(world):
    role = world.guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    return world.guild.add_member(world.env.create_user("Mod"), roles=[role])
