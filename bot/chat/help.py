"""Each feature's lines in /help."""

from enum import Enum, auto
from typing import NamedTuple

from bot.core.hooks import Hook


class Section(Enum):
    FIRST = auto()
    PLAYING = auto()
    AFTERWARDS = auto()
    MORE = auto()


class HelpLine(NamedTuple):
    section: Section
    text: str


HELP: Hook[HelpLine] = Hook()
