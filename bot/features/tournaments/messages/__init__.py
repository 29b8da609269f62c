"""Tournaments as players see them."""

from enum import StrEnum


class Action(StrEnum):
    JOIN = "tournament-join"
    LEAVE = "tournament-leave"
    START = "tournament-start"
    CANCEL = "tournament-cancel"
