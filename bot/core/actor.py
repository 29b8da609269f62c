"""Who is asking, and from where."""

from enum import Enum, auto
from typing import NamedTuple


class Place(Enum):
    SERVER = auto()
    # The actor's own DM with the bot, which nobody else can read.
    BOT_DM = auto()


class Actor(NamedTuple):
    id: int
    name: str
    place: Place
    guild_id: int | None
    channel_id: int
    # The id of the interaction or message.
    request_id: int
    age_restricted: bool = False
    manages_server: bool = False
    # What the bot may do in that channel.
    threads_allowed: bool = False
    embeds_allowed: bool = True
