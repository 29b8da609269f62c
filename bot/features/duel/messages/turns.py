"""The start, each shot, and the warnings about time."""

from collections.abc import Callable

from bot.chat.announcers import Audience, NotYet
from bot.chat.post import Extra, Post, when, with_extras
from bot.core.hooks import Hook
from bot.core.owed import Parcel
from bot.core.transaction import Transaction
from bot.drawing import grids
from bot.drawing.answers import shot_line
from bot.drawing.text import lines, small
from bot.features.duel.messages.buttons import aim_button, claim_buttons, turn_buttons
from bot.features.duel.messages.words import caption, mention, name, turn_pings
from bot.features.duel.model import COMPUTER, Scene
from bot.game.squares import ROW_LETTERS
from bot.game.view import other
from bot.language import Language, plural

# Each is given the numbers of the moves that the message tells.
TURN_EXTRAS: Hook[Callable[[Transaction, Scene, range, Audience], Extra | None]] = Hook()

_VOLLEYS_IN_A_REPLY = 3
_LONGEST_SHOT_LIST = 1_000


def turn(tx: Transaction, scene: Scene, parcel: Parcel, audience: Audience) -> Post | NotYet:
    """One message for all the moves that are owed."""
    say, moves = audience.say, range(max(parcel.first_subject, 1), parcel.subject + 1)
    if scene.computer_to_move:
        return NotYet(say("That counted. The computer's answer is on its way."))
    opening = _opening(scene, say) if parcel.first_subject == 0 else None
    told = lines(opening, *_shots(scene, moves, say))
    if opening and (scene.match.solo or not moves):
        post = _start(scene, told, parcel.subject, say)
    else:
        post = _after_shots(scene, told, parcel.subject, say)
    extras = (hook(tx, scene, moves, audience) for hook in tx.hooks.each(TURN_EXTRAS))
    return with_extras(post, extras)


def _opening(scene: Scene, say: Language) -> str:
    match, first = scene.match, scene.view.first
    who = {"one": name(match.players[first], say), "rival": mention(match.players[1 - first], say)}
    if match.coin_tossed:
        return say("🪙 {one} wins the coin toss and fires first, against {rival}.", 0, **who)
    return say("🪙 {one} fires first this time, against {rival}.", 0, **who)


def _shots(scene: Scene, moves: range, say: Language) -> list[str]:
    match, told = scene.match, list[str]()
    for answer in reversed(scene.view.answers[moves.start - 1 : moves.stop - 1]):
        if sum(map(len, told)) > _LONGEST_SHOT_LIST:
            earlier = plural("{count} move came before these.", "{count} moves came before these.")
            return [small(say(earlier, len(moves) - len(told))), *told]
        shooter = name(match.players[answer.shooter], say)
        told.insert(0, shot_line(shooter, answer, match.rules, say))
    return told


def _start(scene: Scene, told: str, moves: int, say: Language) -> Post:
    if not scene.is_at(moves):
        return Post(told)
    volley = (f"{row}{n}" for n, row in enumerate(ROW_LETTERS[: scene.view.shots_due], 1))
    example = " ".join(volley) if scene.match.rules.salvo else "D5"
    hint = say("Tap **Aim**, or type `/fire {example}`.", example=example)
    players, first = scene.match.players, scene.view.first
    pings = turn_pings(players[first], players[other(first)])
    return _with_turn(scene, told, hint, say)._replace(pings=pings)


def _after_shots(scene: Scene, told: str, moves: int, say: Language) -> Post:
    match, view = scene.match, scene.view.after(moves)
    owner = COMPUTER if match.solo else other(view.answers[-1].shooter)
    target = grids.target(view.chart(owner), say, volleys=_VOLLEYS_IN_A_REPLY)
    grid = lines(caption(match.players[owner], say), target)
    if view.victor is not None:
        winner, loser = match.players[view.victor], match.players[other(view.victor)]
        verdict = say(
            "🏆 {winner} wins! Good game, {loser}.",
            winner=name(winner, say),
            loser=mention(loser, say),
        )
        return Post(lines(told, verdict, grid), pings=turn_pings(loser))
    if scene.is_at(moves):
        return _with_turn(scene, told, grid, say)
    moved_on = small(say("This shot was made earlier. The game has moved on."))
    return Post(lines(told, grid, moved_on if moves < match.moves else None))


def _with_turn(scene: Scene, told: str, detail: str, say: Language) -> Post:
    """The shots, then whose turn it is, with their buttons."""
    match, view = scene
    player = match.players[view.turn]
    again = bool(view.answers) and view.answers[-1].shooter == view.turn
    if match.rules.salvo:
        volley = plural(
            "{player}, your turn. Fire {count} shot.", "{player}, your turn. Fire {count} shots."
        )
        prompt = say(volley, view.shots_due, player=mention(player, say))
    elif again:
        prompt = say("{player}, fire again.", player=mention(player, say))
    else:
        prompt = say("{player}, your turn.", player=mention(player, say))
    clock = small(say("Turn ends {when}", when=when(match.deadline))) if match.deadline else None
    pings = [] if again or match.solo else turn_pings(player)
    return Post(lines(told, prompt, detail, clock), [turn_buttons(match, say)], pings)


def reminder(_: Transaction, scene: Scene, parcel: Parcel, audience: Audience) -> Post | None:
    if not scene.is_at(parcel.subject):
        return None
    match, say = scene.match, audience.say
    player, rival = match.players[scene.view.turn], match.players[other(scene.view.turn)]
    content = say(
        "⏳ {player}, your turn against {rival} ends {when}.",
        player=mention(player, say),
        rival=name(rival, say),
        when=when(match.deadline),
    )
    return Post(content, [turn_buttons(match, say)], turn_pings(player))


def time_up(_: Transaction, scene: Scene, parcel: Parcel, audience: Audience) -> Post | None:
    if not scene.is_at(parcel.subject):
        return None
    match, say = scene.match, audience.say
    late, waiting = name(match.players[scene.view.turn], say), match.players[other(scene.view.turn)]
    content = lines(
        say(
            "⌛ {late}'s time is up. {player}, you may claim the win or keep waiting.",
            late=late,
            player=mention(waiting, say),
        ),
        small(say("Until the win is claimed, {late} can still fire.", late=late)),
    )
    return Post(
        content, [[*claim_buttons(match, say), aim_button(match, say)]], turn_pings(waiting)
    )
