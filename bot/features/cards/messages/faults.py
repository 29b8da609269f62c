"""A line for each mistake in a deck."""

from bot.chat.post import Post
from bot.drawing.text import lines, quoted
from bot.features.cards import reading
from bot.features.cards.model import Pile
from bot.features.cards.reading import DeckFault, DeckFlaw, FaultyDeck
from bot.language import Language, phrase

_FAULTS_SHOWN = 8
_HEADINGS_SHOWN = 6
_LONGEST_HEADING = 20
_LIMITS = {
    DeckFlaw.FILE_TOO_LARGE: reading.LARGEST_FILE // 1000,
    DeckFlaw.CARD_TOO_LONG: reading.LONGEST_CARD,
    DeckFlaw.TOO_MANY_EMOJI: reading.MOST_EMOJI,
    DeckFlaw.TOO_MANY_CARDS: reading.MOST_CARDS,
}
# Each follows the place of the mistake, if it has one.
_FLAWS = {
    DeckFlaw.FILE_TOO_LARGE: phrase("the file is over the limit of {limit} kB."),
    DeckFlaw.NOT_UTF8: phrase(
        "this is not UTF-8 text. In your spreadsheet, save it as “CSV UTF-8”."
    ),
    DeckFlaw.NO_HEADER: phrase(
        "the headings `pile` and `text` are missing. Start the file with `pile,text`."
    ),
    DeckFlaw.MISSING_HEADING: phrase(
        "the headings are {headings}, and `{column}` is missing. Start the file with `pile,text`."
    ),
    DeckFlaw.REPEATED_HEADING: phrase(
        "the heading `{column}` appears more than once. Keep only one."
    ),
    DeckFlaw.BROKEN_QUOTES: phrase(
        "a quotation mark is out of place. Put quotes around the whole text, "
        "and double those inside it."
    ),
    DeckFlaw.EXTRA_CELLS: phrase(
        "there are more cells than headings. If the text has a comma or semicolon, "
        "put quotes around it."
    ),
    DeckFlaw.NO_SUCH_PILE: phrase("the pile must be `small` or `big`."),
    DeckFlaw.NO_TEXT: phrase("the card has no text."),
    DeckFlaw.CARD_TOO_LONG: phrase("the card is over the limit of {limit} characters."),
    DeckFlaw.TOO_MANY_EMOJI: phrase("the card is over the limit of {limit} emoji."),
    DeckFlaw.TOO_MANY_EMOJI_PARTS: phrase(
        "the card has too many flags or joined emoji to fit beside a grid. Take one out."
    ),
    DeckFlaw.TOO_MANY_CARDS: phrase("the deck is over the limit of {limit} cards."),
    DeckFlaw.EMPTY_PILE: phrase("there are none, and a deck needs at least one."),
}
# By pile, and by whether the line is known.
_PLACES = {
    (None, True): phrase("Line {line}"),
    (Pile.SMALL, False): phrase("Small cards"),
    (Pile.BIG, False): phrase("Big cards"),
    (Pile.SMALL, True): phrase("Small cards, line {line}"),
    (Pile.BIG, True): phrase("Big cards, line {line}"),
}


def deck_faults(refusal: FaultyDeck, say: Language) -> Post:
    told = [_sentence(fault, say) for fault in refusal.faults[:_FAULTS_SHOWN]]
    if more := len(refusal.faults) - len(told):
        told.append(say("And {count} more.", more))
    return Post(lines(say("The deck was not saved."), *(f"- {each}" for each in told)))


def _sentence(fault: DeckFault, say: Language) -> str:
    shown = [f"“{quoted(each[:_LONGEST_HEADING])}”" for each in fault.headings[:_HEADINGS_SHOWN]]
    headings = say.all_of(shown + ["…"] * (len(fault.headings) > len(shown)))
    limit = _LIMITS.get(fault.flaw)
    cause = say(_FLAWS[fault.flaw], headings=headings, column=fault.column, limit=limit)
    if place := _PLACES.get((fault.pile, bool(fault.line))):
        return f"{say(place, line=fault.line)}: {cause}"
    return cause[0].upper() + cause[1:]
