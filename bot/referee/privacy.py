"""A player's control of their own data."""

from typing import NamedTuple

from bot.computer.findings import Review
from bot.game.match import Ending, Match
from bot.game.records import Rating, Standing
from bot.game.ships import Fleet
from bot.game.view import Side
from bot.referee import preferences
from bot.referee.desk import Desk
from bot.referee.endings import end, give_up
from bot.referee.preferences import Preferences
from bot.referee.results import Scene

# Those who ask close together share one scrub.
_SCRUB_AFTER = 30


class Dossier(NamedTuple):
    names: dict[int | None, str]
    preferences: Preferences
    standings: dict[int, Standing]
    match_ids: list[int]


class OwnGame(NamedTuple):
    scene: Scene
    side: Side
    # Their own, including a draft that was never played.
    fleet: Fleet | None
    rating_changes: list[tuple[Rating, Rating]]
    review: Review | None


class Forgotten(NamedTuple):
    # Matches whose channels have something to hear.
    ended: list[int]
    # Open matches that had no other player, and are gone.
    erased: list[Match]


def dossier(desk: Desk, user_id: int) -> Dossier:
    people, standings = desk.store.people, desk.store.records.standings_of(user_id)
    chosen = preferences.of(desk, user_id)
    return Dossier(people.names(user_id), chosen, standings, people.match_ids(user_id))


def own_games(desk: Desk, user_id: int, match_ids: list[int]) -> list[OwnGame]:
    store = desk.store
    return [
        OwnGame(
            desk.scene(match, side),
            side,
            store.plays.fleet(match, side),
            store.records.rating_changes(match),
            store.reviews.get(match.id),
        )
        for match in filter(None, map(store.matches.get, match_ids))
        if (side := match.side_of(user_id)) is not None
    ]


def forget(desk: Desk, user_id: int) -> Forgotten:
    forgotten = Forgotten([], [])
    for match in desk.store.matches.open_for(user_id):
        if all(player.id for player in match.players):
            forgotten.ended.append(give_up(desk, match, user_id).scene.match.id)
        else:
            forgotten.erased.append(end(desk, match, Ending.CALLED_OFF).scene.match)
    desk.store.people.erase(user_id, desk.now + _SCRUB_AFTER)
    return forgotten
