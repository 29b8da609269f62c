import pytest

from tests.support.host import Host
from tests.support.loopback import TOKEN, Loopback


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
