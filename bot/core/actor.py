"""Who is asking, and from where."""

from typing import NamedTuple

from bot.core.venues import Place, Venue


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

    @property
    def venue(self) -> Venue:
        return Venue(self.place, self.channel_id, self.guild_id, self.id)
