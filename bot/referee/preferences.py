"""A player's own settings."""

from typing import NamedTuple

from bot.referee.desk import Desk


class Preferences(NamedTuple):
    pings: bool
    plain_text: bool


def of(desk: Desk, user_id: int) -> Preferences:
    return Preferences(*desk.store.preferences.get(user_id))


def change(desk: Desk, user_id: int, pings: int | None, plain_text: int | None) -> Preferences:
    old = of(desk, user_id)
    new = Preferences(
        old.pings if pings is None else bool(pings),
        old.plain_text if plain_text is None else bool(plain_text),
    )
    if new != old:
        desk.store.preferences.set(user_id, *new)
    return new
