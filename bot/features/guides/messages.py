"""Help and the rules."""

from collections.abc import Sequence

from bot.chat.help import HelpLine, Section
from bot.chat.post import Post
from bot.drawing.grids import LATEST, MARKS, WATER
from bot.drawing.rules import SUMMARIES, spelled_out
from bot.drawing.text import lines, small
from bot.game.rules import Rules
from bot.game.view import Mark
from bot.language import Language, phrase

_SECTIONS = {
    Section.PLAYING: phrase("**While you play**"),
    Section.AFTERWARDS: phrase("**Afterwards**"),
    Section.MORE: phrase("**More**"),
}
_KEY = (
    {
        WATER: phrase("not fired at"),
        MARKS[Mark.MISS]: phrase("miss"),
        MARKS[Mark.HIT]: phrase("hit"),
    },
    {LATEST[Mark.MISS]: phrase("latest miss"), LATEST[Mark.HIT]: phrase("latest hit")},
    {MARKS[Mark.WRECK]: phrase("wreck"), MARKS[Mark.RING]: phrase("no ship can be here")},
    {f"{MARKS[Mark.UNKNOWN]} {LATEST[Mark.UNKNOWN]}": phrase("result unknown")},
)


def help_post(commands: Sequence[HelpLine], say: Language) -> Post:
    steps = (
        say("`/challenge` a friend, or pick me to play the computer."),
        say("I draft a fleet for you. Change it or keep it, then tap **Ready**."),
        say("On your turn tap a row and a square, or type `/fire D5`. Sink every ship to win."),
    )
    key = (" · ".join(f"{mark} {say(meaning)}" for mark, meaning in row.items()) for row in _KEY)
    sections = (
        lines("", say(heading), *(say(each.text) for each in commands if each.section is section))
        for section, heading in _SECTIONS.items()
    )
    numbered = (f"{number}. {step}" for number, step in enumerate(steps, start=1))
    heading = f"## ⚓ {say('Battleship')}"
    return Post(lines(heading, *numbered, "", say("**The grid**"), *key, *sections))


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
