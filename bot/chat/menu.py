"""Among friends, someone may have buttons but no commands. The menu stands in for those."""

from collections.abc import Callable

from bot.chat.controls import button
from bot.chat.post import Button
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.venues import Place
from bot.language import Language

MENU = "menu"
MENU_BUTTONS: Hook[Callable[[Actor, Language], Button]] = Hook()


def menu_button(place: Place, say: Language) -> list[Button]:
    """None elsewhere."""
    return [button(say("Menu"), MENU)] if place is Place.FRIENDS else []
