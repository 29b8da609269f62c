"""The settings panel, and a server's language."""

from enum import StrEnum

from bot.chat.controls import button, number_of
from bot.chat.languages import AUTOMATIC, LANGUAGE_CHOICES, language_for
from bot.chat.options import Option
from bot.chat.post import Menu, Post
from bot.core import languages
from bot.core.actor import Actor
from bot.core.owed import Reader
from bot.core.transaction import Transaction
from bot.drawing.text import lines, small
from bot.features.settings import service
from bot.language import CODES, Language, language, phrase

# In a button, for the setting that it does not change.
KEEP = -1
SERVER_LANGUAGE = Option(
    "language", phrase("The language of public messages"), str, LANGUAGE_CHOICES
)


class Action(StrEnum):
    SETTINGS = "settings"
    LANGUAGE = "set-language"


def settings_panel(
    tx: Transaction, actor: Actor, changes: dict[str, bool], code: str | None
) -> Post:
    """It is drawn in the language that it may just have changed."""
    pings, plain = service.change(tx, actor, changes)
    if code:
        languages.choose(tx, Reader(actor.id), None if code == AUTOMATIC else code)
    say = language_for(tx, Reader(actor.id))
    content = lines(
        say("**Your settings**"),
        say("Turn pings are **on**.") if pings else say("Turn pings are **off**."),
        say("Your private boards are **plain text**.")
        if plain
        else say("Your private boards are **emoji**."),
        say("Your language is **{language}**.", language=say.own_name),
        small(say("Plain text suits a screen reader.")),
    )
    switch_pings = say("Turn pings off") if pings else say("Turn pings on")
    switch_text = say("Use emoji") if plain else say("Use plain text")
    buttons = [
        button(switch_pings, Action.SETTINGS, not pings, KEEP),
        button(switch_text, Action.SETTINGS, KEEP, not plain),
    ]
    labels = {number_of(code): language(code).own_name for code in CODES}
    labels[number_of(AUTOMATIC)] = say("Follow Discord's setting")
    return Post(content, [buttons, [Menu(Action.LANGUAGE, say("Change language"), labels)]])


def choose_for_server(tx: Transaction, guild_id: int, code: str) -> None:
    languages.choose(tx, Reader(guild_id=guild_id), None if code == AUTOMATIC else code)


def describe_for_server(tx: Transaction, guild_id: int, say: Language) -> str:
    theirs = language_for(tx, Reader(guild_id=guild_id)).own_name
    return say("The language of public messages is **{language}**.", language=theirs)
