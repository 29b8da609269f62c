"""Rules in plain words."""

from collections import Counter
from collections.abc import Iterable

from bot.game.match import Level, Pace
from bot.game.rules import RULE_SETS, Naming, Repeats, Rules, Shots
from bot.game.ships import ShipKind

SUMMARIES = {
    "classic": "five ships, one shot a turn",
    "no-touching": "ships may not touch",
    "keep-firing": "fire again after a hit",
    "name-hits": "every hit names the ship",
    "salvo": "one shot for each of your ships afloat",
    "salvo-count": "salvo, told only how many hit",
    "polish": "ten ships, no touching, fire again",
    "printable": "eight ships, no touching, fire again",
}
TURN_TIMES = {Pace.LIVE: "5 minutes", Pace.RELAXED: "24 hours", Pace.SLOW: "3 days"}
LEVELS = {
    Level.EASY: "it mostly guesses",
    Level.NORMAL: "it hunts, and finishes what it hits",
    Level.HARD: "it plays the odds, and learns where you hid in past games against it",
}

_SHOTS = {
    Shots.ONE: "One shot a turn.",
    Shots.SALVO: "Fire one shot for each of your own ships afloat, all at once.",
    Shots.SALVO_COUNT: (
        "Fire one shot for each of your own ships afloat, all at once. "
        "You are told how many hit, but not which."
    ),
}
_NAMING = {
    Naming.WHEN_SUNK: "A ship is named when it sinks.",
    Naming.EVERY_HIT: "A ship is named on every hit.",
    Naming.NEVER: "You are told when a ship sinks, but not which.",
}
_REPEATS = {
    Repeats.MISS: "Firing at a square twice counts as a miss.",
    Repeats.FORGIVE: "Fire at a square twice and you get to pick again.",
}
_PRESETS = {rules: name for name, rules in RULE_SETS.items()}


def title(rules: Rules) -> str:
    return f"{_PRESETS.get(rules, 'house').capitalize()} rules"


def ship_label(kind: ShipKind) -> str:
    return kind.name if kind.name[0].isdigit() else f"{kind.name}\N{NO-BREAK SPACE}({kind.length})"


def ship_list(kinds: Iterable[ShipKind], *, sizes_only: bool = False) -> str:
    labels = Counter(
        f"{kind.length}-square ship" if sizes_only else ship_label(kind) for kind in kinds
    )
    return ", ".join(
        label if count == 1 else f"{count} × {label}" for label, count in labels.items()
    )


def sentences(rules: Rules) -> list[str]:
    return [
        "Ships may touch." if rules.touching else "Ships may not touch, even at a corner.",
        _SHOTS[rules.shots] + (" Hit, and you fire again." if rules.fire_again else ""),
        _NAMING[rules.naming],
        _REPEATS[rules.repeats],
    ]


def spelled_out(rules: Rules) -> str:
    points = [f"Fleet: {ship_list(rules.ships)}.", *sentences(rules)]
    return "\n".join([f"**{title(rules)}**", *(f"- {point}" for point in points)])
