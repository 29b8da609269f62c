"""How a match ended, both oceans, and the wrap-up with its picture."""

from collections.abc import Callable
from functools import partial

import discord

from bot.chat.controls import button
from bot.chat.delivery.kinds import Audience
from bot.chat.menu import menu_button
from bot.chat.post import Attachment, Extra, Post, with_extras
from bot.core.hooks import Hook
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.drawing import grids
from bot.drawing.pictures.oceans import Finish, Won, alt_text, still
from bot.drawing.text import lines, small
from bot.features.duel.messages import words
from bot.features.duel.messages.announcing import reader_of
from bot.features.duel.messages.buttons import Action
from bot.features.duel.model import Ending, Match, Scene
from bot.features.duel.store import matches
from bot.game.view import SIDES, Side, other
from bot.language import Language, plural

ENDING_EXTRAS: Hook[Callable[[Transaction, Scene, Audience], Extra | None]] = Hook()
WRAP_UP_EXTRAS: Hook[Callable[[Transaction, Scene, Audience], Extra | None]] = Hook()
# What else would follow if a moderator closed it.
CLOSING_NOTES: Hook[Callable[[Transaction, Match, Language], str | None]] = Hook()

_WON = {Ending.RESIGNED: Won.BY_RESIGNATION, Ending.TIMED_OUT: Won.ON_TIME}


def ending(tx: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post:
    match, say = scene.match, audience.say
    one, another = (words.mention(player, say) for player in match.players)
    told = lines(
        words.outcome(match, say), small(say("{one} vs {another}", one=one, another=another))
    )
    post = (
        revealed(scene, reader_of(scene, owed), say).under(told) if match.started_at else Post(told)
    )
    extras = (hook(tx, scene, audience) for hook in tx.hooks.each(ENDING_EXTRAS))
    post = with_extras(post._replace(pings=words.turn_pings(*match.players)), extras)
    return with_wrap_up_among_friends(tx, scene, post, audience)


def with_wrap_up_among_friends(
    tx: Transaction, scene: Scene, post: Post, audience: Audience
) -> Post:
    """There a second message might never arrive, so the ending has the wrap-up's buttons."""
    match, say = scene.match, audience.say
    if not (match.venue.among_friends and match.started_at):
        return post
    extras = (hook(tx, scene, audience) for hook in tx.hooks.each(WRAP_UP_EXTRAS))
    menu = Extra(buttons=menu_button(match.place, say))
    return with_extras(post, [Extra(tallies(scene, say)), *extras, menu])


def revealed(scene: Scene, reader: Side | None, say: Language) -> Post:
    """Both oceans with their ships. Each needs a string of its own."""
    match = scene.match
    alone = 0 if match.place is Place.BOT_DM else reader
    plain = alone is not None and match.players[alone].plain_text
    one, another = (
        lines(
            words.caption(match.players[side], say), grids.ocean(scene.view, side, say, plain=plain)
        )
        for side in SIDES
    )
    return Post(one, embeds=[discord.Embed(description=another)], is_panel=reader is not None)


def truce(_: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post | None:
    match, say = scene.match, audience.say
    if owed.to.via.is_edit:
        return Post(say("🤝 That offer to call the game off no longer stands."))
    if match.ending or match.truce_by is None:
        return None
    asked = match.players[other(match.truce_by)]
    offer = say(
        "🤝 {player}, {name} offers to call the game off with no result. "
        "Your next shot turns that down.",
        player=words.mention(asked, say),
        name=words.name(match.players[match.truce_by], say),
    )
    return Post(offer, [[button(say("Agree"), Action.AGREE, match.id)]], words.turn_pings(asked))


def wrap_up(tx: Transaction, scene: Scene, _: Owed, audience: Audience) -> Post:
    match, say = scene.match, audience.say
    finish = finish_of(scene, say)
    picture = Attachment(
        f"battleship-{match.number}.png", partial(still, finish, say), alt_text(finish, say)
    )
    content = lines(words.game_heading(match, say), *tallies(scene, say))
    extras = (hook(tx, scene, audience) for hook in tx.hooks.each(WRAP_UP_EXTRAS))
    return with_extras(Post(content, files=[picture]), extras)


def tallies(scene: Scene, say: Language) -> list[str]:
    return [_tally(scene, side, say) for side in SIDES]


def _tally(scene: Scene, side: Side, say: Language) -> str:
    shots, hits = scene.view.tally(side)
    trophy = " 🏆" if side == scene.match.winner else ""
    return say(
        plural("{name}: {hits} in {count} shot", "{name}: {hits} in {count} shots"),
        shots,
        name=words.name(scene.match.players[side], say) + trophy,
        hits=say(plural("{count} hit", "{count} hits"), hits),
    )


def finish_of(scene: Scene, say: Language) -> Finish:
    match, view = scene
    one, another = (words.plain_name(player, say) for player in match.players)
    won = _WON.get(match.ending or Ending.SUNK, Won.BY_SINKING)
    return Finish(view, (one, another), match.winner, won)


def last_word(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    match, say = matches.get(tx, owed.owner.id), audience.say
    return match and Post(lines(words.versus(match, say), words.outcome(match, say)))
