"""From the first turn to the last shot."""

from collections.abc import Sequence

from bot.core import outbox
from bot.core.actor import Actor
from bot.core.refusals import Duplicate, Refused
from bot.core.transaction import Transaction
from bot.features.duel import refusals
from bot.features.duel.hooks import ON_MOVE, ON_TURN
from bot.features.duel.model import MOST_MOVES, Ending, Match, Notice, Scene, Stage
from bot.features.duel.refusals import NotStarted, StaleAim
from bot.features.duel.service import clocks
from bot.features.duel.service.endings import end
from bot.features.duel.service.scenes import scene_of, seat
from bot.features.duel.store import matches, plays
from bot.game.notation.shots import read_squares
from bot.game.squares import Square
from bot.game.view import other


def start(tx: Transaction, match: Match) -> Match:
    """A coin decides who fires first, and from then on the same pair take it in turns."""
    ids = [player.id for player in match.players]
    previous = matches.last_started_between(tx, *ids)
    if previous and previous.first is not None:
        first = other(ids.index(previous.players[previous.first].id))
    else:
        first = tx.dice().randrange(2)
    match = match._replace(
        stage=Stage.PLAYING, first=first, coin_tossed=not previous, started_at=tx.now
    )
    outbox.owe(tx, Notice.TURN, match.id, match.channel)
    return _begin_turn(tx, matches.save(tx, match))


def fire_typed(tx: Transaction, actor: Actor, typed: str) -> None:
    match, view = aim(tx, actor, None, None)
    squares = read_squares(typed, view.rules.size)
    # Sent again before its answer could be seen, a hit must not turn into a repeat.
    again = view.answers and view.answers[-1][:2] == (view.turn, squares)
    if again and outbox.owes(tx, Notice.TURN, match.id, match.channel, match.moves):
        raise Refused(refusals.SENT_TWICE)
    move(tx, match, squares, actor)


def fire_aimed(
    tx: Transaction, actor: Actor, match_id: int, moves_seen: int, squares: Sequence[Square]
) -> None:
    move(tx, aim(tx, actor, match_id, moves_seen).match, squares, actor)


def aim(tx: Transaction, actor: Actor, match_id: int | None, moves_seen: int | None) -> Scene:
    """What the player whose turn it is has to aim with."""
    match, side = seat(tx, actor, match_id)
    if plays.has_move_from(tx, match, actor.request_id):
        raise Duplicate
    if match.stage is not Stage.PLAYING:
        raise Refused(refusals.GAME_OVER) if match.ending else NotStarted(match)
    scene = scene_of(tx, match)
    if scene.view.turn != side:
        raise Refused(refusals.NOT_YOUR_TURN)
    if moves_seen not in (None, match.moves):
        raise StaleAim(match)
    return scene


def move(tx: Transaction, match: Match, squares: Sequence[Square], actor: Actor | None) -> None:
    """Fire for the side whose turn it is."""
    game = plays.game(tx, match).fire(squares)
    plays.add_last_move(tx, match, game, actor and actor.request_id)
    match = match._replace(moves=len(game.public.answers))
    outbox.owe(tx, Notice.TURN, match.id, match.channel, match.moves)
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
    for hook in tx.hooks.each(ON_TURN):
        hook(tx, scene_of(tx, match))
    return match
