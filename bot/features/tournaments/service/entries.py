"""What people ask of a tournament: to make, join, leave, start or cancel one."""

from bot.core import names
from bot.core.actor import Actor
from bot.core.refusals import Duplicate, Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Ending, Pace, Player
from bot.features.duel.service.endings import end, give_up
from bot.features.duel.store import matches
from bot.features.tournaments import refusals, store
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Entrant,
    Field,
    Format,
    Setup,
    Stage,
    Status,
    Tournament,
)
from bot.features.tournaments.service import results, running, starting, upkeep

A_SERVER, A_CREATOR = 5, 2


def create(tx: Transaction, actor: Actor, setup: Setup, starts_at: float | None) -> None:
    if store.was_created_by(tx, actor.request_id):
        raise Duplicate
    if not (actor.guild_id and actor.threads_allowed):
        raise Refused(refusals.NEEDS_THREADS)
    if setup.format is Format.ARENA and setup.pace not in (Pace.BLITZ, Pace.LIVE):
        raise Refused(refusals.ARENA_TOO_SLOW)
    others = store.unfinished_in(tx, actor.guild_id)
    if any(each.channel_id == actor.channel_id for each in others):
        raise Refused(refusals.CHANNEL_HAS_ONE)
    if len(others) >= A_SERVER:
        raise Refused(refusals.SERVER_IS_FULL, A_SERVER)
    if sum(each.creator_id == actor.id for each in others) >= A_CREATOR:
        raise Refused(refusals.YOU_HAVE_ENOUGH, A_CREATOR)
    tournament = store.add(tx, actor, setup, starts_at)
    starting.schedule(tx, tournament)
    starting.schedule_warning(tx, tournament)
    upkeep.post_card(tx, tournament)


def join(tx: Transaction, actor: Actor, tournament_id: int) -> None:
    field = _unfinished(tx, tournament_id)
    tournament, entrant = field.tournament, field.entrant_with(actor.id)
    if tournament.stage is Stage.RUNNING and not tournament.is_arena:
        raise Refused(refusals.ALREADY_STARTED)
    if tournament.is_past_its_end(tx.now):
        raise Refused(refusals.OVER)
    if entrant and entrant.status is Status.REMOVED:
        raise Refused(refusals.YOU_WERE_REMOVED)
    if entrant and entrant.status is Status.IN:
        raise Refused(refusals.ALREADY_IN)
    if not entrant and len(field.not_removed) >= MOST_PLAYERS:
        raise Refused(refusals.FULL, MOST_PLAYERS)
    names.introduce(tx, actor.id, tournament.guild_id, actor.name)
    number = entrant.number if entrant else len(field.entrants) + 1
    store.save_entrant(tx, tournament.id, Entrant(number, Player(actor.id, ""), Status.IN))
    running.step_soon(tx, tournament)


def leave(tx: Transaction, actor: Actor, tournament_id: int, sure: bool) -> Field | None:
    """Returns None, to ask first, if that would forfeit a knockout."""
    field = _unfinished(tx, tournament_id)
    if (entrant := field.entrant_with(actor.id)) is None:
        raise Refused(refusals.NOT_IN)
    if entrant.status is Status.PAUSED:
        raise Refused(refusals.ALREADY_PAUSED)
    if _is_out(field, entrant):
        raise Refused(refusals.KNOCKED_OUT)
    if field.tournament.stage is Stage.RUNNING and not (field.tournament.is_arena or sure):
        return None
    _withdraw(tx, field, entrant, Status.PAUSED if field.tournament.is_arena else Status.LEFT)
    return field


def removable(
    tx: Transaction, actor: Actor, tournament_id: int | None, user_id: int
) -> tuple[Field, Entrant]:
    field = in_charge_of(tx, actor, tournament_id)
    if (entrant := field.entrant_with(user_id)) is None or _is_out(field, entrant):
        raise Refused(refusals.THEY_ARE_NOT_IN)
    return field, entrant


def remove(tx: Transaction, actor: Actor, tournament_id: int, user_id: int) -> None:
    _withdraw(tx, *removable(tx, actor, tournament_id, user_id), Status.REMOVED)


