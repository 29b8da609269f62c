"""The last reply that a chat among friends missed, until a later one reaches it.

Whoever asked for it is likely to ask again, and that is the chance to send it.
"""

import json
from collections.abc import Callable

from bot.core import outbox
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.owed import Destination, Owed, Owner, Reader
from bot.core.transaction import Transaction

# Each owes again what the chat has missed of the asker's own game, which comes first.
CATCH_UP: Hook[Callable[[Transaction, Actor], None]] = Hook()


def note(tx: Transaction, owed: Owed) -> None:
    row = (owed.to.address, owed.to.reader.user_id, owed.kind, *owed.owner)
    tx.execute("REPLACE INTO unseen VALUES (?, ?, ?, ?, ?, ?)", *row, json.dumps(owed.subjects))


def forget(tx: Transaction, chat: Destination) -> None:
    tx.execute("DELETE FROM unseen WHERE address = ?", chat.address)


def catch_up(tx: Transaction, actor: Actor) -> None:
    for hook in tx.hooks.each(CATCH_UP):
        tx.attempt(hook, tx, actor)
    owe_again(tx, actor.venue.channel)


def owe_again(tx: Transaction, chat: Destination) -> None:
    """Unless another reply is on its way."""
    sql = "SELECT user_id, kind, owner_kind, owner, subjects FROM unseen WHERE address = ?"
    if (row := tx.row(sql, chat.address)) and not outbox.oldest(tx, chat):
        user_id, kind, *owner, subjects = row
        forget(tx, chat)
        for subject in json.loads(subjects):
            outbox.owe(tx, kind, Owner(*owner), chat._replace(reader=Reader(user_id)), subject)


def erase(tx: Transaction, user_id: int) -> None:
    """Their friends are still told, but not in their language. What is owed may yet be missed."""
    for table in ("outbox", "unseen"):
        tx.execute(f"UPDATE {table} SET user_id = 0 WHERE user_id = ?", user_id)
