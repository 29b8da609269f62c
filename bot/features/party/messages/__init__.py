"""A party's posts and controls."""

from enum import StrEnum


class Action(StrEnum):
    JOIN = "party-join"
    LEAVE = "party-leave"
    ADD_COMPUTER = "party-computer"
    START = "party-start"
    AIM = "party-aim"
    PICK = "party-pick"
    AGAIN = "party-again"
    END = "party-end"
