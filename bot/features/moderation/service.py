"""Each deed has a use case that asks and one that acts. Both check the permission."""

from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from bot.core import outbox
from bot.core.actor import Actor
from bot.core.owed import PLAYER, Job, Owner
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Match
from bot.features.duel.refusals import Damaged
from bot.features.duel.service import closing
from bot.features.duel.service.scenes import find
from bot.features.duel.store import matches
from bot.features.moderation import refusals
from bot.features.records.service import voiding
from bot.features.records.service.history import GAMES_SEARCHED
from bot.features.records.store import ledger, standings
from bot.features.server.service import managed_server

# A stored kind of owner: what a game or a season is called.
_NUMBER = "number"


class Message(StrEnum):
    """Stored. The subject is the moderator."""

    # The owner of these two is the game's number.
    CLOSED = "moderator-closed"
    VOIDED_GAME = "moderator-voided-game"
    # The owner is the player.
    VOIDED_PLAYER = "moderator-voided-player"
    # The owner is the season.
    NEW_SEASON = "moderator-new-season"


class Listed(NamedTuple):
    id: int
    number: int
    # None if it is damaged.
    match: Match | None


class Run(NamedTuple):
    """A player's rated games in a season."""

    user_id: int
    season: int
    games: int
    # The place of the last in the ledger. Any played after the question was asked are spared.
    last: int


def open_games(tx: Transaction, actor: Actor, typed: str) -> list[Listed]:
    """The oldest, and any other whose number was typed."""
    numbers = matches.open_numbers_in(tx, managed_server(actor))
    ids = [*list(numbers)[:GAMES_SEARCHED], matches.id_typed(tx, typed)]
    return [Listed(id_, numbers[id_], _readable(tx, id_)) for id_ in ids if id_ in numbers]


def closable(tx: Transaction, actor: Actor, number: int) -> Listed:
    match_id = matches.id_of(tx, number) or 0
    return Listed(match_id, _open_number(tx, actor, match_id), closing.if_sound(tx, match_id))


def close(tx: Transaction, actor: Actor, match_id: int) -> None:
    _announce(tx, actor, Message.CLOSED, Owner(_NUMBER, _open_number(tx, actor, match_id)))
    closing.close(tx, match_id)


def rated_games(tx: Transaction, actor: Actor, typed: str) -> list[Listed]:
    guild_id = managed_server(actor)
    ids = ledger.latest(tx, guild_id, standings.season_in(tx, guild_id), GAMES_SEARCHED)
    if ledger.season_of(tx, guild_id, named := matches.id_typed(tx, typed)):
        ids.append(named)
    return [Listed(id_, match.number, match) for id_ in ids if (match := _readable(tx, id_))]


def voidable_game(tx: Transaction, actor: Actor, number: int) -> Match:
    match_id = matches.id_of(tx, number) or 0
    _season_of(tx, actor, match_id)
    return find(tx, match_id)


def void_game(tx: Transaction, actor: Actor, match_id: int) -> Job:
    _season_of(tx, actor, match_id)
    _announce(tx, actor, Message.VOIDED_GAME, Owner(_NUMBER, find(tx, match_id).number))
    return voiding.void(tx, managed_server(actor), [match_id])


def voidable_run(tx: Transaction, actor: Actor, user_id: int) -> Run:
    guild_id = managed_server(actor)
    season = standings.season_in(tx, guild_id)
    if not (played := ledger.played_by(tx, guild_id, season, user_id)):
        raise Refused(refusals.NO_RATED_GAMES)
    return Run(user_id, season, len(played), max(played))


def void_run(tx: Transaction, actor: Actor, user_id: int, season: int, last: int) -> Job:
    guild_id = managed_server(actor)
    _check_season(tx, guild_id, season)
    played = ledger.played_by(tx, guild_id, season, user_id)
    if not (match_ids := {match_id for place, match_id in played.items() if place <= last}):
        raise Refused(refusals.NO_RATED_GAMES)
    _announce(tx, actor, Message.VOIDED_PLAYER, Owner(PLAYER, user_id))
    return voiding.void(tx, guild_id, match_ids)


def next_season(tx: Transaction, actor: Actor) -> int:
    guild_id = managed_server(actor)
    season = standings.season_in(tx, guild_id)
    if not ledger.latest(tx, guild_id, season, 1):
        raise Refused(refusals.EMPTY_SEASON)
    return season + 1


def start_season(tx: Transaction, actor: Actor, season: int) -> None:
    guild_id = managed_server(actor)
    _check_season(tx, guild_id, season - 1)
    standings.add_season(tx, guild_id, season)
    _announce(tx, actor, Message.NEW_SEASON, Owner(_NUMBER, season))


def erase(tx: Transaction, user_id: int) -> None:
    outbox.unname(tx, tuple(Message), user_id)


def _readable(tx: Transaction, match_id: int) -> Match | None:
    with suppress(Damaged):
        return matches.get(tx, match_id)
    return None


def _open_number(tx: Transaction, actor: Actor, match_id: int) -> int:
    if (number := matches.open_numbers_in(tx, managed_server(actor)).get(match_id)) is None:
        raise Refused(refusals.NOT_OPEN)
    return number


def _season_of(tx: Transaction, actor: Actor, match_id: int) -> int:
    if (season := ledger.season_of(tx, managed_server(actor), match_id)) is None:
        raise Refused(refusals.NOT_RATED)
    return season


def _check_season(tx: Transaction, guild_id: int, expected: int) -> None:
    if (season := standings.season_in(tx, guild_id)) != expected:
        raise Refused(refusals.SEASON_BEGUN, season=season)


def _announce(tx: Transaction, actor: Actor, kind: Message, owner: Owner) -> None:
    outbox.owe(tx, kind, owner, actor.venue.channel, actor.id)
