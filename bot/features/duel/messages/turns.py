"""What the channel is told of a turn: a board that is redrawn, posted anew, or shrunk."""

from collections.abc import Callable

from bot.chat.delivery.kinds import Audience, Edit, NotYet
from bot.chat.post import Extra, Post, when, with_extras
from bot.chat.restored import AS_IT_STANDS
from bot.core.hooks import Hook
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.drawing.text import lines, small
from bot.features.duel.messages.announcing import reader_of
from bot.features.duel.messages.board import Look, board, time_is_up
from bot.features.duel.messages.buttons import aim_button
from bot.features.duel.messages.endings import revealed, with_wrap_up_among_friends
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.messages.shots import in_words
from bot.features.duel.messages.words import mention, name, turn_pings
from bot.features.duel.model import Scene
from bot.features.duel.service.boards import (
    is_disowned,
    is_in_view,
    is_looking,
    needs_no_ping,
    told_by,
    told_by_board,
)
from bot.features.duel.service.clocks import is_at_hand, once_told
from bot.features.duel.service.scenes import public_scene
from bot.features.duel.store import boards
from bot.game.view import Side, other

# Each is given the numbers of the moves that the message tells. Its embeds and rows outlast the
# board, its lines stay for as long as the board does, and its pings go only with the first telling.
TURN_EXTRAS: Hook[Callable[[Transaction, Scene, range, Audience], Extra | None]] = Hook()


def turn(tx: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post | Edit | NotYet:
    """One message for all the moves that are owed."""
    (match, view), say, told = scene, audience.say, told_by(tx, scene.match, owed)
    if scene.computer_to_move:
        return NotYet(say("That counted. The computer's answer is on its way."))
    if not scene.is_at(owed.subject):
        is_last = view.victor is not None and owed.subject == match.moves
        post = (
            _victory(tx, scene, told, owed, audience)
            if is_last
            else Post(in_words(scene, told, say))
        )
        return with_extras(post, lasting_extras(tx, scene, told, audience))
    extras = [*_word_of_a_restore(tx, scene, audience), *live_extras(tx, scene, told, audience)]
    look = Look(told, reader_of(scene, owed), extras=extras)
    wanted = [user_id for extra in look.extras for user_id in extra.pings]
    quietly = not wanted and owed.to == match.channel and needs_no_ping(tx, match, view.turn)
    if quietly and match.board_id:
        _, shown = boards.get(tx, match.board_id) or (None, told)
        stays = is_in_view(tx, match) and audience.can_edit(match.board_id)
        if stays and not lasting_extras(tx, scene, shown, audience):
            return Edit(match.board_id, board(tx, _once_told(tx, scene, quietly=True), look, say))
    pings = [] if quietly and match.board_id else _to_ping(scene, told, tx.now)
    missable = match.players[view.turn].pings and not is_at_hand(match, view.turn, tx.now)
    quietly = missable and match.players[view.turn].id not in pings + wanted
    post = board(tx, _once_told(tx, scene, quietly=quietly), look, say)
    return post._replace(pings=pings + wanted)


def _word_of_a_restore(tx: Transaction, scene: Scene, audience: Audience) -> list[Extra]:
    return [Extra([audience.say(AS_IT_STANDS)])] if is_disowned(tx, scene.match) else []


def _to_ping(scene: Scene, told: range, now: float) -> list[int]:
    match, view = scene
    if 0 in told and not match.terms.strict:
        return turn_pings(match.players[view.turn], match.players[other(view.turn)])
    # The players of a game that was arranged for them have only just been pinged to place.
    knows = is_looking if 0 in told else is_at_hand
    return [] if knows(match, view.turn, now) else turn_pings(match.players[view.turn])


def board_again(tx: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post | None:
    return _again(tx, scene, owed, audience, None, None)


def nudge(tx: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post | None:
    return _again(tx, _once_told(tx, scene), owed, audience, None, scene.view.turn)


def summons(tx: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post | None:
    if not scene.is_at(owed.subject):
        return None
    (match, view), say = _once_told(tx, scene), audience.say
    content = lines(
        say(
            "{player}, it's your turn in game {number}. I can't post its board, so tap **Aim**.",
            player=mention(match.players[view.turn], say),
            number=match.number,
        ),
        small(say("Turn ends {when}", when=when(match.deadline))) if match.deadline else None,
    )
    return Post(content, [[aim_button(match, say)]], turn_pings(match.players[view.turn]))


def reminder(tx: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post | None:
    scene = _once_told(tx, scene)
    players, turn_of, say = scene.match.players, scene.view.turn, audience.say
    prompt = say(
        "⏳ {player}, your turn against {rival} ends {when}.",
        player=mention(players[turn_of], say),
        rival=name(players[other(turn_of)], say),
        when=when(scene.match.deadline),
    )
    return _again(tx, scene, owed, audience, prompt, turn_of)


def time_up(tx: Transaction, scene: Scene, owed: Owed, audience: Audience) -> Post | None:
    prompt = time_is_up(scene, audience.say)
    return _again(tx, scene, owed, audience, prompt, other(scene.view.turn))


def shrunk(tx: Transaction, owed: Owed, audience: Audience) -> Edit | None:
    """The owner is the message of a board that has been replaced."""
    match_id, told = boards.get(tx, owed.owner.id) or (0, range(0))
    if (scene := public_scene(tx, match_id)) is None:
        return None
    post = Post(in_words(scene, told, audience.say))
    post = with_extras(post, lasting_extras(tx, scene, told, audience))
    return Edit(owed.owner.id, post if told else None, is_last=True)


def lasting_extras(tx: Transaction, scene: Scene, told: range, audience: Audience) -> list[Extra]:
    extras = live_extras(tx, scene, told, audience)
    return [Extra(rows=extra.rows, embeds=extra.embeds) for extra in extras if extra.embeds]


def live_extras(tx: Transaction, scene: Scene, told: range, audience: Audience) -> list[Extra]:
    moves = range(max(told.start, 1), told.stop)
    return [it for hook in tx.hooks.each(TURN_EXTRAS) if (it := hook(tx, scene, moves, audience))]


def _once_told(tx: Transaction, scene: Scene, *, quietly: bool = False) -> Scene:
    return scene._replace(match=once_told(scene.match, tx.now, quietly=quietly))


def _again(
    tx: Transaction,
    scene: Scene,
    owed: Owed,
    audience: Audience,
    prompt: str | None,
    ping: Side | None,
) -> Post | None:
    """The board, brought to the bottom of the channel."""
    if not scene.is_at(owed.subject):
        return None
    match, reader = scene.match, reader_of(scene, owed)
    told, row = told_by_board(tx, match), NO_ROW if match.open_row is None else match.open_row
    look = Look(told, reader, row, prompt=prompt, extras=live_extras(tx, scene, told, audience))
    post = board(tx, scene, look, audience.say)
    return post if ping is None else post._replace(pings=turn_pings(match.players[ping]))


def _victory(tx: Transaction, scene: Scene, told: range, owed: Owed, audience: Audience) -> Post:
    match, say = scene.match, audience.say
    assert match.winner is not None
    winner, loser = match.players[match.winner], match.players[other(match.winner)]
    verdict = say(
        "🏆 {winner} wins! Good game, {loser}.", winner=name(winner, say), loser=mention(loser, say)
    )
    post = revealed(scene, reader_of(scene, owed), say).under(verdict)
    post = post.under(in_words(scene, told, say))._replace(pings=turn_pings(loser))
    return with_wrap_up_among_friends(tx, scene, post, audience)