def _is_out(field: Field, entrant: Entrant) -> bool:
    return entrant.status in (Status.LEFT, Status.REMOVED) or field.is_knocked_out(entrant.number)


def leave_all(tx: Transaction, user_id: int) -> None:
    for tournament in store.entered_by(tx, user_id):
        field = None if tournament.is_over else store.field(tx, tournament.id)
        entrant = field and field.entrant_with(user_id)
        if field and entrant and entrant.status is not Status.REMOVED:
            _withdraw(tx, field, entrant, Status.LEFT)


def _withdraw(tx: Transaction, field: Field, entrant: Entrant, status: Status) -> None:
    tournament = field.tournament
    running.step_soon(tx, tournament)
    if tournament.stage is Stage.OPEN and status is not Status.REMOVED:
        store.set_entrants(tx, tournament.id, [e for e in field.entrants.values() if e != entrant])
        return
    field.entrants[entrant.number] = entrant._replace(status=status)
    store.save_entrant(tx, tournament.id, field.entrants[entrant.number])
    if (pairing := field.open_pairing_of(entrant.number)) is None:
        return
    if pairing.match_id is None:
        if tournament.is_arena:
            store.remove_pairing(tx, pairing)
        else:
            results.walk_over(tx, field, pairing)
    elif status is Status.LEFT and (match := matches.get(tx, pairing.match_id)):
        give_up(tx, match, entrant.player.id or 0)
    elif status is Status.REMOVED and (match := matches.get(tx, pairing.match_id)):
        # With no result, so that removing a rival wins nobody a rated game.
        results.walk_over(tx, field, pairing)
        end(tx, match, Ending.REMOVED)


def start(tx: Transaction, actor: Actor, tournament_id: int, sure: bool) -> Tournament | None:
    """Returns the tournament, to ask first, if its players expect a set start."""
    field = in_charge_of(tx, actor, tournament_id)
    if field.tournament.stage is Stage.RUNNING:
        raise Refused(refusals.ALREADY_STARTED)
    if len(field.with_status(Status.IN)) < FEWEST_PLAYERS:
        asked = field.with_status(Status.ASKED)
        raise Refused(refusals.TOO_FEW_ANSWERED if asked else refusals.TOO_FEW, FEWEST_PLAYERS)
    if field.tournament.starts_at and not sure:
        return field.tournament
    running.start(tx, field)
    return None


def cancel(tx: Transaction, actor: Actor, tournament_id: int) -> None:
    running.close(tx, in_charge_of(tx, actor, tournament_id).tournament, Stage.CANCELLED)


def in_charge_of(tx: Transaction, actor: Actor, tournament_id: int | None) -> Field:
    field = _unfinished(tx, tournament_id or meant(tx, actor).tournament.id)
    if actor.id != field.tournament.creator_id and not actor.manages_server:
        raise Refused(refusals.NOT_IN_CHARGE)
    return field


def meant(tx: Transaction, actor: Actor) -> Field:
    """This channel's, or else one that the actor is in."""
    here = store.latest_at(tx, actor.guild_id, actor.channel_id)
    entered = store.entered_by(tx, actor.id)
    own = [t for t in entered if actor.guild_id in (t.guild_id, None) and not t.is_over]
    best = min(filter(None, [here, *own]), key=lambda each: each.is_over, default=None)
    if field := best and store.field(tx, best.id):
        return field
    raise Refused(refusals.NO_TOURNAMENT)


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    fields = filter(None, (store.field(tx, each.id) for each in store.entered_by(tx, user_id)))
    entered = [
        {"server_id": str(it.guild_id), "format": it.setup.format, "stage": it.stage}
        | {"status": entrant.status, "won": it.champion == entrant.number}
        for field in fields
        if (it := field.tournament) and (entrant := field.entrant_with(user_id))
    ]
    return {"tournaments": entered}


def _unfinished(tx: Transaction, tournament_id: int) -> Field:
    if (field := store.field(tx, tournament_id)) is None or field.tournament.is_over:
        raise Refused(refusals.OVER)
    return field
