"""Scores against par: on a channel's card, in the week's table and in /stats."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.controls import button
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Button, Post
from bot.core.actor import Actor
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.drawing.text import lines, place_mark, small
from bot.features.daily.messages import Action
from bot.features.daily.model import Attempt, DailyOcean, WeekRank
from bot.features.daily.service import hunts, sharing
from bot.features.duel.messages.words import name
from bot.features.duel.model import Player
from bot.language import Language, phrase, plural

SHOTS = plural("{count} shot", "{count} shots")
_LONGEST_CARD = 1_800
_PLACES_SHOWN = 10


def heading(ocean: DailyOcean, say: Language) -> str:
    return say("Daily ocean, {day}", day=say.day(ocean.day))


def play_button(say: Language) -> Button:
    return button(say("Play"), Action.TODAY, style=ButtonStyle.primary)


def score(attempt: Attempt, streak: int, say: Language) -> str:
    """It names no square, and does not even tell the order of hits and misses."""
    told, par = say(SHOTS, attempt.shots), attempt.ocean.par
    told = told if par is None else _against_par(told, attempt.shots - par, say)
    run = say(plural("🔥 {count} day in a row", "🔥 {count} days in a row"), streak)
    return f"{told} · {run}" if streak > 1 else told


def card(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if (shared := sharing.shared_on(tx, owed.owner.id)) is None:
        return None
    say, places, rows = audience.say, dict[int, int](), list[str]()
    for row, (player, attempt, streak) in enumerate(shared.lines, start=1):
        mark = "▫️" if attempt.late else place_mark(places.setdefault(attempt.shots, row))
        rows.append(f"{mark} {name(player, say)} · {score(attempt, streak, say)}")
    while len(lines(*rows)) > _LONGEST_CARD:
        rows.pop()
    more = shared.more + len(shared.lines) - len(rows)
    content = lines(
        f"⚓ **{heading(shared.ocean, say)}**",
        *rows,
        say("And {count} more.", more) if more else None,
        small(say("One hidden fleet a day, the same for everyone here. Fewest shots wins.")),
    )
    return Post(content, [[play_button(say)]])


def week_table(ranks: Sequence[WeekRank], say: Language, viewer_id: int | None = None) -> str:
    played = plural("{count} hunt", "{count} hunts")
    rows = [
        f"{place_mark(place)} {name(player, say)} · {_against_par(say(played, count), over, say)}"
        for row, (place, player, count, over) in enumerate(ranks)
        if row < _PLACES_SHOWN or player.id == viewer_id
    ]
    how = say("From Monday. Most hunts comes first, and then the best total against par.")
    return lines(
        say("**The week against par**"), *rows or [say("Nobody is on it yet.")], small(how)
    )


def career_lines(tx: Transaction, actor: Actor, player: Player, say: Language) -> list[str]:
    count, over_par = hunts.record(tx, actor, player)
    if over_par is None:
        return [say("Daily fleets sunk: {count}", count)] if count else []
    sunk = phrase("Daily fleets sunk: {count} ({over} against par, on average)")
    return [say(sunk, count, over=f"{round(over_par):+d}" if round(over_par) else "±0")]


def _against_par(what: str, over: int, say: Language) -> str:
    if over > 0:
        return say("{shots}, {count} over par", over, shots=what)
    if over < 0:
        return say("{shots}, {count} under par", -over, shots=what)
    return say("{shots}, level with par", shots=what)
