"""What one person is shown when they ask, or tap a row."""

import discord

from bot.chat.controls import button, confirm_button, question
from bot.chat.delivery.kinds import Audience, Edit
from bot.chat.languages import language_for
from bot.chat.post import Post
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.drawing import grids
from bot.drawing.text import lines, small
from bot.features.duel.messages.board import Look, board, status
from bot.features.duel.messages.buttons import Action, resign_button
from bot.features.duel.messages.endings import revealed
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.shots import in_words
from bot.features.duel.messages.turns import live_extras
from bot.features.duel.messages.words import caption, link, name, outcome
from bot.features.duel.model import Match, Scene
from bot.features.duel.service import scenes, shots
from bot.features.duel.service.boards import note_open_row, told_by_board
from bot.features.duel.service.scenes import Watched
from bot.game.squares import squares_in
from bot.game.view import Side, other
from bot.language import Language


def my_board(tx: Transaction, actor: Actor, match_id: int | None, say: Language) -> Post:
    scene, side = scenes.mine(tx, actor, match_id)
    if scene.match.ending:
        last_shots = in_words(scene, _since_last_turn(scene, side), say)
        return revealed(scene, side, say).under(lines(last_shots, outcome(scene.match, say)))
    return board(tx, scene, Look(_since_last_turn(scene, side), side), say)


def aiming(
    tx: Transaction,
    actor: Actor,
    turn: tuple[int, int],
    row: int,
    aimed: int,
    audience: Audience,
) -> Post | Edit:
    """A row opens on the live board itself. Volleys, and other messages, get a private copy."""
    scene, say = shots.take_aim(tx, actor, *turn), audience.say
    match, side = scene.match, scene.view.turn
    if match.board_id and actor.message_id == match.board_id and not match.rules.salvo:
        note_open_row(tx, match, None if row == NO_ROW else row)
        say = language_for(tx, match.channel.reader)
        told, audience = told_by_board(tx, match), audience._replace(say=say)
        look = Look(told, row=row, extras=live_extras(tx, scene, told, audience))
        return Edit(match.board_id, board(tx, scene, look, say))
    picks = squares_in(aimed)[: scene.view.shots_due - 1]
    post = board(tx, scene, Look(_since_last_turn(scene, side), side, row, picks), say)
    return post._replace(is_aside=actor.message_id == match.board_id is not None)


def _since_last_turn(scene: Scene, side: Side) -> range:
    """The moves from that side's last one on."""
    answers = scene.view.answers
    own = (number for number in range(len(answers), 0, -1) if answers[number - 1].shooter == side)
    return range(next(own, min(1, len(answers))), len(answers) + 1)


def my_ocean(tx: Transaction, actor: Actor, match_id: int, say: Language) -> Post:
    (match, view), side = scenes.mine(tx, actor, match_id)
    grid = grids.ocean(view, side, say, plain=match.players[side].plain_text)
    buttons = [button(say("Show target"), Action.BOARDS, match.id)]
    buttons += [] if match.ending else [resign_button(match, say)]
    return Post(lines(say("**Your ocean**"), grid), [buttons])


def both_oceans(watched: Watched, say: Language) -> Post:
    """As the channel knows them, with the watched player's last."""
    scene, owner, plain = watched
    match, view = scene

    def ocean(side: Side) -> str:
        target = grids.target(view.chart(side), say, plain=plain)
        return lines(caption(match.players[side], say), target)

    to_fire = say("{name} to fire.", name=name(match.players[view.turn], say))
    go_to = f"[{say('Go to game {number}', number=match.number)}]({link(match)})"
    content = lines(ocean(other(owner)), small(f"{to_fire} {status(scene, say)}"), small(go_to))
    return Post(content, embeds=[discord.Embed(description=ocean(owner))])


def resign_question(match: Match, user_id: int, say: Language) -> Post:
    rival, started = name(match.rival_of(user_id), say), match.can_be_lost
    label = resign_button(match, say).label
    buttons = [confirm_button(label, Action.RESIGN, match.id, started)]
    if not started:
        text = say(
            "Call off your game against {rival}? It hasn't started, so nobody loses.", rival=rival
        )
    elif match.solo or match.terms.strict:
        text = say("Resign? {rival} wins, and both oceans are shown.", rival=rival)
    else:
        text = lines(
            say("Resign? {rival} wins, and both oceans are shown.", rival=rival),
            say("Or offer to call it off. If they agree, there is no result."),
        )
        buttons.append(button(say("Offer to call it off"), Action.OFFER_TRUCE, match.id))
    return question(text, *buttons, no=say("Keep playing"))
