"""Decks and cards as players see them."""

from enum import StrEnum


class Action(StrEnum):
    CARD = "card"
    PICK_CARDS = "pick-cards"
    SAVE_DECK = "save-deck"
    MEND_DECK = "mend-deck"
    EDIT_DECK = "edit-deck"
    READ_DECK = "read-deck"
    DECK_PAGE = "deck-page"
    REMOVE_DECK = "remove-deck"
    STOP_DECK = "stop-deck"
    STOP_LEFTOVER = "stop-leftover"
