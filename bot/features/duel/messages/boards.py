"""A private look at one game."""

from discord import ButtonStyle

from bot.chat.controls import DISMISS, button
from bot.chat.post import Post, when
from bot.drawing import grids
from bot.drawing.text import lines, small
from bot.features.duel.messages.buttons import Action, aim_button, claim_buttons, resign_button
from bot.features.duel.messages.words import caption, name, outcome
from bot.features.duel.model import Match, Scene
from bot.features.duel.service.scenes import Boards, Watched
from bot.game.view import Side, other
from bot.language import Language


def private_board(boards: Boards, say: Language, *, own_ocean: bool) -> Post:
    (match, view), side = boards.scene, boards.side
    plain, rival = match.players[side].plain_text, name(match.players[other(side)], say)
    if own_ocean:
        grid = lines(say("**Your ocean**"), grids.ocean(view, side, say, plain=plain))
    else:
        target = grids.target(view.chart(other(side)), say, plain=plain)
        grid = lines(say("**Your target: {name}'s ocean**", name=rival), target)
    switch = say("Show target") if own_ocean else say("Show my ocean")
    buttons = [button(switch, Action.BOARDS, match.id, not own_ocean)]
    if match.ending:
        return Post(lines(grid, outcome(match, say)), [buttons])
    if view.turn == side:
        buttons.insert(0, aim_button(match, say))
    if boards.may_claim:
        buttons += claim_buttons(match, say)
    buttons.append(resign_button(match, say))
    return Post(lines(grid, small(whose_turn(boards.scene, side, say))), [buttons])


def public_board(watched: Watched, say: Language) -> Post:
    scene, owner, plain = watched
    grid = grids.target(scene.view.chart(owner), say, plain=plain)
    heading = caption(scene.match.players[owner], say)
    return Post(lines(heading, grid, small(whose_turn(scene, None, say))))


def whose_turn(scene: Scene, viewer: Side | None, say: Language) -> str:
    match, turn = scene.match, scene.view.turn
    ends = when(match.deadline) if match.deadline and not match.awaiting else None
    if turn == viewer:
        return say("Your turn ends {when}", when=ends) if ends else say("Your turn")
    player = name(match.players[turn], say)
    if ends:
        return say("{name}'s turn ends {when}", name=player, when=ends)
    return say("{name}'s turn", name=player)


def resign_question(match: Match, user_id: int, say: Language) -> Post:
    rival, started = name(match.rival_of(user_id), say), match.started_at is not None
    if started:
        question = say("Resign? {rival} wins, and both oceans are shown.", rival=rival)
    else:
        question = say(
            "Call off your game against {rival}? It hasn't started, so nobody loses.", rival=rival
        )
    label = resign_button(match, say).label
    confirm = button(label, Action.RESIGN, match.id, started, style=ButtonStyle.danger)
    return Post(question, [[confirm, button(say("Keep playing"), DISMISS)]])
