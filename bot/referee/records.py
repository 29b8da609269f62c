"""Looking back. A server's games are seen in that server, and by their own players."""

from typing import NamedTuple

from bot.game.match import Match
from bot.game.records import Rating, Result, Standing, Stats, stats
from bot.referee.desk import Desk
from bot.referee.results import Actor, Refused, Scene, Why


class Record(NamedTuple):
    stats: Stats
    rating: Rating | None


class Aftermath(NamedTuple):
    # Each side's wins against the other in this server, up to and including this game.
    score: tuple[int, int] | None
    rating_changes: list[tuple[Rating, Rating]]


def history(desk: Desk, actor: Actor, player_id: int, rival_id: int | None = None) -> list[Result]:
    """In a server, the games played there. In a DM, all of one's own."""
    if actor.guild_id is None and actor.id not in (player_id, rival_id):
        raise Refused(Why.NOT_YOUR_RECORD)
    return desk.store.records.results(player_id, actor.guild_id, rival_id)


def record(desk: Desk, actor: Actor, player_id: int) -> Record:
    rating = desk.store.records.rating(actor.guild_id, player_id) if actor.guild_id else None
    return Record(stats(history(desk, actor, player_id)), rating)


def rivalry(desk: Desk, actor: Actor, one: int, another: int) -> tuple[Stats, Stats]:
    return stats(history(desk, actor, one, another)), stats(history(desk, actor, another, one))


def against_computer(desk: Desk, actor: Actor, player_id: int) -> Record:
    return Record(stats([each for each in history(desk, actor, player_id) if each.level]), None)


def leaderboard(desk: Desk, actor: Actor) -> list[Standing]:
    if actor.guild_id is None:
        raise Refused(Why.LEADERBOARD_IN_DM)
    return desk.store.records.standings(actor.guild_id)


def finished_game(desk: Desk, actor: Actor, match_id: int | None) -> Scene:
    """The game named, or else the actor's last. Never a live one, which a review could help."""
    if match_id is None:
        played = history(desk, actor, actor.id) or desk.store.records.results(actor.id, None)
        if not played:
            raise Refused(Why.NOTHING_FINISHED)
        match_id = played[0].match_id
    match = desk.match(match_id)
    if match.side_of(actor.id) is None and not match.belongs_in(actor.guild_id, actor.channel_id):
        raise Refused(Why.UNKNOWN_GAME)
    if not match.ending:
        raise Refused(Why.STILL_PLAYING)
    scene = desk.scene(match)
    if not scene.view.answers:
        raise Refused(Why.NO_SHOTS)
    return scene


def aftermath(desk: Desk, match: Match) -> Aftermath:
    one, another = (player.id for player in match.players)
    score = None
    if one and (another or match.solo):
        results = desk.store.records.results(one, match.guild_id, another)
        so_far = stats(
            [
                result
                for result in results
                if result.level == match.terms.level and result.ended_at <= (match.ended_at or 0)
            ]
        )
        score = (so_far.wins, so_far.losses)
    return Aftermath(score, desk.store.records.rating_changes(match))
