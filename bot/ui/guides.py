"""Help, the rules, and settings."""

from bot.game.rules import Rules
from bot.game.view import Mark
from bot.referee.preferences import Preferences
from bot.render.grids import LATEST, MARKS, WATER
from bot.render.rules import SUMMARIES, spelled_out
from bot.render.words import lines
from bot.ui.controls import Action, button
from bot.ui.post import Post

# In a settings button, for the setting that it does not change.
KEEP = -1
HELP = Post(
    f"""\
## ⚓ Battleship
1. `/challenge` a friend, or pick me to play the computer.
2. I draft a fleet for you. Change it or keep it, then tap **Ready**.
3. On your turn tap **Aim**, or type `/fire D5`. Sink every ship to win.

**The grid**
{WATER} not fired at · {MARKS[Mark.MISS]} miss · {MARKS[Mark.HIT]} hit
{LATEST[Mark.MISS]} latest miss · {LATEST[Mark.HIT]} latest hit
{MARKS[Mark.WRECK]} wreck · {MARKS[Mark.RING]} no ship can be here
{MARKS[Mark.UNKNOWN]} {LATEST[Mark.UNKNOWN]} result unknown

**While you play**
`/place` arrange or type your fleet
`/board` your grids, or a player's
`/games` all your games
`/resign` give up or call it off
`/rules` all the ways to play

**Afterwards**
`/review` good, or just lucky?
`/replay` watch it again
`/history` `/stats` `/leaderboard`

**More**
`/deck` forfeit cards
`/sheet` play on paper
`/settings` pings and plain text
`/privacy` your data"""
)

_BASICS = (
    "Each player hides a fleet on a 10 by 10 ocean. Ships lie straight along a row or down a "
    "column. Take turns firing at squares such as D5: row D, column 5. The first to sink the "
    "whole enemy fleet wins."
)


def rules_guide(rules: Rules) -> Post:
    others = (f"`{name}` {summary}" for name, summary in SUMMARIES.items())
    choose = "-# Pick one with /challenge rules, and change any part of it with the other options."
    return Post(lines(_BASICS, "", spelled_out(rules), "", "**Ways to play**", *others, choose))


def settings_panel(chosen: Preferences) -> Post:
    pings, plain = chosen
    content = lines(
        "**Your settings**",
        f"Turn pings are **{'on' if pings else 'off'}**.",
        f"Your private boards are **{'plain text' if plain else 'emoji'}**.",
        "-# Plain text suits a screen reader.",
    )
    controls = [
        button(f"Turn pings {'off' if pings else 'on'}", Action.SETTINGS, not pings, KEEP),
        button(f"Use {'emoji' if plain else 'plain text'}", Action.SETTINGS, KEEP, not plain),
    ]
    return Post(content, controls)
