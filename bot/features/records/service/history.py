"""Looking back. A server's games are seen in that server, and by their own players."""

from typing import NamedTuple

from bot.core.actor import Actor, Place
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Player, Scene
from bot.features.duel.service.scenes import scene_of
from bot.features.duel.store import matches
from bot.features.records import refusals
from bot.features.records.hooks import CAREER_CHORES, Chore
from bot.features.records.model import Leaderboard, Result, Standing, Stats, stats
from bot.features.records.store import standings
from bot.features.records.store.results import finished


class Career(NamedTuple):
    stats: Stats
    standing: Standing | None


def history(tx: Transaction, actor: Actor, player: Player, rival: Player | None) -> list[Result]:
    """In a server, the games played there. In a DM, all of one's own."""
    if actor.place is Place.BOT_DM:
        rival = rival or (Player(actor.id, actor.name) if player.is_computer else None)
        if actor.id not in (player.id, rival and rival.id):
            raise Refused(refusals.NOT_YOUR_RECORD)
    results = finished(tx, player.id, actor.guild_id, rival.id if rival else None)
    only_solo = rival and rival.is_computer
    return [each for each in results if each.rival.is_computer or not only_solo]


def career(tx: Transaction, actor: Actor, player: Player) -> Career:
    standing = standings.standing(tx, actor.guild_id or 0, player.id or 0)
    return Career(stats(history(tx, actor, player, None)), standing)


def career_chores(tx: Transaction, actor: Actor, player: Player) -> list[Chore]:
    return [chore for hook in tx.hooks.each(CAREER_CHORES) if (chore := hook(tx, actor, player))]


def rivalry(tx: Transaction, actor: Actor, one: Player, another: Player) -> tuple[Stats, Stats]:
    return stats(history(tx, actor, one, another)), stats(history(tx, actor, another, one))


def leaderboard(tx: Transaction, actor: Actor, season: int | None = None) -> Leaderboard:
    if actor.guild_id is None:
        raise Refused(refusals.LEADERBOARD_IN_DM)
    latest = standings.season_in(tx, actor.guild_id)
    if (season := season or latest) > latest:
        raise Refused(refusals.NO_SUCH_SEASON, season=latest)
    return Leaderboard(season, latest, standings.best_first(tx, actor.guild_id, season))


def game_meant(tx: Transaction, actor: Actor, number: int | None) -> int:
    """The id of the game with that number, or else of the actor's last."""
    if number is not None:
        if match_id := matches.id_of(tx, number):
            return match_id
        raise Refused(refusals.NO_SUCH_GAME)
    for guild_id in (actor.guild_id, None):
        if played := [each for each in finished(tx, actor.id, guild_id) if each.moves]:
            return played[0].match_id
    raise Refused(refusals.NOTHING_FINISHED)


def finished_game(tx: Transaction, actor: Actor, match_id: int) -> Scene:
    """Never a live game, which a review could help."""
    match = matches.get(tx, match_id)
    if not (
        match and (actor.id in match.user_ids or match.belongs_in(actor.guild_id, actor.channel_id))
    ):
        raise Refused(refusals.NO_SUCH_GAME)
    if not match.ending:
        raise Refused(refusals.STILL_PLAYING)
    if not match.moves:
        raise Refused(refusals.NO_SHOTS)
    return scene_of(tx, match)


def score_after(tx: Transaction, match: Match) -> Stats | None:
    """The challenger's record against this opponent here, up to and including this game."""
    one, another = (player.id for player in match.players)
    if not (one and (another or match.solo)):
        return None
    results = finished(tx, one, match.guild_id, another)
    so_far = [each for each in results if each.ended_at <= (match.ended_at or 0)]
    return stats([each for each in so_far if each.level == match.terms.level])
