"""Keeping a tournament's card true, and in its channel."""

from bot.core import outbox
from bot.core.owed import Parcel
from bot.core.transaction import Transaction
from bot.features.tournaments import store
from bot.features.tournaments.model import Notice, Tournament


def update_card(tx: Transaction, tournament: Tournament) -> None:
    store.set_card_restored(tx, tournament.id, False)
    if tournament.card_id:
        _redraw(tx, tournament, tournament.card_id)
    elif not (
        tournament.is_over or outbox.owes(tx, Notice.CARD, tournament.id, tournament.channel, 0)
    ):
        post_card(tx, tournament)


def post_card(tx: Transaction, tournament: Tournament) -> None:
    outbox.owe(tx, Notice.CARD, tournament.id, tournament.channel)


def card_posted(tx: Transaction, parcel: Parcel, message_id: int) -> None:
    if field := store.field(tx, parcel.owner):
        tournament = store.save(tx, field.tournament._replace(card_id=message_id))
        # Something may have happened while it was on its way.
        if field.entrants or tournament.is_over:
            _redraw(tx, tournament, message_id)


def replace_deleted_card(tx: Transaction, message_id: int) -> None:
    """Only once until there is news, since a channel may be emptied every minute."""
    if tournament := store.unfinished_with_card(tx, message_id):
        store.save(tx, tournament._replace(card_id=None))
        if store.set_card_restored(tx, tournament.id, True):
            post_card(tx, tournament)


def tidy(tx: Transaction, channel_id: int, message_id: int) -> None:
    """Discord announces each new thread in its channel, which would bury the card."""
    for tournament in store.unfinished_at(tx, channel_id):
        outbox.owe(tx, Notice.TIDY, message_id, tournament.channel.edits)


def _redraw(tx: Transaction, tournament: Tournament, card_id: int) -> None:
    outbox.owe(tx, Notice.UPDATE, tournament.id, tournament.channel.edits, card_id)
