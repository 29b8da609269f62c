"""Records as players see them."""

from enum import StrEnum


class Action(StrEnum):
    REPLAY = "replay"
    HISTORY = "history"
    LOOK_BACK = "look-back"
