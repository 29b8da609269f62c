"""Where something happens. Who reads it, and in what language, follows from that."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.owed import Destination, Reader, Via


class Place(StrEnum):
    """Stored."""

    SERVER = "server"
    # One person's DM with the bot, which nobody else can read.
    BOT_DM = "bot-dm"
    # A DM, a group DM or a server that the bot is not in. Others read it. It counts as no server.
    FRIENDS = "friends"


class Venue(NamedTuple):
    place: Place
    channel_id: int
    guild_id: int | None
    # Whose language is spoken, outside a server.
    user_id: int = 0

    @property
    def among_friends(self) -> bool:
        return self.place is Place.FRIENDS

    @property
    def reader(self) -> Reader:
        return Reader(0, self.guild_id) if self.guild_id else Reader(self.user_id)

    @property
    def channel(self) -> Destination:
        via = Via.REPLY if self.among_friends else Via.POST
        return Destination(via, self.channel_id, self.reader)

    @property
    def records(self) -> int | None:
        """What results are kept under: the server, or among friends, minus the channel."""
        return -self.channel_id if self.among_friends else self.guild_id

    def link(self, message_id: int | None = None) -> str:
        """To the channel, or a message in it. The brackets keep a preview off."""
        channel = f"https://discord.com/channels/{self.guild_id or '@me'}/{self.channel_id}"
        return f"<{channel}/{message_id}>" if message_id else f"<{channel}>"


def in_server(guild_id: int, channel_id: int) -> Venue:
    return Venue(Place.SERVER, channel_id, guild_id)
