"""Adding, listing and showing decks."""

from collections.abc import Iterable

import discord
from discord import ButtonStyle
from discord.app_commands import Choice

from bot.game.cards import Deck, Pile
from bot.game.notation import decks as limits
from bot.game.notation.decks import DeckFault, DeckFlaw
from bot.referee.limits import DECK_NAME_LENGTH
from bot.render.words import counted, lines, listed, quoted
from bot.ui.controls import Action, button, custom_id, form, page_buttons
from bot.ui.post import Control, Post

_CARDS_A_PAGE = 9
_FAULTS_SHOWN = 8
_HEADINGS_SHOWN = 6
_LONGEST_HEADING = 20
_FLAWS = {
    DeckFlaw.FILE_TOO_LARGE: f"the file is over the limit of {limits.LARGEST_FILE // 1000} kB.",
    DeckFlaw.NOT_UTF8: "this is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”.",
    DeckFlaw.NO_HEADER: "the headings `pile` and `text` are missing. "
    "Start the file with `pile,text`.",
    DeckFlaw.MISSING_HEADING: "the headings are {headings}, and `{column}` is missing. "
    "Start the file with `pile,text`.",
    DeckFlaw.REPEATED_HEADING: "the heading `{column}` appears more than once. Keep only one.",
    DeckFlaw.BROKEN_QUOTES: "a quotation mark is out of place. Put quotes around the whole text, "
    "and double those inside it.",
    DeckFlaw.EXTRA_CELLS: "there are more cells than headings. If the text has a comma or "
    "semicolon, put quotes around it.",
    DeckFlaw.NO_SUCH_PILE: "the pile must be `small` or `big`.",
    DeckFlaw.NO_TEXT: "the card has no text.",
    DeckFlaw.CARD_TOO_LONG: f"the card is over the limit of {limits.LONGEST_CARD} characters.",
    DeckFlaw.TOO_MANY_EMOJI: f"the card is over the limit of {limits.MOST_EMOJI} emoji.",
    DeckFlaw.TOO_MANY_EMOJI_PARTS: "the card has too many flags or joined emoji to fit beside a "
    "grid. Take one out.",
    DeckFlaw.TOO_MANY_CARDS: f"the deck is over the limit of {limits.MOST_CARDS} cards.",
    DeckFlaw.EMPTY_PILE: "there are none, and a deck needs at least one.",
}


def deck_faults(faults: list[DeckFault]) -> str:
    told = []
    for flaw, line, pile, headings, column in faults[:_FAULTS_SHOWN]:
        where = ", ".join([f"{pile} cards"] * bool(pile) + [f"line {line}"] * bool(line))
        cause = _FLAWS[flaw].format(headings=_quoted_headings(headings), column=column)
        sentence = f"{where}: {cause}" if where else cause
        told.append(f"- {sentence[0].upper()}{sentence[1:]}")
    more = f"- And {len(faults) - len(told)} more." if len(faults) > len(told) else None
    return lines("The deck was not added.", *told, more)


def _quoted_headings(headings: tuple[str, ...]) -> str:
    shown = [f"“{quoted(each[:_LONGEST_HEADING])}”" for each in headings[:_HEADINGS_SHOWN]]
    return listed(shown + ["…"] * (len(headings) > len(shown))) if shown else ""


def deck_form(adult: bool, typed: dict[str, str]) -> discord.ui.Modal:
    def box(field: str, style: discord.TextStyle, longest: int) -> Control:
        return discord.ui.TextInput(
            custom_id=field, style=style, max_length=longest, default=typed.get(field)
        )

    return form(
        "Add a deck",
        custom_id(Action.SAVE_DECK, adult),
        "One card a line. Small cards are played at once. Big ones wait for the loser.",
        Name=box("name", discord.TextStyle.short, DECK_NAME_LENGTH),
        Small_cards=box(Pile.SMALL.value, discord.TextStyle.paragraph, 4000),
        Big_cards=box(Pile.BIG.value, discord.TextStyle.paragraph, 4000),
    )


def deck_added(deck: Deck) -> Post:
    return Post(f"Added {_summary(deck)}. Play it with `/challenge cards`.")


def deck_list(decks: Iterable[Deck]) -> Post:
    hint = (
        "-# Play one with /challenge cards. Adult decks are listed only in age-restricted channels."
    )
    return Post(lines("**Decks**", *(f"- {_summary(deck)}" for deck in decks), hint))


def deck_page(deck_id: int, deck: Deck, page: int) -> Post:
    pages = -(-len(deck.cards) // _CARDS_A_PAGE)
    shown = deck.cards[page * _CARDS_A_PAGE :][:_CARDS_A_PAGE]
    cards = lines(*(f"**{card.pile.capitalize()}** · {quoted(card.text)}" for card in shown))
    return Post(
        f"{_summary(deck)}. Page {page + 1} of {pages}.",
        page_buttons(Action.DECK_PAGE, deck_id, page, pages),
        embeds=[discord.Embed(description=cards)],
    )


def remove_question(deck_id: int, deck: Deck) -> Post:
    confirm = button("Remove", Action.REMOVE_DECK, deck_id, style=ButtonStyle.danger)
    question = f"Remove {_summary(deck)}? Games that are using it keep their own copy."
    return Post(question, [confirm, button("Cancel", Action.DISMISS)])


def deck_choices(decks: Iterable[Deck], typed: str) -> list[Choice[str]]:
    names = (deck.label.name for deck in decks if typed.strip().lower() in deck.label.name)
    return [Choice(name=name, value=name) for name in sorted(names, key=len)]


def _summary(deck: Deck) -> str:
    small = sum(card.pile is Pile.SMALL for card in deck.cards)
    sizes = f"{counted(small, 'small card')}, {len(deck.cards) - small} big"
    return f"**{quoted(deck.label.name)}** ({sizes}{', adult' if deck.label.adult else ''})"
