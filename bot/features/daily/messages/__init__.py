"""The daily ocean as players see it."""

from enum import StrEnum


class Action(StrEnum):
    TODAY = "daily"
    ROW = "daily-row"
    SHOOT = "daily-shoot"
    SHARE = "daily-share"
    WEEK = "daily-week"
    POST_HERE = "daily-post-here"
