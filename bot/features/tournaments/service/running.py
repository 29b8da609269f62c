"""From the start to the result. Each step works out what is due from what is stored."""

from bot.core import outbox, timers
from bot.core.owed import Destination, Parcel, Via
from bot.core.time import MINUTE
from bot.core.transaction import Transaction
from bot.features.records import store as records
from bot.features.records.model import Rating
from bot.features.tournaments import arena, bracket, store
from bot.features.tournaments.model import (
    FEWEST_PLAYERS,
    Entrant,
    Field,
    Notice,
    Pairing,
    Stage,
    Status,
    Timer,
    Tournament,
)

# For an arena's games that are under way when its time is up.
LAST_GAMES = 10 * MINUTE
# Between a game and the next. Those who finish together can then be paired with each other.
_BREATHER = 10


def start(tx: Transaction, field: Field) -> None:
    tournament = field.tournament._replace(stage=Stage.RUNNING)
    timers.cancel(tx, [Timer.START], tournament.id)
    if tournament.is_arena:
        ends_at = tx.now + tournament.plan.minutes * MINUTE
        tournament = tournament._replace(ends_at=ends_at)
        timers.set_timer(tx, Timer.END, tournament.id, ends_at)
    else:

        def rating(entrant: Entrant) -> float:
            standing = records.standing(tx, tournament.guild_id, entrant.player.id or 0)
            return (standing.rating if standing else Rating()).mu

        seeded = sorted(field.entrants.values(), key=rating, reverse=True)
        store.set_entrants(tx, tournament.id, seeded)
    store.save(tx, tournament)
    step(tx, tournament.id)


def start_if_ready(tx: Transaction, tournament_id: int) -> None:
    if not ((field := store.field(tx, tournament_id)) and field.tournament.stage is Stage.OPEN):
        return
    if field.tournament.starts_at and len(field.entrants) >= FEWEST_PLAYERS:
        start(tx, field)
    else:
        close(
            tx, field.tournament, Stage.TOO_FEW if field.tournament.starts_at else Stage.CANCELLED
        )


def step_soon(tx: Transaction, tournament: Tournament) -> None:
    if tournament.stage is Stage.RUNNING:
        timers.set_unless_set(tx, Timer.STEP, tournament.id, tx.now + _BREATHER)
    update_card(tx, tournament)


def step(tx: Transaction, tournament_id: int) -> None:
    if (field := store.field(tx, tournament_id)) and field.tournament.stage is Stage.RUNNING:
        update_card(tx, field.tournament)
        (_step_arena if field.tournament.is_arena else _step_knockout)(tx, field)


def _step_arena(tx: Transaction, field: Field) -> None:
    tournament, ends_at = field.tournament, field.tournament.ends_at or 0
    if not tournament.is_past_its_end(tx.now):
        next_slot = max((each.slot for each in field.pairings), default=0) + 1
        for slot, pair in enumerate(arena.next_pairs(field), start=next_slot):
            owe_thread(tx, tournament, store.add_pairing(tx, tournament.id, 1, slot, *pair))
        return
    unfinished = [each for each in field.pairings if not each.decided]
    for each in unfinished:
        if each.thread_id is None:
            store.remove_pairing(tx, each)
    if any(each.thread_id for each in unfinished) and tx.now < ends_at + LAST_GAMES:
        timers.set_timer(tx, Timer.END, tournament.id, ends_at + LAST_GAMES)
        return
    best = arena.standings(field)[0]
    champion = best.entrant.number if best.wins else None
    close(tx, tournament._replace(champion=champion), Stage.FINISHED)


def _step_knockout(tx: Transaction, field: Field) -> None:
    tournament = field.tournament
    while due := list(bracket.due(field)):
        for place in due:
            pairing = store.add_pairing(tx, tournament.id, *place)
            if len(present(field, pairing)) == 2:
                owe_thread(tx, tournament, pairing)
            else:
                pairing = walk_over(tx, field, pairing)
            field.pairings.append(pairing)
    if (final := bracket.final(field)) and final.decided:
        close(tx, tournament._replace(champion=final.winner), Stage.FINISHED)


def present(field: Field, pairing: Pairing) -> list[int]:
    return [n for n in pairing.numbers if field.entrants[n].status is not Status.LEFT]


def walk_over(tx: Transaction, field: Field, pairing: Pairing) -> Pairing:
    pairing = pairing._replace(decided=True, winner=next(iter(present(field, pairing)), None))
    store.save_pairing(tx, pairing)
    return pairing


def owe_thread(tx: Transaction, tournament: Tournament, pairing: Pairing, subject: int = 0) -> None:
    threads = Destination(Via.THREAD, tournament.channel_id)
    outbox.owe(tx, Notice.THREAD, pairing.id, threads, subject)


def close(tx: Transaction, tournament: Tournament, stage: Stage) -> None:
    """Games under way are played on, but no longer count."""
    timers.cancel(tx, list(Timer), tournament.id)
    store.save(tx, tournament._replace(stage=stage, creator_id=None))
    if stage is not Stage.CANCELLED:
        outbox.owe(tx, Notice.RESULT, tournament.id, tournament.channel)
    update_card(tx, tournament)


def channel_gone(tx: Transaction, channel_id: int) -> None:
    for tournament in store.unfinished_at(tx, channel_id):
        close(tx, tournament, Stage.CANCELLED)


def give_back(tx: Transaction, seconds: float) -> None:
    """A set start is a time of day, so it stays."""
    store.postpone_endings(tx, seconds)
    timers.postpone(tx, [Timer.STEP, Timer.END], seconds)


def update_card(tx: Transaction, tournament: Tournament) -> None:
    if tournament.card_id:
        edits = Destination(Via.EDIT, tournament.channel_id)
        outbox.owe(tx, Notice.UPDATE, tournament.id, edits, tournament.card_id)


def card_posted(tx: Transaction, parcel: Parcel, message_id: int) -> None:
    if field := store.field(tx, parcel.owner):
        tournament = store.save(tx, field.tournament._replace(card_id=message_id))
        # Someone may have joined while it was on its way.
        if field.entrants:
            update_card(tx, tournament)


def replace_deleted_card(tx: Transaction, message_id: int) -> None:
    if tournament := store.unfinished_with_card(tx, message_id):
        store.save(tx, tournament._replace(card_id=None))
        outbox.owe(tx, Notice.CARD, tournament.id, tournament.channel)


def tidy(tx: Transaction, channel_id: int, message_id: int) -> None:
    """Discord announces each new thread in its channel, which would bury the card."""
    if store.unfinished_at(tx, channel_id):
        outbox.owe(tx, Notice.TIDY, message_id, Destination(Via.EDIT, channel_id))
