"""The settings panel."""

from enum import StrEnum

from bot.chat.controls import button
from bot.chat.post import Post
from bot.drawing.text import lines, small
from bot.features.settings.store import Preferences
from bot.language import Language

# In a button, for the setting that it does not change.
KEEP = -1


class Action(StrEnum):
    SETTINGS = "settings"


def settings_panel(chosen: Preferences, say: Language) -> Post:
    pings, plain = chosen
    content = lines(
        say("**Your settings**"),
        say("Turn pings are **on**.") if pings else say("Turn pings are **off**."),
        say("Your private boards are **plain text**.")
        if plain
        else say("Your private boards are **emoji**."),
        small(say("Plain text suits a screen reader.")),
    )
    switch_pings = say("Turn pings off") if pings else say("Turn pings on")
    switch_text = say("Use emoji") if plain else say("Use plain text")
    buttons = [
        button(switch_pings, Action.SETTINGS, not pings, KEEP),
        button(switch_text, Action.SETTINGS, KEEP, not plain),
    ]
    return Post(content, [buttons])
