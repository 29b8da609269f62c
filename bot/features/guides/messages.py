"""Help and the rules."""

from collections.abc import Sequence
from enum import StrEnum

from bot.chat.controls import button
from bot.chat.help import HelpLine, Section
from bot.chat.post import Post, in_rows
from bot.drawing.grids import AIMED, LATEST, MARKS, WATER
from bot.drawing.rules import SUMMARIES, spelled_out
from bot.drawing.text import lines, small
from bot.game.rules import Rules
from bot.game.view import Mark
from bot.language import Language, phrase

# Pages are known by their place here, which lives on in old buttons.
_PAGES = {
    Section.FIRST: phrase("How to play"),
    Section.PLAYING: phrase("While you play"),
    Section.AFTERWARDS: phrase("Afterwards"),
    Section.MORE: phrase("More"),
}
_KEY = {
    WATER: phrase("not fired at"),
    f"{MARKS[Mark.MISS]} {LATEST[Mark.MISS]}": phrase("a miss, and the latest"),
    f"{MARKS[Mark.HIT]} {LATEST[Mark.HIT]}": phrase("a hit, and the latest"),
    MARKS[Mark.WRECK]: phrase("a sunk ship"),
    MARKS[Mark.RING]: phrase("no ship can be here"),
    f"{MARKS[Mark.UNKNOWN]} {LATEST[Mark.UNKNOWN]}": phrase("result unknown"),
    AIMED: phrase("picked or planned"),
}


class Action(StrEnum):
    HELP = "help"


def help_page(commands: Sequence[HelpLine], page: int, install: str | None, say: Language) -> Post:
    section, heading = list(_PAGES.items())[page]
    listed = [say(each.text) for each in commands if each.section is section]
    if install and section is Section.FIRST:
        listed.append(
            say("[Add me to your account]({link}) to play in any DM.", link=f"<{install}>")
        )
    others = [
        button(say(label), Action.HELP, n) for n, label in enumerate(_PAGES.values()) if n != page
    ]
    body = _basics(listed, say) if section is Section.FIRST else listed
    return Post(lines(f"### ⚓ {say(heading)}", *body), in_rows(others))


def _basics(more: list[str], say: Language) -> list[str]:
    steps = (
        say("`/challenge` a friend, or pick me to play the computer."),
        say("I draft a fleet for you. Change it or keep it, then tap **Ready**."),
        say("On your turn tap a row and a square, or type `/fire D5`. Sink every ship to win."),
    )
    numbered = [f"{number}. {step}" for number, step in enumerate(steps, start=1)]
    return [*numbered, *more, "", *(f"{mark} {say(meaning)}" for mark, meaning in _KEY.items())]


def rules_guide(rules: Rules, say: Language) -> Post:
    basics = say(
        "Each player hides a fleet on a {size} by {size} ocean. Ships lie straight along a row or "
        "down a column. Take turns firing at squares such as D5: row D, column 5. The first to "
        "sink the whole enemy fleet wins.",
        size=rules.size,
    )
    others = (f"`{name}` {say(summary)}" for name, summary in SUMMARIES.items())
    choose = say(
        "Pick one with /challenge rules, and change any part of it with the other options."
    )
    ways = lines(say("**Ways to play**"), *others, small(choose))
    return Post(lines(basics, "", spelled_out(rules, say), "", ways))
