"""A player's private look at one game, or at all of them."""

from discord import ButtonStyle

from bot.game.match import Match, Stage
from bot.game.view import Side, other
from bot.referee.results import Boards, Scene
from bot.render import grids
from bot.render.rules import title
from bot.render.words import lines, name, plain_name
from bot.ui.aiming import aim_button
from bot.ui.announcements import claim_buttons
from bot.ui.challenge_card import outcome
from bot.ui.controls import MOST_CHOICES, Action, button, custom_id, menu
from bot.ui.post import Control, Post, link, when

_GAMES_LISTED = 10


def private_board(boards: Boards, *, own_ocean: bool) -> Post:
    (match, view, _), side = boards.scene, boards.side
    plain = match.players[side].plain_text
    if own_ocean:
        grid = lines("**Your ocean**", grids.ocean(view, side, plain=plain))
    else:
        target = grids.target(view.chart(other(side)), plain=plain)
        grid = lines(f"**Your target: {name(match.players[other(side)])}'s ocean**", target)
    switch = "Show target" if own_ocean else "Show my ocean"
    controls = [button(switch, Action.BOARDS, match.id, not own_ocean)]
    if match.ending:
        return Post(lines(grid, outcome(match)), controls)
    if view.turn == side:
        controls.insert(0, aim_button(boards.scene))
    if boards.may_claim:
        controls += claim_buttons(match)
    controls.append(resign_button(match))
    return Post(lines(grid, f"-# {_whose_turn(boards.scene, side)}"), controls)


def public_board(scene: Scene, owner: Side, *, plain: bool) -> Post:
    grid = grids.target(scene.view.chart(owner), plain=plain)
    return Post(
        lines(grids.caption(scene.match.players[owner]), grid, f"-# {_whose_turn(scene, None)}")
    )


def resign_button(match: Match) -> Control:
    return button("Resign" if match.started_at else "Call it off", Action.ASK_RESIGN, match.id)


def resign_question(match: Match, user_id: int) -> Post:
    side = match.seat_of(user_id)
    rival, started = name(match.players[other(side)]), match.started_at is not None
    question = (
        f"Resign? {rival} wins, and both oceans are shown."
        if started
        else f"Call off your game against {rival}? It hasn't started, so nobody loses."
    )
    label = "Resign" if started else "Call it off"
    confirm = button(label, Action.RESIGN, match.id, started, style=ButtonStyle.danger)
    return Post(question, [confirm, button("Keep playing", Action.DISMISS)])


def game_list(scenes: list[Scene], user_id: int) -> Post:
    if not scenes:
        return Post("You have no games going. Start one with `/challenge`.")
    entries, options = [], []
    for scene in scenes[:MOST_CHOICES]:
        match = scene.match
        side = match.seat_of(user_id)
        rival = match.players[other(side)]
        against = "Open challenge" if match.open_to_anyone else f"Against {name(rival)}"
        entries.append(f"- [{against}](<{link(match)}>): {_state(scene, side)}")
        who = "anyone" if match.open_to_anyone else plain_name(rival)
        options.append(
            (match.id, f"Game {match.number} against {who}, {title(match.rules).lower()}")
        )
    shown = entries[:_GAMES_LISTED]
    while len(lines(*shown)) > 1800:
        shown.pop()
    more = f"And {len(scenes) - len(shown)} more." if len(scenes) > len(shown) else None
    chooser = menu(custom_id(Action.OPEN_GAME), "Open a game", options)
    return Post(lines("**Your games**", *shown, more), [chooser])


def _state(scene: Scene, side: Side) -> str:
    match = scene.match
    if match.stage is Stage.OFFERED:
        return "waiting for an answer." if side == 0 else "waiting for your answer."
    if match.stage is Stage.PLACING:
        return "waiting for their fleet." if match.players[side].ready else "place your fleet."
    return f"{'your' if scene.view.turn == side else 'their'} turn{_ends(match)}."


def _whose_turn(scene: Scene, viewer: Side | None) -> str:
    turn = scene.view.turn
    whose = "Your" if turn == viewer else f"{name(scene.match.players[turn])}'s"
    return f"{whose} turn{_ends(scene.match)}"


def _ends(match: Match) -> str:
    return f" ends {when(match.deadline)}" if match.deadline and match.told else ""
