"""The answer to a change of fleet: the panel with what happened, or why nothing did."""

from collections.abc import Iterator, Sequence

import discord
from discord import ButtonStyle

from bot.chat.controls import button
from bot.chat.post import Post
from bot.core.venues import Place
from bot.drawing.ships import ship_name
from bot.drawing.text import lines, quoted
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.words import link, name
from bot.features.placing.messages.editor import editor
from bot.features.placing.messages.faults import why_misplaced
from bot.features.placing.messages.panel import Action, fleet_panel
from bot.features.placing.model import Panel, Placed
from bot.features.placing.refusals import StaleDraft, WouldLoseShips
from bot.game.notation.fleets import LONGEST_FLEET
from bot.game.notation.names import WORDS
from bot.game.orders import Order
from bot.game.refusals import Refusal
from bot.game.ships import Fleet
from bot.language import Language, phrase

FILES_NOT_READ = phrase("I don't read files or pictures. Type your ships, like `Carrier A1-A5`.")
ONLY_FLEETS = phrase(
    "I read only fleets here, like `Carrier A1-A5`. `/help` shows how to play, "
    "and `/games` lists your games."
)
_FENCE = "```"
# Kept apart, backticks cannot close the block that holds them.
_LONE_BACKTICK = "`\u200b"


def answer(placed: Placed, place: Place, say: Language) -> Post:
    panel, post = placed.panel, fleet_panel(placed.panel, place, say)
    match placed.refusal:
        case StaleDraft():
            changed = say("Your fleet has changed since that message. Here it is now.")
            return post.under(changed)._replace(is_aside=True)
        case WouldLoseShips():
            return _shuffle_question(panel, say)
        case Refusal() as refusal:
            return _with_typed(_misplaced(refusal, panel, say), placed, say)
    remarks = lines(*_remarks(placed, say))
    return post.under(remarks) if remarks else post


def typed_in(refusal: discord.Message) -> str:
    """What `_with_typed` put there."""
    quoted_text = (refusal.embeds[0].description or "") if refusal.embeds else ""
    text = quoted_text.removeprefix(f"{_FENCE}\n").removesuffix(f"\n{_FENCE}")
    return text.replace(_LONE_BACKTICK, "`")


def moved(placed: Placed, slot: int, say: Language) -> Post:
    """The editor again, after a ship was put somewhere or turned."""
    no_room = [say("There's no room for that, so the ship stayed put.")] if placed.refusal else []
    remarks, post = lines(*no_room, *_remarks(placed, say)), editor(placed.panel, slot, NO_ROW, say)
    return post.under(remarks) if remarks else post


def reading_remarks(orders: Sequence[Order], fleet: Fleet, say: Language) -> Iterator[str]:
    """Whatever may surprise about how the orders that made this fleet were read."""
    for order in orders:
        for ship in fleet:
            is_its = order.spots and order.spots[0].square in ship.squares
            if is_its and not WORDS.get(ship.kind.hull, "").startswith(order.alias):
                yield say(
                    "I took “{word}” to mean the {ship}, at {ends}.",
                    word=quoted(order.alias),
                    ship=ship_name(ship.kind, say),
                    ends=ship.ends,
                )
    if any(order.transposed for order in orders):
        yield say(
            "Your drawing numbers its rows, but letters are rows here. "
            "Each ship is on the squares that your labels name, so the picture looks flipped."
        )


def _remarks(placed: Placed, say: Language) -> Iterator[str]:
    yield from reading_remarks(placed.orders, placed.panel.draft.fleet, say)
    if placed.had_to_turn and not placed.refusal:
        yield say("The ship didn't fit that way from there, so I turned it.")
    for ship in placed.made_way:
        moved = {"ship": ship_name(ship.kind, say), "ends": ship.ends}
        yield say("The {ship} moved to {ends} to make room.", 0, **moved)
    if placed.took_ready_back:
        yield say("Tap **Ready** again when you're done.")


def _shuffle_question(panel: Panel, say: Language) -> Post:
    numbers = (panel.match.id, panel.draft.revision, True, True)
    buttons = [
        button(say("Shuffle all"), Action.SHUFFLE, *numbers, style=ButtonStyle.danger),
        button(say("Keep my fleet"), Action.PLACE, panel.match.id),
    ]
    question = say("Shuffle all your ships? The ones that you placed will move too.")
    return Post(question, [buttons], is_panel=True)


def _with_typed(refusal: Post, placed: Placed, say: Language) -> Post:
    """The refusal holds their text, so that the form can be opened on it again at any time."""
    if not (typed := placed.typed.strip()[:LONGEST_FLEET]):
        return refusal
    mend = button(
        say("Fix what I typed"), Action.RETYPE, placed.panel.match.id, style=ButtonStyle.primary
    )
    block = lines(_FENCE, typed.replace("`", _LONE_BACKTICK), _FENCE)
    return refusal._replace(
        rows=[[mend, *refusal.rows[0]]], embeds=[discord.Embed(description=block)]
    )


def _misplaced(cause: Refusal, panel: Panel, say: Language) -> Post:
    content = lines(
        why_misplaced(cause, panel.match.rules, say),
        say(
            "None of that was applied. Your fleet against {rival} in [this game]({link}) "
            "is unchanged.",
            rival=name(panel.rival, say),
            link=link(panel.match),
        ),
        say("You're still ready.")
        if panel.owner.ready
        else say("To shuffle or get ready, tap **Show my fleet**."),
    )
    show = button(say("Show my fleet"), Action.PLACE, panel.match.id)
    return Post(content, [[show]], is_aside=True)
