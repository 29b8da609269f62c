from tests.process.conftest import discord, host

__all__ = ["discord", "host"]
