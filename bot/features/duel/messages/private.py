"""What one person is shown when they ask, or tap a row."""

from collections.abc import Callable

import discord

from bot.chat.controls import button, confirm_button, question
from bot.chat.delivery.kinds import Audience, Edit
from bot.chat.languages import language_for
from bot.chat.post import Follow, Post
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.drawing import grids
from bot.drawing.text import lines, small
from bot.features.duel.messages.board import Look, board, race
from bot.features.duel.messages.buttons import Action, resign_button
from bot.features.duel.messages.endings import revealed, with_wrap_up_among_friends
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.shots import in_short, in_words
from bot.features.duel.messages.turns import live_extras
from bot.features.duel.messages.words import caption, link, name, outcome
from bot.features.duel.model import Match, Player, Scene
from bot.features.duel.refusals import THEY_HAVE_NO_GAME
from bot.features.duel.service import scenes, shots
from bot.features.duel.service.boards import note_open_row, told_by_board
from bot.features.duel.store import matches
from bot.features.settings.store import preferences_of
from bot.game.squares import squares_in
from bot.game.view import Side, other
from bot.language import Language, phrase

_FOLLOWS = phrase("This copy follows the game for 14 minutes. `/board` gives you a fresh one.")
_FOLLOWS_AMONG_FRIENDS = phrase("This copy follows the game for 14 minutes.")


def my_board(tx: Transaction, actor: Actor, match_id: int | None, say: Language) -> Post:
    scene, side = scenes.mine(tx, actor, match_id)
    if (match := scene.match).ending:
        last_shots = in_words(scene, _since_last_turn(tx, match, side), say)
        post = revealed(scene, side, say).under(lines(last_shots, outcome(match, say)))
        return with_wrap_up_among_friends(tx, scene, post, Audience(say))
    return _copy(tx, actor, scene, Look(_since_last_turn(tx, match, side), side), say)


def board_asked_for(tx: Transaction, actor: Actor, player: Player | None, say: Language) -> Post:
    """With no player named, their own game here, or else whichever is being played here."""
    own = None if player else matches.under_way_in(tx, actor.channel_id, actor.id)
    if not (own and own.started_at) and (found := scenes.game_here(tx, actor, player)):
        return _both_oceans(tx, actor, *found, say)
    if player:
        raise Refused(THEY_HAVE_NO_GAME)
    return my_board(tx, actor, None, say)


def aiming(
    tx: Transaction,
    actor: Actor,
    turn: tuple[int, int],
    row: int,
    aimed: int,
    audience: Audience,
) -> Post | Edit:
    """A row opens on the live board itself, unless it takes a private copy to pick or to hear."""
    scene, say = shots.take_aim(tx, actor, *turn), audience.say
    match, side = scene.match, scene.view.turn
    in_public = not (match.rules.salvo or plays_by_ear(match, actor.id))
    if match.board_id and actor.message_id == match.board_id and in_public:
        note_open_row(tx, match, None if row == NO_ROW else row)
        say = language_for(tx, match.channel.reader)
        told, audience = told_by_board(tx, match), audience._replace(say=say)
        look = Look(told, row=row, extras=live_extras(tx, scene, told, audience))
        return Edit(match.board_id, board(tx, scene, look, say))
    picks = squares_in(aimed)[: scene.view.shots_due - 1]
    post = _copy(tx, actor, scene, Look(_since_last_turn(tx, match, side), side, row, picks), say)
    return post._replace(is_aside=actor.message_id == match.board_id is not None)


def plays_by_ear(match: Match, user_id: int) -> bool:
    """A board that others see is in emoji, so they are answered with a copy in words."""
    return match.place is not Place.BOT_DM and match.players[match.seat_of(user_id)].plain_text


def my_ocean(tx: Transaction, actor: Actor, match_id: int, say: Language) -> Post:
    (match, view), side = scenes.mine(tx, actor, match_id)
    grid = grids.ocean(view, side, say, plain=match.players[side].plain_text)
    buttons = [button(say("Show target"), Action.AIM, match.id)]
    post = Post(lines(say("**Your ocean**"), grid), [buttons])
    if match.ending:
        return post.under(outcome(match, say))
    buttons.append(resign_button(match, say))
    return post._replace(
        follows=_following(match, lambda later: my_ocean(later, actor, match_id, say))
    )


def _copy(tx: Transaction, actor: Actor, scene: Scene, look: Look, say: Language) -> Post:
    match, post = scene.match, board(tx, scene, look, say)
    follows = _following(match, lambda later: my_board(later, actor, match.id, say))
    if scene.view.turn != look.reader:
        note = small(say(_FOLLOWS_AMONG_FRIENDS if match.venue.among_friends else _FOLLOWS))
        return post._replace(content=lines(post.content, note), follows=follows)
    # Their deadline is known only once the channel has been told of their turn.
    return post._replace(follows=follows._replace(state=(match.moves, match.awaiting)))


def _following(match: Match, draw: Callable[[Transaction], Post]) -> Follow:
    return Follow(match.as_owner, match.moves, draw)


def _since_last_turn(tx: Transaction, match: Match, side: Side) -> range:
    """From that side's last shot in person, or else from the start."""
    first = scenes.missed_by(tx, match, side).start - 1
    return range(first or min(1, match.moves), match.moves + 1)


def _both_oceans(tx: Transaction, actor: Actor, match_id: int, last: Side, say: Language) -> Post:
    """As the channel knows them, with that side's last."""
    match, view = scene = scenes.scene_of(tx, scenes.find(tx, match_id))
    plain = preferences_of(tx, actor.id).plain_text

    def ocean(side: Side) -> str:
        target = grids.target(view.chart(side), say, plain=plain)
        return lines(caption(match.players[side], say), target)

    to_fire = say("{name} to fire.", name=name(match.players[view.turn], say))
    go_to = f"[{say('Go to game {number}', number=match.number)}]({link(match)})"
    latest = in_short(scene, _since_last_turn(tx, match, view.turn), say)
    going = lines(f"{to_fire} {race(scene, say)}", small(f"{go_to} · {say(_FOLLOWS)}"))
    follows = _following(match, lambda later: _both_oceans(later, actor, match_id, last, say))
    return Post(
        lines(ocean(other(last)), latest, outcome(match, say) if match.ending else going),
        embeds=[discord.Embed(description=ocean(last))],
        follows=None if match.ending else follows,
    )


def resign_question(match: Match, actor: Actor, say: Language) -> Post:
    rival, started = name(match.rival_of(actor.id), say), match.can_be_lost
    label = resign_button(match, say).label
    buttons = [confirm_button(label, Action.RESIGN, match.id, started)]
    if not started:
        text = say(
            "Call off your game against {rival}? It hasn't started, so nobody loses.", rival=rival
        )
    elif match.solo or match.terms.strict or match.is_out_of_reach_from(actor.channel_id):
        text = say("Resign? {rival} wins, and both oceans are shown.", rival=rival)
    else:
        text = lines(
            say("Resign? {rival} wins, and both oceans are shown.", rival=rival),
            say("Or offer to call it off. If they agree, there is no result."),
        )
        buttons.append(button(say("Offer to call it off"), Action.OFFER_TRUCE, match.id))
    return question(text, *buttons, no=say("Keep playing"))
