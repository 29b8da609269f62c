"""What the channel is told. Each announcement is drawn from what was committed, however late."""

from dataclasses import replace

from discord import ButtonStyle

from bot.game.match import Announcement, Match, Stage, Topic
from bot.game.view import Side, other
from bot.referee.results import Scene
from bot.render import grids
from bot.render.answers import shot_line
from bot.render.words import counted, lines, name
from bot.ui.aiming import aim_button
from bot.ui.challenge_card import challenge_card, outcome, versus
from bot.ui.controls import Action, button
from bot.ui.post import Control, Post, mention, turn_pings, when

_VOLLEYS_IN_A_REPLY = 3


def announce(scene: Scene, about: Announcement) -> Post | None:
    """The message for the game's channel, or None if it is no longer worth sending."""
    match, subject = scene.match, about.subject
    match about.topic:
        case Topic.CHALLENGE:
            return challenge_card(match)
        case Topic.START:
            return _start(scene)
        case Topic.MOVE:
            return _move(scene, subject)
        case Topic.REMINDER if _is_latest(scene, subject):
            return _reminder(scene)
        case Topic.TIME_UP if _is_latest(scene, subject):
            return _time_up(scene)
        case Topic.ENDING:
            return _ending(match)
        case Topic.OCEAN:
            return Post(lines(caption(match, subject), grids.ocean(scene.view, subject)))
        case Topic.WRAP_UP:
            return _wrap_up(scene)
        case _:
            return None


def caption(match: Match, owner: Side) -> str:
    return f"**{name(match.players[owner])}'s ocean**"


def claim_buttons(match: Match) -> list[Control]:
    return [
        button("Claim the win", Action.CLAIM, match.id, style=ButtonStyle.danger),
        button("Keep waiting", Action.WAIT, match.id),
    ]


def _is_latest(scene: Scene, moves: int) -> bool:
    return scene.match.stage is Stage.PLAYING and moves == len(scene.view.answers)


def _start(scene: Scene) -> Post:
    match, first = scene.match, scene.view.first
    opener, waiter = match.players[first], match.players[other(first)]
    how = "wins the coin toss and fires" if match.coin_tossed else "takes their turn to fire"
    news = f"🪙 {name(opener)} {how} first, against {mention(waiter)}."
    if not _is_latest(scene, 0):
        return Post(news)
    example = " ".join(f"{row}{n}" for n, row in enumerate("DEFGHIJABC"[: scene.view.shots_due], 1))
    hint = f"Tap **Aim**, or type `/fire {example if match.rules.salvo else 'D5'}`."
    post = _with_turn(scene, news, hint)
    return replace(post, pings=turn_pings(opener, waiter))


def _move(scene: Scene, number: int) -> Post:
    match, view = scene.match, scene.view.after(number)
    answer = view.answers[-1]
    owner = other(answer.shooter)
    shot = shot_line(name(match.players[answer.shooter]), answer, match.rules)
    grid = lines(
        caption(match, owner), grids.target(view.chart(owner), volleys=_VOLLEYS_IN_A_REPLY)
    )
    if view.victor is not None:
        loser = match.players[owner]
        verdict = f"🏆 {name(match.players[view.victor])} wins! Good game, {mention(loser)}."
        return Post(lines(shot, verdict, grid), pings=turn_pings(loser))
    if not _is_latest(scene, number):
        return Post(lines(shot, grid, "-# This shot was made earlier. The game has moved on."))
    return _with_turn(scene, shot, grid)


def _with_turn(scene: Scene, news: str, detail: str) -> Post:
    """The news, then whose turn it is, with their buttons."""
    match, view = scene
    player = match.players[view.turn]
    again = bool(view.answers) and view.answers[-1].shooter == view.turn
    shots = f" Fire {counted(view.shots_due, 'shot')}." if match.rules.salvo else ""
    turn = f"{mention(player)}, {'fire again' if again else 'your turn'}.{shots}"
    content = lines(news, turn, detail, f"-# Turn ends {when(match.deadline)}")
    return Post(content, _turn_buttons(scene), [] if again else turn_pings(player))


def _turn_buttons(scene: Scene) -> list[Control]:
    return [aim_button(scene), button("My boards", Action.BOARDS, scene.match.id)]


def _reminder(scene: Scene) -> Post:
    match, turn = scene.match, scene.view.turn
    player, rival = match.players[turn], match.players[other(turn)]
    content = f"⏳ {mention(player)}, your turn against {name(rival)} ends {when(match.deadline)}."
    return Post(content, _turn_buttons(scene), turn_pings(player))


def _time_up(scene: Scene) -> Post:
    match, turn = scene.match, scene.view.turn
    late, waiting = match.players[turn], match.players[other(turn)]
    content = lines(
        f"⌛ {name(late)}'s time is up. {mention(waiting)}, you may claim the win or keep waiting.",
        f"-# Until the win is claimed, {name(late)} can still fire.",
    )
    return Post(content, [*claim_buttons(match), aim_button(scene)], turn_pings(waiting))


def _ending(match: Match) -> Post:
    players = " vs ".join(map(mention, match.players))
    return Post(lines(outcome(match), f"-# {players}"), pings=turn_pings(*match.players))


def _wrap_up(scene: Scene) -> Post:
    match = scene.match
    tallies = []
    for side, player in enumerate(match.players):
        answers = scene.view.answers_to(side)
        hits = sum(answer.hit_count for answer in answers)
        shots = sum(len(answer.squares) for answer in answers)
        trophy = " 🏆" if side == match.winner else ""
        tallies.append(
            f"{name(player)}: {counted(hits, 'hit')} in {counted(shots, 'shot')}{trophy}"
        )
    rematch = button("Rematch", Action.REMATCH, match.id, style=ButtonStyle.primary)
    return Post(lines(f"⚓ {versus(match)}", *tallies), [rematch])
