"""From the start to the result. Each step works out what is due from what is stored."""

from bot.core import outbox, timers
from bot.core.time import HOUR, MINUTE
from bot.core.transaction import Transaction
from bot.features.records.model import Rating
from bot.features.records.store import standings
from bot.features.tournaments import arena, bracket, store
from bot.features.tournaments.model import (
    Entrant,
    Field,
    Message,
    Stage,
    Status,
    Timer,
    Tournament,
)
from bot.features.tournaments.service import threads
from bot.features.tournaments.service.results import call_on_hits, present, walk_over
from bot.features.tournaments.service.upkeep import update_card

# Between a game and the next. Those who finish together can then be paired with each other.
_BREATHER = 10
_THREADS_AWAITED = HOUR


def start(tx: Transaction, field: Field) -> None:
    tournament = field.tournament._replace(stage=Stage.RUNNING)
    timers.cancel(tx, tournament.as_owner)
    if tournament.is_arena:
        ends_at = tx.now + tournament.setup.minutes * MINUTE
        tournament = tournament._replace(ends_at=ends_at)
        timers.set_timer(tx, Timer.END, tournament.as_owner, ends_at)

    def rating(entrant: Entrant) -> float:
        standing = standings.standing(tx, tournament.guild_id, entrant.player.id or 0)
        return (standing.rating if standing else Rating()).mu

    entrants = field.with_status(Status.IN)
    # An arena can be joined late, so it must remember who was removed.
    in_arena = [*entrants, *field.with_status(Status.REMOVED)]
    seeded = in_arena if tournament.is_arena else sorted(entrants, key=rating, reverse=True)
    store.set_entrants(tx, tournament.id, seeded)
    store.save(tx, tournament)
    step(tx, tournament.id)


def step_soon(tx: Transaction, tournament: Tournament) -> None:
    if tournament.stage is Stage.RUNNING:
        timers.set_unless_set(tx, Timer.STEP, tournament.as_owner, tx.now + _BREATHER)
    update_card(tx, tournament)


def step(tx: Transaction, tournament_id: int) -> None:
    if (field := store.field(tx, tournament_id)) and field.tournament.stage is Stage.RUNNING:
        field = field if field.without_threads else threads.release(tx, field)
        update_card(tx, field.tournament)
        (_step_arena if field.tournament.is_arena else _step_knockout)(tx, field)


def time_up(tx: Transaction, tournament_id: int) -> None:
    """At an arena's end, and again at its cutoff."""
    step(tx, tournament_id)
    if (field := store.field(tx, tournament_id)) and not field.tournament.is_over:
        for each in field.pairings:
            if each.thread_id and not each.decided:
                outbox.owe(
                    tx, Message.LAST_CALL, each.as_owner, field.tournament.in_thread(each.thread_id)
                )


def _step_arena(tx: Transaction, field: Field) -> None:
    tournament = field.tournament
    if not tournament.is_past_its_end(tx.now):
        next_slot = max((each.slot for each in field.pairings), default=0) + 1
        for slot, pair in enumerate(arena.next_pairs(field), start=next_slot):
            threads.owe_thread(tx, tournament, store.add_pairing(tx, tournament.id, 1, slot, *pair))
        return
    for each in field.without_threads:
        store.remove_pairing(tx, each)
    games = [each for each in field.pairings if each.thread_id]
    if not all(each.decided for each in games) and tx.now < tournament.cutoff:
        timers.set_timer(tx, Timer.END, tournament.as_owner, tournament.cutoff)
        return
    field = field._replace(
        pairings=[each if each.decided else call_on_hits(tx, field, each) for each in games]
    )
    best = next(iter(arena.standings(field)), None)
    champion = best.entrant.number if best and arena.may_win(field, best) else None
    close(tx, tournament._replace(champion=champion), Stage.FINISHED)


def _step_knockout(tx: Transaction, field: Field) -> None:
    tournament = field.tournament
    while due := list(bracket.due(field)):
        for place in due:
            pairing = store.add_pairing(tx, tournament.id, *place)
            if len(present(field, pairing)) == 2:
                threads.owe_thread(tx, tournament, pairing)
            else:
                pairing = walk_over(tx, field, pairing)
            field.pairings.append(pairing)
    if (final := bracket.final(field)) and final.decided:
        champion = final.winner if final.winner and field.has_played(final.winner) else None
        close(tx, tournament._replace(champion=champion), Stage.FINISHED)


def thread_overdue(tx: Transaction, tournament_id: int) -> None:
    if not ((field := store.field(tx, tournament_id)) and field.without_threads):
        step(tx, tournament_id)
        return
    tournament = field.tournament
    if tournament.held_since is None:
        threads.hold(tx, tournament)
    elif threads.are_refused(tx, tournament):
        _give_up(tx, tournament)
        return
    patience = max(_THREADS_AWAITED, tournament.setup.pace.turn_seconds)
    timers.set_timer(tx, Timer.HELD, tournament.as_owner, tx.now + patience)


def _give_up(tx: Transaction, tournament: Tournament) -> None:
    """An arena has its standings, but a knockout has nothing until its final."""
    if tournament.is_arena:
        store.save(tx, tournament._replace(ends_at=tx.now, held_since=None))
        time_up(tx, tournament.id)
    else:
        close(tx, tournament, Stage.NO_THREADS)


def close(tx: Transaction, tournament: Tournament, stage: Stage) -> None:
    """Games under way are played on, but no longer count."""
    timers.cancel(tx, tournament.as_owner)
    tournament = store.save(tx, tournament._replace(stage=stage, creator_id=None, held_since=None))
    if stage is not Stage.CANCELLED:
        outbox.owe(tx, Message.RESULT, tournament.as_owner, tournament.channel)
    update_card(tx, tournament)


def channel_gone(tx: Transaction, channel_id: int) -> None:
    for tournament in store.unfinished_at(tx, channel_id):
        close(tx, tournament, Stage.CANCELLED)


def give_back(tx: Transaction, seconds: float) -> None:
    """A set start is a time of day, so it stays."""
    store.postpone_endings(tx, seconds)
    timers.postpone(tx, [Timer.STEP, Timer.END, Timer.HELD], seconds)
