"""Keeping a tournament's card true, and in its channel."""

from bot.core import kept, outbox, restores
from bot.core.owed import Owner
from bot.core.transaction import Transaction
from bot.features.tournaments import store
from bot.features.tournaments.model import Message, Tournament


def update_card(tx: Transaction, tournament: Tournament) -> None:
    store.set_card_restored(tx, tournament.id, False)
    has_one = kept.redraw(tx, Message.CARD, tournament.as_owner, tournament.channel)
    if not (has_one or tournament.is_over):
        post_card(tx, tournament)


def post_card(tx: Transaction, tournament: Tournament) -> None:
    outbox.owe(tx, Message.CARD, tournament.as_owner, tournament.channel)


def update_after_restore(tx: Transaction) -> None:
    restores.show_each(tx, _tell_and_update, store.unfinished_ids(tx))


def _tell_and_update(tx: Transaction, tournament_id: int) -> None:
    if field := store.field(tx, tournament_id):
        restores.tell(tx, field.tournament.channel)
        update_card(tx, field.tournament)


def replace_deleted_card(tx: Transaction, message_id: int) -> None:
    """Only once until there is news, since a channel may be emptied every minute."""
    field = store.field(tx, kept.owner_of(tx, Message.CARD, message_id) or 0)
    tournament = field and field.tournament
    if tournament and not tournament.is_over and store.set_card_restored(tx, tournament.id, True):
        post_card(tx, tournament)


def tidy(tx: Transaction, channel_id: int, message_id: int) -> None:
    """Discord announces each new thread in its channel, which would bury the card."""
    for tournament in store.unfinished_at(tx, channel_id):
        outbox.owe(tx, Message.TIDY, Owner("message", message_id), tournament.channel.edits)
