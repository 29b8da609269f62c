"""A player's parties in their export, forgetting them, and the host's checkup."""

from collections.abc import Iterator

from bot.core import faults, outbox
from bot.core.transaction import Transaction
from bot.drawing.ships import written_out
from bot.features.party import store
from bot.features.party.model import Party
from bot.features.party.service.scenes import find
from bot.features.party.service.seats import withdraw
from bot.game.party.sea import Seat
from bot.language import ENGLISH


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    theirs = store.seats_of(tx, user_id)
    return {"parties": [_exported(tx, find(tx, party_id), seat) for party_id, seat in theirs]}


def leave(tx: Transaction, user_id: int) -> None:
    for party in store.open_for(tx, user_id):
        # A damaged one must not keep anyone from being forgotten.
        tx.attempt(withdraw, tx, party, user_id)


def erase(tx: Transaction, user_id: int) -> None:
    for channel_id in store.dm_channels(tx, user_id):
        outbox.forget(tx, channel_id)
    store.erase(tx, user_id)


def checkup(tx: Transaction) -> Iterator[str]:
    set_aside = faults.set_aside(tx)
    for party in store.all_open(tx):
        if fault := set_aside.get(party.as_owner):
            yield (
                f"The party in channel {party.venue.channel_id} is set aside after a {fault}; "
                "a restart tries it again, or `/server end` there closes it."
            )


def _exported(tx: Transaction, party: Party, seat: Seat) -> dict[str, object]:
    """Only what was theirs."""
    where: dict[str, object] = {
        "server_id": party.venue.guild_id and str(party.venue.guild_id),
        "channel_id": str(party.venue.channel_id),
        "players": len(party.members),
        "ending": party.ending,
        "left": bool(party.members[seat].has_left),
    }
    if not party.has_started:
        return where
    fleets, sea = store.game(tx, party)
    shots = (shot for each in sea.rounds for shot in each.shots if seat in shot.shooters)
    pick = store.picks(tx, party).get(seat)
    return where | {
        "my_fleet": written_out(fleets[seat], ENGLISH),
        "my_shots": [str(shot.square) for shot in shots],
        "my_pick": None if pick is None else str(pick),
        "my_points": sea.points[seat],
    }
