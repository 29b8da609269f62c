"""A player's control of their own data."""

from typing import NamedTuple

from bot.game.records import Rating
from bot.game.ships import Fleet
from bot.game.view import Side
from bot.referee import preferences
from bot.referee.desk import Desk
from bot.referee.endings import give_up
from bot.referee.preferences import Preferences
from bot.referee.results import Scene


class Dossier(NamedTuple):
    preferences: Preferences
    ratings: dict[int, Rating]
    match_ids: list[int]


class OwnGame(NamedTuple):
    scene: Scene
    side: Side
    # Their own, including a draft that was never played.
    fleet: Fleet | None


def dossier(desk: Desk, user_id: int) -> Dossier:
    people = desk.store.people
    return Dossier(
        preferences.of(desk, user_id), people.ratings(user_id), people.match_ids(user_id)
    )


def own_games(desk: Desk, user_id: int, match_ids: list[int]) -> list[OwnGame]:
    return [
        OwnGame(desk.scene(match, side), side, desk.store.plays.fleet(match, side))
        for match in filter(None, map(desk.store.matches.get, match_ids))
        if (side := match.side_of(user_id)) is not None
    ]


def forget(desk: Desk, user_id: int) -> list[int]:
    """End their games and erase them. Returns the matches whose channels have something to hear."""
    matches = desk.store.matches.open_for(user_id)
    for match in matches:
        give_up(desk, match, user_id)
    desk.store.people.erase(user_id)
    return [match.id for match in matches if desk.store.matches.get(match.id)]
