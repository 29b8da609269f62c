"""Rules in plain words."""

from typing import TypedDict

from bot.drawing.ships import ship_list
from bot.drawing.text import lines
from bot.game.rules import RULE_SETS, Naming, Repeats, Rules, Shots
from bot.game.squares import ROW_LETTERS, SIZE
from bot.language import Language, phrase

SUMMARIES = {
    "classic": phrase("five ships, one shot a turn"),
    "no-touching": phrase("ships may not touch"),
    "keep-firing": phrase("fire again after a hit"),
    "name-hits": phrase("every hit names the ship"),
    "salvo": phrase("one shot for each of your ships afloat"),
    "salvo-count": phrase("salvo, told only how many hit"),
    "polish": phrase("ten ships, no touching, fire again"),
    "printable": phrase("eight ships, no touching, fire again"),
    "quick": phrase("three ships on a small ocean, fire again"),
}
_TITLES = {
    RULE_SETS["classic"]: phrase("Classic rules"),
    RULE_SETS["no-touching"]: phrase("No-touching rules"),
    RULE_SETS["keep-firing"]: phrase("Keep-firing rules"),
    RULE_SETS["name-hits"]: phrase("Name-hits rules"),
    RULE_SETS["salvo"]: phrase("Salvo rules"),
    RULE_SETS["salvo-count"]: phrase("Salvo-count rules"),
    RULE_SETS["polish"]: phrase("Polish rules"),
    RULE_SETS["printable"]: phrase("Printable rules"),
    RULE_SETS["quick"]: phrase("Quick rules"),
}
_SHOTS = {
    Shots.ONE: phrase("One shot a turn."),
    Shots.SALVO: phrase("Fire one shot for each of your own ships afloat, all at once."),
    Shots.SALVO_COUNT: phrase(
        "Fire one shot for each of your own ships afloat, all at once. "
        "You are told how many hit, but not which."
    ),
}
_NAMING = {
    Naming.WHEN_SUNK: phrase("A ship is named when it sinks."),
    Naming.EVERY_HIT: phrase("A ship is named on every hit."),
    Naming.NEVER: phrase("You are told when a ship sinks, but not which."),
}
_REPEATS = {
    Repeats.MISS: phrase("Firing at a square twice counts as a miss."),
    Repeats.FORGIVE: phrase("Fire at a square twice and you get to pick again."),
}


def title(rules: Rules, say: Language) -> str:
    return say(_TITLES[rules]) if rules in _TITLES else say("House rules")


class Extent(TypedDict):
    """The values for a sentence that says how far an ocean goes."""

    size: int
    last_row: str


def extent(size: int) -> Extent:
    return {"size": size, "last_row": ROW_LETTERS[size - 1]}


def touching_sentence(rules: Rules, say: Language) -> str:
    apart = say("Ships may not touch, even at a corner.")
    return say("Ships may touch.") if rules.touching else apart


def naming_sentence(rules: Rules, say: Language) -> str:
    return say(_NAMING[rules.naming])


def sentences(rules: Rules, say: Language) -> list[str]:
    again = say("One shot a turn. Hit, and you fire again.")
    ocean = say(
        "The ocean is {size} by {size}: rows A to {last_row}, columns 1 to {size}.",
        **extent(rules.size),
    )
    return [
        *([ocean] if rules.size != SIZE else []),
        touching_sentence(rules, say),
        again if rules.fire_again else say(_SHOTS[rules.shots]),
        naming_sentence(rules, say),
        say(_REPEATS[rules.repeats]),
    ]


def spelled_out(rules: Rules, say: Language) -> str:
    points = [say("Fleet: {ships}.", ships=ship_list(rules.ships, say)), *sentences(rules, say)]
    return lines(f"**{title(rules, say)}**", *(f"- {point}" for point in points))
