"""Cards as they appear in a game. Each is an embed, so its text is apart from the game's own."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.chat.controls import button, custom_id, parse_custom_id
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Button, Extra, Menu, Post, in_rows, with_extras
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.drawing.text import one_line, quoted
from bot.features.cards import store
from bot.features.cards.messages import Action
from bot.features.cards.model import PICKS, Draw, Fate, Pile
from bot.features.cards.party import text_of
from bot.features.duel.messages.words import mention, name, plain_name, turn_pings
from bot.features.duel.model import Match, Player, Scene
from bot.game.view import other
from bot.language import Language, phrase

# Stands for the winner's picks, in place of the moves that drew some cards.
PICKED = range(1)
# One volley can draw this many, and a message holds no more embeds.
_MOST_SHOWN = 10
_COLOURS = {Pile.SMALL: discord.Colour.teal(), Pile.BIG: discord.Colour.gold()}
_TITLES = {Pile.SMALL: phrase("Small card"), Pile.BIG: phrase("Big card")}
_FATES = {
    Fate.KEPT: phrase("Set aside for the end."),
    Fate.DONE: phrase("Done!"),
    Fate.PASSED: phrase("Passed."),
}


def terms(tx: Transaction, match: Match, audience: Audience) -> str | None:
    say, label = audience.say, store.label_in(tx, match.id)
    if label is None:
        gone = say("That deck is no longer here, so this one has no cards.")
        return gone if store.label_in(tx, match.rematch_of) else None
    if not label.adult:
        sentence = phrase(
            "Each sinking draws a forfeit card from the deck **{deck}**. "
            "Anyone may pass on any card."
        )
    elif _adults_only(audience, match):
        sentence = phrase(
            "Each sinking draws a forfeit card from the adult deck **{deck}**. "
            "Anyone may pass on any card."
        )
    else:
        sentence = phrase(
            "Each sinking draws a forfeit card from the adult deck. Anyone may pass on any card."
        )
    return say(sentence, deck=quoted(label.name))


def read_button(tx: Transaction, match: Match, say: Language) -> list[Button]:
    read = button(say("Read the deck"), Action.READ_DECK, match.id, 0)
    return [read] if store.label_in(tx, match.id) else []


def drawn(tx: Transaction, scene: Scene, moves: range, audience: Audience) -> Extra | None:
    if not any(answer.sunk for answer in scene.view.answers[moves.start - 1 : moves.stop - 1]):
        return None
    draws, say = _visible(tx, scene.match, audience), audience.say
    if not draws and any(each.move in moves for each in store.draws(tx, scene.match.id)):
        return Extra(
            [say("🃏 That drew an adult card. I show those only where age is restricted.")]
        )
    return cards(scene.match, draws, moves, say)


def cards(match: Match, draws: Sequence[Draw], moves: range, say: Language) -> Extra:
    """Those that some moves drew, or those that the winner picked."""
    shown = [d for d in draws if (d.picked if moves == PICKED else d.move in moves)][-_MOST_SHOWN:]
    tags = [f" {n}" if len(shown) > 1 else "" for n in range(1, len(shown) + 1)]
    buttons = [
        button(
            label + tag, Action.CARD, match.id, moves[0], d.number, passed, moves[-1], style=style
        )
        for d, tag in zip(shown, tags, strict=True)
        if d.fate is Fate.WAITING and d.picked == (moves == PICKED)
        for label, passed, style in (
            (say("Done"), False, ButtonStyle.success),
            (say("Pass"), True, ButtonStyle.secondary),
        )
    ]
    embeds = [_embed(match, each, tag, say) for each, tag in zip(shown, tags, strict=True)]
    return Extra(rows=in_rows(buttons, 4 if len(buttons) <= 16 else 5), embeds=embeds)


def with_fresh_cards(message: discord.Message, fresh: Extra) -> Post:
    """A message as it stands after Done or Pass. Only its cards change."""
    post = Post.of(message)
    rows = [row for row in post.rows if parse_custom_id(row[0].custom_id)[0] != Action.CARD]
    others = [embed for embed in post.embeds if embed.colour not in _COLOURS.values()]
    return with_extras(Post(post.content, rows, embeds=others), [fresh])


def pick_menu(tx: Transaction, scene: Scene, audience: Audience) -> Extra | None:
    match, say, draws = scene.match, audience.say, _visible(tx, scene.match, audience)
    offer = {each.number: one_line(text_of(each.card, say)) for each in draws if each.set_aside}
    if match.winner is None or not offer or any(each.picked for each in draws):
        return None
    winner, loser = (name(player, say) for player in _winner_and_loser(match))
    prompt = say("🃏 {winner}, pick up to two big cards for {loser}.", winner=winner, loser=loser)
    id_, most = custom_id(Action.PICK_CARDS, match.id), min(PICKS, len(offer))
    return Extra([prompt], rows=[[Menu(id_, say("Winner: pick big cards"), offer, most=most)]])


def picks(tx: Transaction, scene: Scene, _: Owed, audience: Audience) -> Post | None:
    match, say = scene.match, audience.say
    if not (draws := _visible(tx, match, audience)):
        return None
    winner, loser = _winner_and_loser(match)
    content = say(
        "🃏 {loser}, {winner} has chosen for you.",
        loser=mention(loser, say),
        winner=name(winner, say),
    )
    return with_extras(Post(content, pings=turn_pings(loser)), [cards(match, draws, PICKED, say)])


def _visible(tx: Transaction, match: Match, audience: Audience) -> list[Draw]:
    label = store.label_in(tx, match.id)
    allowed = label and (not label.adult or _adults_only(audience, match))
    return store.draws(tx, match.id) if allowed else []


def _adults_only(audience: Audience, match: Match) -> bool:
    # An archived thread is not in the cache, but its parent tells whether it is age-restricted.
    parent = match.challenge_channel_id if audience.channel_id == match.channel_id else None
    return any(audience.is_age_restricted(id_) for id_ in (audience.channel_id, parent) if id_)


def _embed(match: Match, draw: Draw, tag: str, say: Language) -> discord.Embed:
    pile = draw.card.pile
    embed = discord.Embed(
        title=say(_TITLES[pile]) + tag,
        description=quoted(text_of(draw.card, say)),
        colour=_COLOURS[pile],
    )
    if draw.fate in _FATES:
        footer = say(_FATES[draw.fate])
    elif draw.picked:
        footer = say("Picked by the winner. Anyone may pass.")
    elif pile is Pile.SMALL:
        drawer = plain_name(match.players[draw.side], say)
        footer = say("{name} drew it. Play it now, or pass.", name=drawer)
    else:
        footer = say(
            "Set aside: the winner may pick it for the loser. Done keeps it, Pass drops it."
        )
    return embed.set_footer(text=footer)


def _winner_and_loser(match: Match) -> tuple[Player, Player]:
    assert match.winner is not None
    return match.players[match.winner], match.players[other(match.winner)]
