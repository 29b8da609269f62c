"""What the channel is told. Each announcement is drawn from what was committed, however late."""

from dataclasses import replace
from itertools import takewhile

from discord import ButtonStyle

from bot.game.match import COMPUTER, Announcement, Match, Stage, Topic
from bot.game.view import other
from bot.referee.results import Scene
from bot.render import grids
from bot.render.answers import shot_line
from bot.render.words import counted, lines, name
from bot.ui.aiming import aim_button
from bot.ui.challenge_card import challenge_card, outcome
from bot.ui.controls import Action, button
from bot.ui.forfeits import PICKED, forfeits_due, with_cards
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
            return with_cards(_move(scene, subject), scene, subject)
        case Topic.REMINDER if _is_latest(scene, subject):
            return _reminder(scene)
        case Topic.TIME_UP if _is_latest(scene, subject):
            return _time_up(scene)
        case Topic.ENDING:
            return _ending(match)
        case Topic.OCEAN:
            return Post(
                lines(grids.caption(match.players[subject]), grids.ocean(scene.view, subject))
            )
        case Topic.FORFEITS:
            return forfeits_due(scene)
        case _:
            return None


def with_fresh_cards(content: str, scene: Scene, move: int) -> Post:
    """A message with cards, as it stands after Done or Pass. Its words stay as they were."""
    has_turn = move != PICKED and _is_latest(scene, move)
    return with_cards(Post(content, _turn_buttons(scene) if has_turn else ()), scene, move)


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
    how = "wins the coin toss and fires first" if match.coin_tossed else "fires first this time"
    moves = _with_computers_reply(scene, 0)
    news = lines(f"🪙 {name(opener)} {how}, against {mention(waiter)}.", *_shots(scene, 0, moves))
    if not _is_latest(scene, moves):
        return Post(news)
    example = " ".join(f"{row}{n}" for n, row in enumerate("ABCDEFGHIJ"[: scene.view.shots_due], 1))
    hint = f"Tap **Aim**, or type `/fire {example if match.rules.salvo else 'D5'}`."
    return replace(_with_turn(scene, news, hint), pings=turn_pings(opener, waiter))


def _move(scene: Scene, number: int) -> Post:
    match, moves = scene.match, _with_computers_reply(scene, number)
    view = scene.view.after(moves)
    owner = other(view.answers[number - 1].shooter)
    shots = lines(*_shots(scene, number - 1, moves))
    target = grids.target(view.chart(owner), volleys=_VOLLEYS_IN_A_REPLY)
    grid = lines(grids.caption(match.players[owner]), target)
    if view.victor is not None:
        winner, loser = match.players[view.victor], match.players[other(view.victor)]
        verdict = f"🏆 {name(winner)} wins! Good game, {mention(loser)}."
        return Post(lines(shots, verdict, grid), pings=turn_pings(loser))
    if not _is_latest(scene, moves):
        return Post(lines(shots, grid, "-# This shot was made earlier. The game has moved on."))
    return _with_turn(scene, shots, grid)


def _with_computers_reply(scene: Scene, moves: int) -> int:
    """The number of moves once the computer, if it is playing, has had its whole turn."""
    later = scene.view.answers[moves:] if scene.match.solo else ()
    return moves + len(list(takewhile(lambda answer: answer.shooter == COMPUTER, later)))


def _shots(scene: Scene, start: int, stop: int) -> list[str]:
    match = scene.match
    answers = scene.view.answers[start:stop]
    return [shot_line(name(match.players[each.shooter]), each, match.rules) for each in answers]


def _with_turn(scene: Scene, news: str, detail: str) -> Post:
    """The news, then whose turn it is, with their buttons."""
    match, view = scene.match, scene.view
    player = match.players[view.turn]
    again = bool(view.answers) and view.answers[-1].shooter == view.turn
    shots = f" Fire {counted(view.shots_due, 'shot')}." if match.rules.salvo else ""
    turn = f"{mention(player)}, {'fire again' if again else 'your turn'}.{shots}"
    clock = f"-# Turn ends {when(match.deadline)}" if match.deadline else None
    pings = [] if again or match.solo else turn_pings(player)
    return Post(lines(news, turn, detail, clock), _turn_buttons(scene), pings)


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
