"""Picking a square, and landing a round."""

from bot.computer import party as computer
from bot.core import outbox, timers
from bot.core.actor import Actor
from bot.core.memory import Recent
from bot.core.refusals import Duplicate, Refused
from bot.core.time import HOUR
from bot.core.transaction import Transaction
from bot.features.party import refusals, store
from bot.features.party.model import ROUND_SECONDS, Ending, Message, Party, Scene, Timer
from bot.features.party.service import boards
from bot.features.party.service.endings import end
from bot.features.party.service.scenes import find, scene_of
from bot.game.notation.shots import read_squares
from bot.game.squares import Square

# Nobody reads a new board and types a square in this many seconds.
_TOO_SOON = 2
# For a round's board to reach the channel.
_GIVE_UP_AFTER = HOUR
# The parties with a round begun since the bot started. Panels do not outlive a restart.
_BEGUN: Recent[bool] = Recent(10_000)


def begin(tx: Transaction, party: Party) -> Party:
    """Its clock runs once its board has arrived."""
    party = store.save(tx, party._replace(opened_at=tx.now, deadline=None))
    timers.set_only(tx, Timer.GIVE_UP, party.as_owner, tx.now + _GIVE_UP_AFTER)
    tx.moved.add(party.as_owner)
    tx.memory[_BEGUN][party.id] = True
    boards.show(tx, party)
    return party


def pick_tapped(
    tx: Transaction, actor: Actor, party_id: int, round_: int, square: Square
) -> tuple[Party, bool]:
    """Also returns whether it was in time."""
    scene = _own(tx, actor, find(tx, party_id))
    if scene.party.ending or scene.round != round_:
        return close_if_overdue(tx, note_presence(tx, scene)), False
    return _pick(tx, actor, scene, square), True


def pick_typed(tx: Transaction, actor: Actor, party: Party, typed: str) -> tuple[Party, bool]:
    """It names no round, so one that comes just as a round begins was meant for the last."""
    scene = _own(tx, actor, party)
    square, *more = read_squares(typed, scene.sea.size)
    if more:
        raise Refused(refusals.ONE_SQUARE)
    if party.ending or (scene.sea.rounds and 0 <= tx.now - (party.opened_at or 0) < _TOO_SOON):
        return note_presence(tx, scene), False
    return _pick(tx, actor, scene, square), True


def note_presence(tx: Transaction, scene: Scene) -> Party:
    """Or quicker players would close each round before someone who is back could pick."""
    if scene.party.ending or scene.seat is None or not scene.is_away(scene.seat):
        return scene.party
    boards.redraw(tx, scene.party)
    return store.note_return(tx, scene.party, scene.seat, scene.round)


def close_if_all_are_in(tx: Transaction, scene: Scene) -> Party:
    party = scene.party
    if any(member.has_picked for member in party.members) and not scene.awaited:
        return _land(tx, party)
    boards.redraw(tx, party)
    return party


def close_if_overdue(tx: Transaction, party: Party) -> Party:
    """Among friends its board may never arrive to start the clock, so any tap closes it."""
    due = party.deadline or (party.opened_at or 0) + ROUND_SECONDS
    is_overdue = party.venue.among_friends and party.is_playing and tx.now > due
    return _land(tx, party) if is_overdue else party


def close(tx: Transaction, party_id: int) -> None:
    if party := store.get(tx, party_id):
        _land(tx, party)


def give_back(tx: Transaction, seconds: float) -> None:
    """A round begins again, with a ping, after a long gap or a restart."""
    store.postpone_deadlines(tx, seconds)
    timers.postpone(tx, tuple(Timer), seconds)
    for party in store.all_open(tx):
        if party.is_playing and (seconds > ROUND_SECONDS or party.id not in tx.memory[_BEGUN]):
            outbox.cancel(tx, [Message.CALL], party.as_owner)
            boards.call(tx, begin(tx, party), party.present)


def _own(tx: Transaction, actor: Actor, party: Party) -> Scene:
    if not party.has_started or (seat := party.seat_of(actor.id)) is None:
        raise Refused(refusals.NOT_IN_IT)
    if store.last_request(tx, party, seat) == actor.request_id:
        raise Duplicate
    return scene_of(tx, party, actor.id)


def _pick(tx: Transaction, actor: Actor, scene: Scene, square: Square) -> Party:
    assert scene.seat is not None
    scene.view.check(scene.seat, square)
    party = store.save_pick(tx, scene.party, scene.seat, square, actor.request_id)
    if scene.pick is None:
        party = close_if_all_are_in(tx, scene._replace(party=party))
    party = close_if_overdue(tx, party)
    if party.venue.among_friends:
        # There a board may never arrive to start it.
        boards.start_clock(tx, party)
    return party


def _land(tx: Transaction, party: Party) -> Party:
    game, picks, dice = store.game(tx, party), store.picks(tx, party), tx.dice()
    for seat, member in enumerate(party.members):
        if member.player.is_computer:
            picks[seat] = computer.pick(game.seen_by(seat), seat, dice)
    scene = scene_of(tx, party := store.add_round(tx, party, picks))
    if scene.sea.is_over:
        return end(tx, party, Ending.FINISHED)
    return end(tx, party, Ending.SILENT) if scene.has_gone_silent else begin(tx, party)
