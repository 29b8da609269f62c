"""Firing, and looking at the boards."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.engine import Game
from bot.game.match import COMPUTER, Ending, Match, Player, Stage, Topic
from bot.game.notation.shots import read_squares
from bot.game.rules import Rules
from bot.game.squares import Square
from bot.game.view import Side
from bot.referee import forfeits
from bot.referee.clocks import overdue, with_turn_clock
from bot.referee.desk import Desk
from bot.referee.endings import end
from bot.referee.results import Actor, Boards, Duplicate, News, Refused, Scene, Why


def fire(desk: Desk, actor: Actor, typed: str) -> News:
    match, side = desk.seat(actor, None)
    game = _on_turn(desk, actor, match, side)
    squares, answers = read_squares(typed), game.public.answers
    # Sent again before its answer could be seen, a hit must not turn into a repeat.
    if answers and answers[-1].shooter == side and answers[-1].squares == squares:
        owed = desk.store.outbox.owed(match.id)
        if any(each.topic is Topic.MOVE and each.subject == len(answers) for each in owed):
            raise Refused(Why.SENT_TWICE)
    return _shoot(desk, actor, match, game.fire(squares))


def fire_aimed(
    desk: Desk, actor: Actor, match_id: int, moves_seen: int, squares: Sequence[Square]
) -> News:
    match, side = desk.seat(actor, match_id)
    game = _on_turn(desk, actor, match, side, moves_seen)
    return _shoot(desk, actor, match, game.fire(squares))


def aim(desk: Desk, actor: Actor, match_id: int | None, moves_seen: int | None = None) -> Scene:
    """What the player whose turn it is has to aim with."""
    match, side = desk.seat(actor, match_id)
    return Scene(match, _on_turn(desk, actor, match, side, moves_seen).public)


def boards(desk: Desk, actor: Actor, match_id: int | None = None) -> Boards:
    match, side = desk.seat(actor, match_id)
    if match.first is None:
        raise Refused(Why.GAME_OVER if match.ending else Why.NOT_STARTED, match)
    scene = desk.scene(match, side)
    return Boards(scene, side, may_claim=overdue(match, desk.now) and scene.view.turn != side)


def public_board(desk: Desk, actor: Actor, player: Player) -> tuple[Scene, Side]:
    """The computer can be in many games here: the actor's own comes first."""
    matches = desk.store.matches
    if player.id:
        found = [matches.under_way_in(actor.channel_id, player.id)]
    else:
        found = [*sorted(matches.solo_in(actor.channel_id), key=lambda m: m.side_of(actor.id) != 0)]
    for match in found:
        if match and match.stage is Stage.PLAYING:
            return desk.scene(match), match.seat_of(player.id) if player.id else COMPUTER
    raise Refused(Why.THEY_HAVE_NO_GAME)


def rules_here(desk: Desk, actor: Actor) -> Rules | None:
    """Those of the actor's game or challenge in this channel, or else of their latest."""

    def nearness(match: Match) -> tuple[bool, bool, int]:
        playing_here = match.channel_id == actor.channel_id and match.stage is not Stage.OFFERED
        return playing_here, match.card_channel_id == actor.channel_id, match.id

    match = max(desk.store.matches.open_for(actor.id), key=nearness, default=None)
    return match.rules if match else None


def open_games(desk: Desk, actor: Actor) -> list[Scene]:
    """Games first, then challenges, since anyone can add to those."""
    matches = desk.store.matches.open_for(actor.id)
    return [desk.scene(m) for m in sorted(matches, key=lambda m: m.stage is Stage.OFFERED)]


def _on_turn(
    desk: Desk, actor: Actor, match: Match, side: Side, moves_seen: int | None = None
) -> Game:
    if desk.store.plays.has_move_from(match, actor.request_id):
        raise Duplicate
    if match.stage is not Stage.PLAYING:
        raise Refused(Why.GAME_OVER if match.ending else Why.NOT_STARTED, match)
    game = desk.store.plays.game(match)
    if game.public.turn != side:
        raise Refused(Why.NOT_YOUR_TURN, match)
    if moves_seen not in (None, len(game.public.answers)):
        raise Refused(Why.STALE_AIM, match)
    return game


def _shoot(desk: Desk, actor: Actor, match: Match, game: Game) -> News:
    announcement = desk.owe(match, Topic.MOVE, len(game.public.answers))
    forfeits.draw(desk, actor, match, game.public)
    scene, owed = commit_move(desk, match, game, actor.request_id)
    return News(scene, [announcement, *owed])


def commit_move(desk: Desk, match: Match, game: Game, request_id: int | None) -> News:
    """Store the game's last move, and end the match or restart its clock."""
    desk.store.plays.add_last_move(match, game, request_id)
    match = replace(match, moves=len(game.public.answers))
    if game.public.victor is not None:
        return end(desk, match, Ending.SUNK, game.public.victor)
    match = with_turn_clock(match, desk.now)
    desk.store.matches.save_clock(match)
    return News(desk.scene(match, game=game), [])
