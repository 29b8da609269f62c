"""Showing each reading of a start in full, as a suggestion or as a button."""

from collections.abc import Iterable
from datetime import timedelta
from typing import TypeVar
from zlib import crc32
from zoneinfo import ZoneInfo

from discord.app_commands import Choice

from bot.chat.controls import MOST_CHOICES, button
from bot.chat.post import Post, in_rows
from bot.core.refusals import Refused
from bot.drawing.text import lines, small
from bot.features.duel.model import Pace
from bot.features.server.messages.zones import city_of, full_date
from bot.features.server.zones import shown
from bot.features.tournaments.messages import Action
from bot.features.tournaments.model import Format, Setup
from bot.features.tournaments.start_times import Start
from bot.features.tournaments.starts import read_start
from bot.game.rules import RULE_SETS
from bot.language import Language

Name = TypeVar("Name", bound=str)

_BEFORE_TYPING = ("in 15 minutes", "in 1 hour", "20:00")
_MOST_BUTTONS = 10


def suggestions(typed: str, now: float, zone: ZoneInfo, say: Language) -> list[Choice[str]]:
    """Text with no reading gets none. If it is sent anyway, the refusal says why."""
    try:
        texts = [typed] if typed.strip() else _BEFORE_TYPING
        starts = [start for text in texts for start in read_start(text, now, zone, say).starts]
    except Refused:
        return []
    return [
        Choice(name=in_full(start, say), value=f"<t:{int(start.moment)}:F>")
        for start in starts[:MOST_CHOICES]
    ]


def question(setup: Setup, starts: list[Start], zone: ZoneInfo, say: Language) -> Post:
    rules = next(name for name, each in RULE_SETS.items() if each == setup.rules)
    options = (*map(_number, (setup.format, rules, setup.pace)), setup.minutes)
    buttons = [
        button(in_full(start, say), Action.CREATE, int(start.moment), *options)
        for start in starts[:_MOST_BUTTONS]
    ]
    asked = say("When should it start? Tap the time that you mean, and I'll post the tournament.")
    hint = say(
        "If it isn't here, use `/tournament create` again. This server's time zone is {zone}.",
        zone=shown(zone.key),
    )
    return Post(lines(asked, small(hint)), in_rows(buttons, 1 if len(buttons) <= 5 else 2))


def setup_from(format_: int, rules: int, pace: int, minutes: int) -> Setup:
    """The options that a button of the question holds."""
    rule_set = RULE_SETS[_named(rules, RULE_SETS)]
    return Setup(_named(format_, Format), rule_set, _named(pace, Pace), minutes)


def in_full(start: Start, say: Language) -> str:
    """The offset tells apart the two hours of a night when the clocks go back."""
    at = start.at
    minutes = (at.utcoffset() or timedelta()) // timedelta(minutes=1)
    hours, rest = divmod(abs(minutes), 60)
    offset = f"UTC{'-' if minutes < 0 else '+'}{hours}" + (f":{rest}" if rest else "")
    city = city_of(at.tzinfo.key, say) if isinstance(at.tzinfo, ZoneInfo) else None
    return f"{full_date(at, say)}, {at:%H:%M} {offset}" + (f" ({city})" if city else "")


def _number(name: str) -> int:
    """Unlike its place in a list, this stays the same when a rule set is added."""
    return crc32(name.encode())


def _named(number: int, names: Iterable[Name]) -> Name:
    return next(name for name in names if _number(name) == number)
