"""From the first turn to the last shot."""

from collections.abc import Sequence
from contextlib import suppress

from bot.core import outbox
from bot.core.actor import Actor
from bot.core.refusals import Duplicate, Refused
from bot.core.transaction import Transaction
from bot.features.duel import refusals
from bot.features.duel.hooks import ON_MOVE, ON_TURN
from bot.features.duel.model import MOST_MOVES, Ending, Match, Message, Scene, Stage
from bot.features.duel.refusals import NotStarted, NotYourTurn, StaleAim, StrayBoard
from bot.features.duel.service import clocks, missed
from bot.features.duel.service.endings import drop_truce, end
from bot.features.duel.service.scenes import scene_of, seat
from bot.features.duel.store import matches, plays
from bot.game.notation.shots import read_squares
from bot.game.refusals import Misread, Refusal, UnreadableSquare, WrongShotCount
from bot.game.squares import Square
from bot.game.view import Side, other


def first_after_last_game(tx: Transaction, match: Match) -> Side | None:
    """The same pair take turns to fire first. None if they have never played."""
    ids = [player.id for player in match.players]
    previous = matches.last_started_between(tx, *ids)
    if previous is None or previous.first is None:
        return None
    return other(ids.index(previous.players[previous.first].id))


def start(tx: Transaction, match: Match) -> Match:
    agreed = first_after_last_game(tx, match)
    first = tx.dice().randrange(2) if agreed is None else agreed
    match = match._replace(
        stage=Stage.PLAYING, first=first, coin_tossed=agreed is None, started_at=tx.now
    )
    outbox.owe(tx, Message.TURN, match.as_owner, match.channel)
    return _begin_turn(tx, matches.save(tx, match))


def fire_typed(tx: Transaction, actor: Actor, typed: str, match_id: int | None = None) -> Match:
    """Returns the match as it was before."""
    try:
        match, view = aim(tx, actor, match_id, None)
    except NotYourTurn as refusal:
        with suppress(Refusal):
            view = scene_of(tx, refusal.match).view
            asked = read_squares(typed, view.rules.size)
            refusal.squares = [at for at in asked if at not in view.chart(view.turn).marks]
        raise
    try:
        squares = read_squares(typed, match.rules.size)
    except UnreadableSquare as refusal:
        # Listing the squares of a run would only be refused in its turn.
        too_many = refusal.why is Misread.A_RUN and not match.rules.salvo
        raise (WrongShotCount(1, 2, salvo=False) if too_many else refusal) from None
    # Sent again before its answer could be seen, a hit must not turn into a repeat.
    again = view.answers and view.answers[-1][:2] == (view.turn, squares)
    if again and _is_unanswered(tx, match):
        raise Refused(refusals.SENT_TWICE)
    move(tx, match, squares, actor)
    return match


def _is_unanswered(tx: Transaction, match: Match) -> bool:
    is_owed = outbox.owes(tx, Message.TURN, match.as_owner, match.channel, match.moves)
    return is_owed or missed.is_untold(tx, match)


def fire_tapped(
    tx: Transaction, actor: Actor, match_id: int, moves_seen: int, squares: Sequence[Square]
) -> Match:
    _refuse_stray(tx, actor, match_id, moves_seen)
    match, view = aim(tx, actor, match_id, moves_seen)
    view.refuse_repeats(squares)
    move(tx, match, squares, actor)
    return match


def take_aim(tx: Transaction, actor: Actor, match_id: int, moves_seen: int) -> Scene:
    """For a tap that does not yet fire."""
    _refuse_stray(tx, actor, match_id, moves_seen)
    match, view = aim(tx, actor, match_id, moves_seen)
    match = matches.save_turn(tx, match.seen(view.turn, tx.now))
    clocks.noticed(tx, match)
    return Scene(match, view)


def _refuse_stray(tx: Transaction, actor: Actor, match_id: int, moves_seen: int) -> None:
    """Only the live board and private copies take shots."""
    match, _ = seat(tx, actor, match_id)
    if match.started_at and actor.message_id and actor.channel_id == match.channel_id:
        match = missed.note_arrival(tx, match, actor.message_id, moves_seen)
        if actor.message_id != match.board_id:
            raise StrayBoard(match)


def aim(tx: Transaction, actor: Actor, match_id: int | None, moves_seen: int | None) -> Scene:
    """What the player whose turn it is has to aim with."""
    match, side = seat(tx, actor, match_id)
    if plays.has_move_from(tx, match, actor.request_id):
        raise Duplicate
    if match.stage is not Stage.PLAYING:
        raise Refused(refusals.GAME_OVER) if match.ending else NotStarted(match)
    scene = scene_of(tx, match)
    if scene.view.turn != side:
        raise NotYourTurn(match)
    if moves_seen not in (None, match.moves):
        raise StaleAim(match)
    return scene


def move(tx: Transaction, match: Match, squares: Sequence[Square], actor: Actor | None) -> None:
    """Fire for the side whose turn it is."""
    if actor:
        missed.catch_up_with(tx, match)
    game = plays.game(tx, match).fire(squares)
    plays.add_last_move(tx, match, game, actor and actor.request_id)
    match, side = match._replace(moves=len(game.public.answers)), game.public.answers[-1].shooter
    if actor:
        # Firing turns the other side's offer down. A plan that fires does not.
        match = match if match.truce_by == side else drop_truce(tx, match)
        match = match.seen(side, tx.now)._replace(last_actor=side, by_tap=actor.tapped)
    tx.moved.add(match.as_owner)
    outbox.owe(tx, Message.TURN, match.as_owner, match.channel, match.moves)
    for hook in tx.hooks.each(ON_MOVE):
        hook(tx, Scene(match, game.public), actor)
    if game.public.victor is not None:
        end(tx, match, Ending.SUNK, game.public.victor)
    elif match.moves >= MOST_MOVES:
        end(tx, match, Ending.TOO_LONG)
    else:
        _begin_turn(tx, match)


def _begin_turn(tx: Transaction, match: Match) -> Match:
    match = clocks.start_turn(tx, match)
    scene = scene_of(tx, match)
    for hook in tx.hooks.each(ON_TURN):
        hook(tx, scene)
    return match
