"""Looking back. A server's games are seen in that server, and by their own players."""

from typing import NamedTuple

from bot.game.match import THE_COMPUTER, Match, Player
from bot.game.records import Rating, Result, Standing, Stats, stats
from bot.referee.desk import Desk
from bot.referee.results import Actor, Refused, Scene, Why


class Record(NamedTuple):
    stats: Stats
    standing: Standing | None


class Aftermath(NamedTuple):
    # Each side's wins against the other in this server, up to and including this game.
    score: tuple[int, int] | None
    rating_changes: list[tuple[Rating, Rating]]


def history(desk: Desk, actor: Actor, player: Player, rival: Player | None = None) -> list[Result]:
    """In a server, the games played there. In a DM, all of one's own."""
    desk.recognise(actor)
    if actor.guild_id is None:
        rival = rival or (Player(actor.id, actor.name) if player == THE_COMPUTER else None)
        if actor.id not in (player.id, rival and rival.id):
            raise Refused(Why.NOT_YOUR_RECORD)
    results = desk.store.records.results(player.id, actor.guild_id, rival and rival.id)
    return [each for each in results if rival != THE_COMPUTER or each.rival == THE_COMPUTER]


def record(desk: Desk, actor: Actor, player: Player) -> Record:
    standing = desk.store.records.standing(actor.guild_id or 0, player.id or 0)
    return Record(stats(history(desk, actor, player)), standing)


def rivalry(desk: Desk, actor: Actor, one: Player, another: Player) -> tuple[Stats, Stats]:
    return stats(history(desk, actor, one, another)), stats(history(desk, actor, another, one))


def leaderboard(desk: Desk, actor: Actor) -> list[Standing]:
    if actor.guild_id is None:
        raise Refused(Why.LEADERBOARD_IN_DM)
    desk.recognise(actor)
    return desk.store.records.standings(actor.guild_id)


def game_meant(desk: Desk, actor: Actor, number: int | None) -> int:
    """The id of the game with that number, or else of the actor's last."""
    if number is not None:
        if match := desk.store.matches.numbered(number):
            return match.id
        raise Refused(Why.UNKNOWN_GAME)
    results = desk.store.records.results
    if played := results(actor.id, actor.guild_id) or results(actor.id, None):
        return played[0].match_id
    raise Refused(Why.NOTHING_FINISHED)


def finished_game(desk: Desk, actor: Actor, match_id: int) -> Scene:
    """Never a live game, which a review could help."""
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
