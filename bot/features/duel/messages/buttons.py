"""A match's controls."""

from enum import StrEnum

from discord import ButtonStyle

from bot.chat.controls import button, confirm_button
from bot.chat.post import Button
from bot.features.duel.model import Match
from bot.language import Language


class Action(StrEnum):
    AIM = "aim"
    ROW = "row"
    SHOOT = "shoot"
    VOLLEY = "volley"
    FIRE_VOLLEY = "fire-volley"
    MY_OCEAN = "my-ocean"
    ASK_RESIGN = "ask-resign"
    RESIGN = "resign"
    OFFER_TRUCE = "offer-truce"
    AGREE = "agree"
    CLAIM = "claim"
    WAIT = "wait"


def aim_button(match: Match, say: Language) -> Button:
    return button(say("Aim"), Action.AIM, match.id, style=ButtonStyle.primary)


def claim_buttons(match: Match, say: Language) -> list[Button]:
    return [
        confirm_button(say("Claim the win"), Action.CLAIM, match.id),
        button(say("Keep waiting"), Action.WAIT, match.id),
    ]


def resign_button(match: Match, say: Language) -> Button:
    label = say("Resign") if match.can_be_lost else say("Call it off")
    return button(label, Action.ASK_RESIGN, match.id)
