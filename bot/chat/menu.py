"""Among friends, someone may have buttons but no commands. The menu stands in for those."""

from collections.abc import Callable

from bot.chat.controls import button
from bot.chat.post import Button, Post
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.venues import Place
from bot.drawing.text import lines, small
from bot.language import Language

MENU = "menu"
MENU_BUTTONS: Hook[Callable[[Actor, Language], Button]] = Hook()


def menu_button(place: Place, say: Language) -> list[Button]:
    """None elsewhere."""
    return [button(say("Menu"), MENU)] if place is Place.FRIENDS else []


def with_word_on_commands(post: Post, place: Place, say: Language) -> Post:
    """For a message that may tell its reader to use one."""
    if place is not Place.FRIENDS or "`/" not in post.content:
        return post
    note = say("Commands work here only for someone who has added the app. Buttons work for all.")
    return post._replace(content=lines(post.content, small(note)))
