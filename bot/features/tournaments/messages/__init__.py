"""Tournaments as players see them."""

from enum import StrEnum


class Action(StrEnum):
    CREATE = "tournament-create"
    JOIN = "tournament-join"
    LEAVE = "tournament-leave"
    START = "tournament-start"
    CANCEL = "tournament-cancel"
    REMOVE = "tournament-remove"
