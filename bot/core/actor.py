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
    # Whether a control was used, and its message, unless only the actor can see that.
    tapped: bool = False
    message_id: int | None = None
    age_restricted: bool = False
    manages_server: bool = False
    # What the bot may do in that channel.
    threads_allowed: bool = False
