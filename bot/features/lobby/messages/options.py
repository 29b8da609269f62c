"""The options of /challenge, and the offer that they make."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.chat.options import Option, choices
from bot.chat.permissions import can_see_channel, threads_allowed
from bot.chat.requests import is_me, place_of
from bot.computer.levels import Level
from bot.core.hooks import Hook
from bot.core.refusals import Refused
from bot.core.venues import Place
from bot.drawing.rules import SUMMARIES
from bot.features.duel.messages.words import as_player
from bot.features.duel.model import ANYONE, THE_COMPUTER, Pace, Player, Terms
from bot.features.lobby import refusals
from bot.features.lobby.service import Offer
from bot.features.lobby.store import Defaults
from bot.game.rules import RULE_SETS, Naming, Repeats, Shots
from bot.language import phrase

# More options. The lobby's ON_OFFER hook is given their values.
OPTIONS: Hook[Option] = Hook()

PACE_CHOICES = choices(
    {
        Pace.BLITZ: phrase("1 minute a turn"),
        Pace.LIVE: phrase("5 minutes a turn"),
        Pace.RELAXED: phrase("24 hours a turn"),
        Pace.SLOW: phrase("3 days a turn"),
    }
)
_LEVELS = {
    Level.EASY: phrase("it mostly guesses"),
    Level.NORMAL: phrase("it hunts, and finishes what it hits"),
    Level.HARD: phrase("it plays the odds, and learns where you hid in past games against it"),
}
_FLEETS = {
    "classic": phrase("5 ships"),
    "polish": phrase("10 ships"),
    "printable": phrase("8 ships"),
    "printable-large": phrase("9 ships"),
    "quick": phrase("3 ships, on a 7 by 7 ocean"),
}
_NAMING = {
    Naming.WHEN_SUNK: phrase("a ship is named when it sinks"),
    Naming.EVERY_HIT: phrase("a ship is named on every hit"),
    Naming.NEVER: phrase("ships are never named"),
}
_SHOTS = {
    Shots.ONE: phrase("one shot a turn"),
    Shots.SALVO: SUMMARIES["salvo"],
    Shots.SALVO_COUNT: SUMMARIES["salvo-count"],
}
_REPEATS = {Repeats.MISS: phrase("it counts as a miss"), Repeats.FORGIVE: phrase("pick again")}
_TERMS = (
    Option(
        "opponent",
        phrase("A friend, or me for the computer. Leave it empty and anyone may accept"),
        discord.User,
    ),
    Option(
        "rules",
        phrase("The way to play. The server's default, or classic, unless you choose"),
        str,
        choices(SUMMARIES),
    ),
    Option(
        "pace",
        phrase("The time for each turn. The server's default, or 24 hours, unless you choose"),
        str,
        PACE_CHOICES,
    ),
    Option(
        "thread",
        phrase("Play in a thread of its own? The server's default unless you choose"),
        bool,
    ),
    Option("level", phrase("Play the computer, at this level"), str, choices(_LEVELS)),
)
_HOUSE_RULES = (
    Option("fleet", phrase("House rule: which ships"), str, choices(_FLEETS)),
    Option("touching", phrase("House rule: may ships touch?"), bool),
    Option("fire_again", phrase("House rule: fire again after a hit?"), bool),
    Option("naming", phrase("House rule: when is a ship named?"), str, choices(_NAMING)),
    Option("shots", phrase("House rule: how many shots a turn?"), str, choices(_SHOTS)),
    Option(
        "repeats", phrase("House rule: what if a square is fired at twice?"), str, choices(_REPEATS)
    ),
)


def challenge_options(added: Sequence[Option]) -> list[Option]:
    return [*_TERMS, *added, *_HOUSE_RULES]


def read_offer(interaction: discord.Interaction, chosen: dict[str, Any], usual: Defaults) -> Offer:
    opponent, level = _opponent(interaction, chosen["opponent"], chosen["level"])
    rules = RULE_SETS[chosen["rules"] or usual.rules].with_house_rules(
        fleet=chosen["fleet"],
        touching=chosen["touching"],
        fire_again=chosen["fire_again"],
        naming=chosen["naming"] and Naming(chosen["naming"]),
        shots=chosen["shots"] and Shots(chosen["shots"]),
        repeats=chosen["repeats"] and Repeats(chosen["repeats"]),
    )
    thread = chosen["thread"]
    if thread is None:
        thread = usual.threads and threads_allowed(interaction)
    if chosen["pace"] and place_of(interaction) is Place.FRIENDS:
        raise Refused(refusals.NO_CLOCK)
    terms = Terms(rules, Pace(chosen["pace"] or usual.pace), thread, level)
    return Offer(opponent, terms, chosen)


def _opponent(
    interaction: discord.Interaction, user: discord.User | None, level: str | None
) -> tuple[Player, Level | None]:
    place = place_of(interaction)
    if is_me(interaction, user.id) if user else (level or place is Place.BOT_DM):
        return THE_COMPUTER, Level(level or Level.NORMAL)
    if user and user.bot:
        raise Refused(refusals.BOT_CHALLENGE)
    if level:
        raise Refused(refusals.LEVEL_WITH_FRIEND)
    if user and place is Place.SERVER and not can_see_channel(user):
        raise Refused(refusals.OPPONENT_NOT_HERE)
    return as_player(interaction, user) if user else ANYONE, None
