"""Which language each person and each server reads."""

from typing import NamedTuple

from bot.core.memory import Recent
from bot.core.owed import Reader
from bot.core.transaction import Transaction

_ENGLISH = "en"


class Choice(NamedTuple):
    # Discord tells it only with an interaction, so it is kept for posts and DMs.
    seen: str = _ENGLISH
    chosen: str | None = None

    @property
    def code(self) -> str:
        return self.chosen or self.seen


# By user: how Discord last described them, and the codes of their language and their venue's.
GREETED: Recent[tuple[object, list[str]]] = Recent(20_000)


def choice_of(tx: Transaction, reader: Reader) -> Choice:
    row = tx.row("SELECT seen, chosen FROM languages WHERE user_id = ? AND guild_id = ?", *reader)
    return Choice(*row or ())


def note_seen(tx: Transaction, reader: Reader, code: str) -> None:
    if (known := choice_of(tx, reader)).seen != code:
        _save(tx, reader, known._replace(seen=code))


def choose(tx: Transaction, reader: Reader, code: str | None) -> None:
    """With None, it follows Discord again."""
    _save(tx, reader, choice_of(tx, reader)._replace(chosen=code))
    tx.outdated.append(GREETED)


def erase(tx: Transaction, user_id: int) -> None:
    _save(tx, Reader(user_id), Choice())
    tx.outdated.append(GREETED)


def _save(tx: Transaction, reader: Reader, choice: Choice) -> None:
    if choice == Choice():
        tx.execute("DELETE FROM languages WHERE user_id = ? AND guild_id = ?", *reader)
    else:
        tx.execute("REPLACE INTO languages VALUES (?, ?, ?, ?)", *reader, *choice)
