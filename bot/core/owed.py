"""What is owed, and to where. The values of these enums are stored."""

from enum import StrEnum
from typing import NamedTuple


class Reader(NamedTuple):
    """A person or a server. The other id is 0."""

    user_id: int = 0
    guild_id: int = 0


class Owner(NamedTuple):
    """What a message, a timer or a job is about. Each kind counts its ids from the same start."""

    kind: str
    id: int

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


# The kind of owner whose id is a user's.
PLAYER = "player"


class Job(NamedTuple):
    """Slow work. Each has its own queue."""

    kind: str
    owner: Owner


class Via(StrEnum):
    POST = "post"
    # Edits queue apart from posts, since Discord allows and limits them apart.
    EDIT = "edit"
    DM = "dm"
    THREAD = "thread"
    # Among friends the bot can only answer. A post is the first reply to the request that caused
    # it, and an edit uses a token that is still alive. Whatever cannot go so is dropped.
    REPLY = "reply"
    TOKEN = "token"

    @property
    def is_post(self) -> bool:
        return self in (Via.POST, Via.REPLY)

    @property
    def is_edit(self) -> bool:
        return self in (Via.EDIT, Via.TOKEN)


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

    @property
    def edits(self) -> "Destination":
        return self._replace(via=Via.TOKEN if self.via is Via.REPLY else Via.EDIT)

    @property
    def key(self) -> tuple[Via, int]:
        return self.via, self.address


class Owed(NamedTuple):
    """One message: the rows of one kind that an owner owes to a destination, oldest first."""

    kind: str
    owner: Owner
    to: Destination
    ids: tuple[int, ...]
    # A number for each row, whose meaning depends on the kind.
    subjects: tuple[int, ...]
    # Once it has arrived: the users whom it notified.
    pinged: tuple[int, ...] = ()

    @property
    def subject(self) -> int:
        return self.subjects[-1]
