"""What the channel is told of a turn: a board that is redrawn, posted anew, or shrunk."""

from collections.abc import Callable

from bot.chat.announcers import Audience, Edit, NotYet
from bot.chat.post import Extra, Post, when, with_extras
from bot.core.hooks import Hook
from bot.core.owed import Parcel
from bot.core.transaction import Transaction
from bot.features.duel.messages.announcing import audience_for, reader_of
from bot.features.duel.messages.board import Look, board, time_is_up
from bot.features.duel.messages.endings import revealed
from bot.features.duel.messages.shots import in_words
from bot.features.duel.messages.words import mention, name, turn_pings
from bot.features.duel.model import Scene
from bot.features.duel.service.boards import may_redraw, told_by, told_by_board
from bot.features.duel.service.scenes import public_scene
from bot.features.duel.store import boards
from bot.game.view import Side, other

# Each is given the numbers of the moves that the message tells. Its embeds and rows outlast the
# board, and its lines and pings go only with the first telling.
TURN_EXTRAS: Hook[Callable[[Transaction, Scene, range, Audience], Extra | None]] = Hook()


def turn(tx: Transaction, scene: Scene, parcel: Parcel, audience: Audience) -> Post | Edit | NotYet:
    """One message for all the moves that are owed."""
    (match, view), say, told = scene, audience.say, told_by(tx, scene.match, parcel)
    if scene.computer_to_move:
        return NotYet(say("That counted. The computer's answer is on its way."))
    if not scene.is_at(parcel.subject):
        is_last = view.victor is not None and parcel.subject == match.moves
        post = (
            _victory(scene, told, parcel, audience) if is_last else Post(in_words(scene, told, say))
        )
        return with_extras(post, lasting_extras(tx, scene, told, audience))
    extras = _extras(tx, scene, told, audience)
    post = board(tx, scene, Look(told, reader_of(scene, parcel), extras=extras), say)
    wanted = [user_id for extra in extras for user_id in extra.pings]
    quietly = not wanted and parcel.destination == match.channel
    if quietly and match.board_id and may_redraw(match, view.turn, tx.now):
        _, shown = boards.get(tx, match.board_id) or (None, told)
        if not lasting_extras(tx, scene, shown, audience):
            return Edit(match.board_id, post)
    sides = (view.turn, other(view.turn)) if 0 in told else {view.turn} - {match.last_actor}
    return post._replace(pings=turn_pings(*(match.players[side] for side in sides)) + wanted)


def board_again(tx: Transaction, scene: Scene, parcel: Parcel, audience: Audience) -> Post | None:
    return _again(tx, scene, parcel, audience, None, scene.view.turn)


def reminder(tx: Transaction, scene: Scene, parcel: Parcel, audience: Audience) -> Post | None:
    players, turn_of, say = scene.match.players, scene.view.turn, audience.say
    prompt = say(
        "⏳ {player}, your turn against {rival} ends {when}.",
        player=mention(players[turn_of], say),
        rival=name(players[other(turn_of)], say),
        when=when(scene.match.deadline),
    )
    return _again(tx, scene, parcel, audience, prompt, turn_of)


def time_up(tx: Transaction, scene: Scene, parcel: Parcel, audience: Audience) -> Post | None:
    prompt = time_is_up(scene, audience.say)
    return _again(tx, scene, parcel, audience, prompt, other(scene.view.turn))


def shrunk(tx: Transaction, parcel: Parcel, audience: Audience) -> Edit | None:
    """The owner is the message of a board that has been replaced."""
    match_id, told = boards.get(tx, parcel.owner) or (0, range(0))
    if (scene := public_scene(tx, match_id)) is None:
        return None
    if not told:
        return Edit(parcel.owner, None)
    audience = audience_for(tx, scene.match, parcel, audience)
    post = Post(in_words(scene, told, audience.say))
    return Edit(parcel.owner, with_extras(post, lasting_extras(tx, scene, told, audience)))


def lasting_extras(tx: Transaction, scene: Scene, told: range, audience: Audience) -> list[Extra]:
    extras = _extras(tx, scene, told, audience)
    return [Extra(rows=extra.rows, embeds=extra.embeds) for extra in extras if extra.embeds]


def _extras(tx: Transaction, scene: Scene, told: range, audience: Audience) -> list[Extra]:
    moves = range(max(told.start, 1), told.stop)
    return [it for hook in tx.hooks.each(TURN_EXTRAS) if (it := hook(tx, scene, moves, audience))]


def _again(
    tx: Transaction,
    scene: Scene,
    parcel: Parcel,
    audience: Audience,
    prompt: str | None,
    ping: Side,
) -> Post | None:
    """The board, brought to the bottom of the channel."""
    if not scene.is_at(parcel.subject):
        return None
    told = told_by_board(tx, scene.match)
    extras = lasting_extras(tx, scene, told, audience)
    post = board(
        tx, scene, Look(told, reader_of(scene, parcel), prompt=prompt, extras=extras), audience.say
    )
    return post._replace(pings=turn_pings(scene.match.players[ping]))


def _victory(scene: Scene, told: range, parcel: Parcel, audience: Audience) -> Post:
    match, say = scene.match, audience.say
    assert match.winner is not None
    winner, loser = match.players[match.winner], match.players[other(match.winner)]
    verdict = say(
        "🏆 {winner} wins! Good game, {loser}.", winner=name(winner, say), loser=mention(loser, say)
    )
    post = revealed(scene, reader_of(scene, parcel), say).under(verdict)
    return post.under(in_words(scene, told, say))._replace(pings=turn_pings(loser))
