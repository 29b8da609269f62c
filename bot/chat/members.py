"""Asking over the gateway who is in a server. By id, that takes no privileged intent."""

import asyncio
from collections.abc import Sequence

import aiohttp
import discord

MOST_IDS = 100


async def still_in(guild: discord.Guild, ids: Sequence[int], seconds: float) -> set[int] | None:
    """Those of the ids that are its members, or None if no answer came in that time."""
    try:
        async with asyncio.timeout(seconds):
            found = await guild.query_members(user_ids=list(ids), limit=MOST_IDS, cache=False)
    except (OSError, aiohttp.ClientError, discord.ConnectionClosed):
        return None
    return {member.id for member in found}
