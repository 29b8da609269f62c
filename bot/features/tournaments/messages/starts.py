"""Showing each reading of a start in full, as a suggestion or as a button."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import discord
from discord.app_commands import Choice

from bot.chat.controls import MOST_CHOICES, button, named_by, number_of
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
    options = (*map(number_of, (setup.format, rules, setup.pace)), setup.minutes)
    buttons = [
        button(in_full(start, say), Action.CREATE, int(start.moment), *options)
        for start in starts[:_MOST_BUTTONS]
    ]
    asked = say("When should it start? Tap the time that you mean, and I'll post the tournament.")
    hint = say(
        "If it isn't here, use `/tournament create` again. This server's time zone is {zone}.",
        zone=shown(zone.key),
    )
    rows = in_rows(buttons, 1 if len(buttons) <= 5 else 2)
    # A custom id holds only numbers, so the name waits in a footer, which formats nothing.
    named = [discord.Embed().set_footer(text=setup.name)] if setup.name else []
    return Post(lines(asked, small(hint)), rows, embeds=named)


def setup_from(asked: discord.Message, format_: int, rules: int, pace: int, minutes: int) -> Setup:
    """The options that a button of the question holds."""
    name = asked.embeds[0].footer.text if asked.embeds else None
    rule_set = RULE_SETS[named_by(rules, RULE_SETS)]
    return Setup(named_by(format_, Format), rule_set, named_by(pace, Pace), minutes, name or "")


def in_full(start: Start, say: Language) -> str:
    """The offset tells apart the two hours of a night when the clocks go back."""
    at = start.at
    minutes = (at.utcoffset() or timedelta()) // timedelta(minutes=1)
    hours, rest = divmod(abs(minutes), 60)
    offset = f"UTC{'-' if minutes < 0 else '+'}{hours}" + (f":{rest}" if rest else "")
    city = city_of(at.tzinfo.key, say) if isinstance(at.tzinfo, ZoneInfo) else None
    return f"{full_date(at, say)}, {at:%H:%M} {offset}" + (f" ({city})" if city else "")
