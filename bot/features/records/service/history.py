"""Looking back. A server's games are seen in that server, and by their own players."""

from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.features.duel.model import Match, Player, Scene
from bot.features.duel.refusals import STILL_PLAYING
from bot.features.duel.service.scenes import scene_of
from bot.features.duel.store import matches
from bot.features.records import refusals
from bot.features.records.hooks import CAREER_CHORES, Chore
from bot.features.records.model import Leaderboard, Result, Scope, Standing, Stats, id_of
from bot.features.records.store import results, standings, totals

GAMES_SEARCHED = 100
_GAMES_A_PAGE = 8


class Career(NamedTuple):
    stats: Stats
    standing: Standing | None


class Page(NamedTuple):
    games: list[Result]
    number: int
    pages: int


def latest_games(tx: Transaction, actor: Actor, player: Player, most: int) -> list[Result]:
    return results.latest(tx, _scope(actor, player), most)


def page_of(tx: Transaction, actor: Actor, player: Player, page: int) -> Page:
    scope = _scope(actor, player)
    pages = -(-results.count(tx, scope) // _GAMES_A_PAGE)
    page = max(0, min(page, pages - 1))
    return Page(results.latest(tx, scope, _GAMES_A_PAGE, page * _GAMES_A_PAGE), page, pages)


def games_to_suggest(tx: Transaction, actor: Actor, typed: str) -> list[Result]:
    """Their latest, and any older one whose number was typed."""
    scope = _scope(actor, Player(actor.id, ""))
    named = results.in_game(tx, scope, matches.id_typed(tx, typed))
    return [each for each in (*named, *results.latest(tx, scope, GAMES_SEARCHED)) if each.moves]


def career(tx: Transaction, actor: Actor, player: Player) -> Career:
    standing = standings.standing(tx, actor.guild_id or 0, player.id or 0)
    return Career(totals.stats(tx, _scope(actor, player)), standing)


def career_chores(tx: Transaction, actor: Actor, player: Player) -> list[Chore]:
    return [chore for hook in tx.hooks.each(CAREER_CHORES) if (chore := hook(tx, actor, player))]


def rivalry(tx: Transaction, actor: Actor, one: Player, another: Player) -> tuple[Stats, Stats]:
    return totals.stats(tx, _scope(actor, one, another)), totals.stats(
        tx, _scope(actor, another, one)
    )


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
    for records in (actor.venue.records, None):
        latest = results.latest(tx, Scope(actor.id, records), GAMES_SEARCHED)
        if played := [each for each in latest if each.moves]:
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
        raise Refused(STILL_PLAYING)
    if not match.moves:
        raise Refused(refusals.NO_SHOTS)
    return scene_of(tx, match)


def score_after(tx: Transaction, match: Match) -> tuple[int, int] | None:
    """The challenger's wins and losses against this opponent here, with this game."""
    one, another = map(id_of, match.players)
    return (
        results.score(tx, Scope(one, match.venue.records, another), match)
        if one and another
        else None
    )


def _scope(actor: Actor, player: Player, rival: Player | None = None) -> Scope:
    """The games played in that server or chat. In the bot's DM, all of one's own."""
    scope = Scope(id_of(player) or 0, actor.venue.records, rival and id_of(rival))
    if actor.place is not Place.BOT_DM:
        return scope
    scope = scope._replace(rival_id=actor.id) if player.is_computer and not rival else scope
    if actor.id not in (scope.user_id, scope.rival_id):
        raise Refused(refusals.NOT_YOUR_RECORD)
    return scope
