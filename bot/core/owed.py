"""What is owed, and to where. The values of these enums are stored."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Reader(NamedTuple):
    """A person or a server. The other id is 0."""

    user_id: int = 0
    guild_id: int = 0


class Job(NamedTuple):
    """Slow work. Each kind and owner has its own queue."""

    kind: str
    owner: int


class Via(StrEnum):
    POST = "post"
    # Edits queue apart from posts, since Discord allows and limits them apart.
    EDIT = "edit"
    DM = "dm"
    THREAD = "thread"


class Destination(NamedTuple):
    """Each has its own queue, served in order, and never waits for another."""

    via: Via
    # A channel or a user.
    address: int
    # Whose language is spoken there. Discord's own word on a channel may not have arrived yet.
    reader: Reader

    @staticmethod
    def dm(user_id: int) -> "Destination":
        return Destination(Via.DM, user_id, Reader(user_id))

    @staticmethod
    def channel(channel_id: int, guild_id: int | None, user_id: int = 0) -> "Destination":
        """With no server, it is that user's DM with the bot."""
        reader = Reader(guild_id=guild_id) if guild_id else Reader(user_id)
        return Destination(Via.POST, channel_id, reader)

    @property
    def edits(self) -> "Destination":
        return self._replace(via=Via.EDIT)

    @property
    def key(self) -> tuple[Via, int]:
        return self.via, self.address


class Owed(NamedTuple):
    """A message. It is committed with its cause, and deleted once it is done."""

    id: int
    kind: str
    # What it is about, such as a match.
    owner: int
    # A number whose meaning depends on the kind.
    subject: int
    destination: Destination


class Parcel(NamedTuple):
    """All that one owner owes of one kind to one destination. It goes as one message."""

    ids: tuple[int, ...]
    kind: str
    owner: int
    first_subject: int
    subject: int
    destination: Destination


def parcels(owed: Iterable[Owed]) -> list[Parcel]:
    """In the order of each one's oldest part."""
    groups: dict[tuple[str, int, Destination], list[Owed]] = {}
    for each in owed:
        groups.setdefault((each.kind, each.owner, each.destination), []).append(each)
    return [
        Parcel(tuple(row.id for row in rows), kind, owner, rows[0].subject, rows[-1].subject, to)
        for (kind, owner, to), rows in groups.items()
    ]
