"""Every way that a match ends goes through `end`."""

from bot.core import kept, outbox
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel import refusals
from bot.features.duel.hooks import ON_ENDING, ON_PROGRESS
from bot.features.duel.model import Ending, Match, Message, Stage
from bot.features.duel.refusals import RefusedAbout
from bot.features.duel.service import boards, clocks
from bot.features.duel.service.scenes import scene_of, still_open
from bot.features.duel.store import matches
from bot.game.view import SIDES, Side, other


def end(tx: Transaction, match: Match, ending: Ending, winner: Side | None = None) -> None:
    kinds = [Message.ENDING] if match.stage is not Stage.OFFERED and ending != Ending.SUNK else []
    if match.started_at and ending is not Ending.CHANNEL_GONE and not match.venue.among_friends:
        kinds.append(Message.WRAP_UP)
    for kind in kinds:
        outbox.owe(tx, kind, match.as_owner, match.channel)
    match = match._replace(stage=Stage.ENDED, ending=ending, winner=winner, ended_at=tx.now)
    # Among friends the ending may miss its reply, so the board stays, to be tapped for it.
    match = match if match.venue.among_friends else boards.retire(tx, match)
    match = matches.save(tx, clocks.stop(tx, drop_truce(tx, match)))
    tx.moved.add(match.as_owner)
    for hook in tx.hooks.each(ON_ENDING):
        hook(tx, scene_of(tx, match))
    note_progress(tx, match)


def drop_truce(tx: Transaction, match: Match) -> Match:
    if match.truce_by is None:
        return match
    kept.redraw(tx, Message.TRUCE, match.as_owner, match.channel)
    return match._replace(truce_by=None)


def note_progress(tx: Transaction, match: Match) -> None:
    for hook in tx.hooks.each(ON_PROGRESS):
        hook(tx, match)


def resign(tx: Transaction, actor: Actor, match_id: int, started: bool) -> Match | None:
    """Returns the match, to ask again, if it started after the player was promised no loss."""
    match = still_open(tx, actor, match_id)
    if match.can_be_lost and not started:
        return match
    give_up(tx, match, actor.id)
    return None


def give_up(tx: Transaction, match: Match, user_id: int) -> None:
    if match.can_be_lost:
        end(tx, match, Ending.RESIGNED, other(match.seat_of(user_id)))
    else:
        end(tx, match, Ending.CALLED_OFF)


def claim(tx: Transaction, actor: Actor, match_id: int) -> None:
    match = _claimable(tx, actor, match_id)
    end(tx, match, Ending.TIMED_OUT, match.seat_of(actor.id))


def keep_waiting(tx: Transaction, actor: Actor, match_id: int) -> None:
    clocks.keep_open(tx, _claimable(tx, actor, match_id), since=tx.now)


def _claimable(tx: Transaction, actor: Actor, match_id: int) -> Match:
    match = still_open(tx, actor, match_id)
    if not clocks.overdue(match, tx.now):
        raise RefusedAbout(match, refusals.NOT_TOLD if match.awaiting else refusals.NOT_OVERDUE)
    if scene_of(tx, match).view.turn == match.seat_of(actor.id):
        raise Refused(refusals.YOUR_OWN_CLOCK)
    return match


def call_time(tx: Transaction, match_id: int) -> None:
    if (match := matches.get(tx, match_id)) is None:
        return
    if match.terms.strict:
        end(tx, match, Ending.TIMED_OUT, other(scene_of(tx, match).view.turn))
    else:
        outbox.owe(tx, Message.TIME_UP, match.as_owner, match.channel, match.moves)
        clocks.keep_open(tx, match, since=tx.now)


def lapse(tx: Transaction, match_id: int) -> None:
    if (match := matches.get(tx, match_id)) is None:
        return
    ready = [side for side in SIDES if match.players[side].ready]
    if match.terms.strict and ready:
        end(tx, match, Ending.TIMED_OUT, ready[0])
    else:
        end(tx, match, Ending.UNANSWERED if match.stage is Stage.OFFERED else Ending.UNPLACED)


def abandon(tx: Transaction, match_id: int) -> None:
    if match := matches.get(tx, match_id):
        end(tx, match, Ending.ABANDONED)


def close_channel(tx: Transaction, channel_id: int) -> None:
    """A channel or thread is gone: its games end with no winner."""
    for match in matches.open_in(tx, channel_id):
        tx.attempt(end, tx, match, Ending.CHANNEL_GONE)
