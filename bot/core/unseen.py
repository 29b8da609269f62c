"""The last reply that a chat among friends missed, until a later one reaches it.

Whoever asked for it is likely to ask again, and that is the chance to send it.
"""

from bot.core import outbox
from bot.core.memory import Recent
from bot.core.owed import Destination, Owed
from bot.core.transaction import Transaction

_LAST: Recent[Owed] = Recent(10_000)


def note(tx: Transaction, owed: Owed) -> None:
    tx.memory[_LAST][owed.to.address] = owed


def forget(tx: Transaction, chat: Destination) -> None:
    tx.memory[_LAST].pop(chat.address, None)


def is_waiting(tx: Transaction, chat: Destination) -> bool:
    return chat.address in tx.memory[_LAST] and not outbox.oldest(tx, chat)


def owe_again(tx: Transaction, chat: Destination) -> None:
    if is_waiting(tx, chat):
        owed = tx.memory[_LAST].pop(chat.address)
        for subject in owed.subjects:
            outbox.owe(tx, owed.kind, owed.owner, owed.to, subject)
