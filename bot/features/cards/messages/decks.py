"""Adding, listing and showing decks."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import TextStyle
from discord.app_commands import Choice

from bot.chat.controls import (
    button,
    confirm_button,
    custom_id,
    form,
    page_buttons,
    question,
)
from bot.chat.post import Post, in_rows
from bot.drawing.text import lines, quoted, small
from bot.features.cards.messages import Action
from bot.features.cards.model import Deck, Pile
from bot.features.cards.party import text_of
from bot.features.cards.service.decks import LONGEST_NAME, PARTY_ID
from bot.features.cards.service.editing import LONGEST_BOX, Edition, box_of, edition_of, parts_of
from bot.features.cards.service.removal import Leftover
from bot.language import Language, phrase, plural

_CARDS_A_PAGE = 9
_PILES = {Pile.SMALL: phrase("Small"), Pile.BIG: phrase("Big")}


def deck_form(edition: Edition, typed: dict[str, str], say: Language) -> discord.ui.Modal:
    def box(field: str, style: TextStyle, longest: int) -> discord.ui.TextInput[Any]:
        return discord.ui.TextInput(
            custom_id=field,
            style=style,
            max_length=longest,
            default=typed.get(field),
            required=field == "name" or not edition.deck_id,
        )

    fields = {
        say("Name"): box("name", TextStyle.short, LONGEST_NAME),
        say("Small cards"): box(Pile.SMALL.value, TextStyle.paragraph, LONGEST_BOX),
        say("Big cards"): box(Pile.BIG.value, TextStyle.paragraph, LONGEST_BOX),
    }
    about = say("One card a line. Small cards are played at once. Big ones wait for the loser.")
    title = say("Edit the deck") if edition.deck_id else say("Add a deck")
    return form(title, custom_id(Action.SAVE_DECK, *edition), about, fields)


def filled_form(deck_id: int, deck: Deck, part: int, say: Language) -> discord.ui.Modal:
    """The deck that is built in opens as a new one, to be named."""
    cards = [it._replace(text=text_of(it, say)) for it in parts_of(deck)[part]]
    typed = {pile.value: box_of(cards, pile) for pile in Pile}
    if deck_id == PARTY_ID:
        return deck_form(Edition(False), typed, say)
    return deck_form(edition_of(deck_id, deck, part), typed | {"name": deck.label.name}, say)


def which_part(deck_id: int, deck: Deck, say: Language) -> Post:
    buttons = [
        button(say("Part {number}", number=part + 1), Action.EDIT_DECK, deck_id, part)
        for part in range(len(parts_of(deck)))
    ]
    told = say("{deck} is too long for one form. Pick a part to edit.", deck=_summary(deck, say))
    return Post(told, in_rows(buttons))


def deck_added(deck: Deck, say: Language) -> Post:
    return Post(say("Added {deck}. Play it with `/challenge cards`.", deck=_summary(deck, say)))


def deck_saved(deck: Deck, say: Language) -> Post:
    return Post(say("Saved {deck}. Games under way keep their own copy.", deck=_summary(deck, say)))


def deck_list(decks: Iterable[Deck], say: Language) -> Post:
    hint = say(
        "Play one with /challenge cards. Adult decks are listed only in age-restricted channels."
    )
    return Post(lines(say("**Decks**"), *(f"- {_summary(d, say)}" for d in decks), small(hint)))


def deck_page(action: Action, subject: int, deck: Deck, page: int, say: Language) -> Post:
    pages = -(-len(deck.cards) // _CARDS_A_PAGE)
    shown = deck.cards[page * _CARDS_A_PAGE :][:_CARDS_A_PAGE]
    cards = lines(
        *(f"**{say(_PILES[card.pile])}** · {quoted(text_of(card, say))}" for card in shown)
    )
    return Post(
        say(
            "{deck}. Page {page} of {pages}.", deck=_summary(deck, say), page=page + 1, pages=pages
        ),
        [page_buttons(say, action, subject, page, pages)],
        embeds=[discord.Embed(description=cards)],
    )


def remove_question(deck_id: int, deck: Deck, say: Language) -> Post:
    remove = confirm_button(say("Remove"), Action.REMOVE_DECK, deck_id)
    stop = confirm_button(say("Remove and stop"), Action.STOP_DECK, deck_id)
    text = say(
        "Remove {deck}? Games that are using it keep their own copy, unless you also stop it. "
        "Then they go on with no cards.",
        deck=_summary(deck, say),
    )
    return question(text, remove, stop, no=say("Cancel"))


def stop_question(leftover: Leftover, say: Language) -> Post:
    stop = confirm_button(say("Stop it"), Action.STOP_LEFTOVER, leftover.match_id)
    text = say(
        "The deck **{deck}** has been removed, but some games still have its cards. Stop it there?",
        deck=quoted(leftover.name),
    )
    return question(text, stop, no=say("Cancel"))


def deck_choices(decks: Iterable[Deck], typed: str) -> list[Choice[str]]:
    names = (deck.label.name for deck in decks if typed.strip().lower() in deck.label.name)
    return [Choice(name=name, value=name) for name in sorted(names, key=len)]


def _summary(deck: Deck, say: Language) -> str:
    little = sum(card.pile is Pile.SMALL for card in deck.cards)
    sizes = plural("{count} small card, {big} big", "{count} small cards, {big} big")
    facts = [say(sizes, little, big=len(deck.cards) - little), *[say("adult")] * deck.label.adult]
    return f"**{quoted(deck.label.name)}** ({', '.join(facts)})"
