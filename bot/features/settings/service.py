"""Reading and changing one's settings."""

from bot.core.actor import Actor
from bot.core.languages import choice_of
from bot.core.owed import Reader
from bot.core.transaction import Transaction
from bot.features.settings import store
from bot.features.settings.store import Preferences


def change(tx: Transaction, actor: Actor, changes: dict[str, bool]) -> Preferences:
    old = store.preferences_of(tx, actor.id)
    if (new := old._replace(**changes)) != old:
        store.save(tx, actor.id, new)
    return new


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    language = choice_of(tx, Reader(user_id))._asdict()
    return {"settings": store.preferences_of(tx, user_id)._asdict(), "language": language}
