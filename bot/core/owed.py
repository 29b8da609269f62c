"""What is owed, and to where. The values of these enums are stored."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Via(StrEnum):
    POST = "post"
    # Edits queue apart from posts, since Discord allows and limits them apart.
    EDIT = "edit"
    DM = "dm"
    THREAD = "thread"
    JOB = "job"


class Destination(NamedTuple):
    """Each has its own queue, served in order, and never waits for another."""

    via: Via
    # A channel, a user, or for a job, its owner.
    address: int


class Owed(NamedTuple):
    """A message or job. It is committed with its cause, and deleted once it is done."""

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
