"""Finding the match that someone means, and what they may see of it."""

from collections.abc import Iterator
from contextlib import suppress

from bot.core import faults
from bot.core.actor import Actor
from bot.core.owed import Owner
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.features.duel import refusals
from bot.features.duel.model import COMPUTER, MATCH, Match, Player, Scene, Stage
from bot.features.duel.refusals import Damaged, NotAPlayer, NotStarted, RefusedAbout
from bot.features.duel.store import matches, plays
from bot.game.view import SIDES, Side, View


def scene_of(tx: Transaction, match: Match, side: Side | None = None) -> Scene:
    """The one exit for fleets: a player's own, and both once the game is over."""
    if match.first is None:
        return Scene(match, View(match.rules, first=0))
    game = plays.game(tx, match)
    if match.ending:
        return Scene(match, game.revealed())
    return Scene(match, game.public if side is None else game.seen_by(side))


def missed_by(tx: Transaction, match: Match, side: Side) -> range:
    """The moves since the last one that they made in person."""
    return range(plays.last_move_asked_by(tx, match, side) + 1, match.moves + 1)


def public_scene(tx: Transaction, match_id: int) -> Scene | None:
    """None for a match that has been erased."""
    match = matches.get(tx, match_id)
    return match and scene_of(tx, match)


def find(tx: Transaction, match_id: int) -> Match:
    if match := matches.get(tx, match_id):
        return match
    raise Refused(refusals.UNKNOWN_GAME)


def seat(tx: Transaction, actor: Actor, match_id: int | None) -> tuple[Match, Side]:
    """The match named, or the actor's in this channel, or from a DM, their only one."""
    match, side = _seat_anywhere(tx, actor, match_id)
    if not match.ending:
        check_reach(actor, match)
    return match, side


def check_reach(actor: Actor, match: Match) -> None:
    if match.is_out_of_reach_from(actor.channel_id):
        raise RefusedAbout(match, refusals.PLAYED_IN_ITS_CHAT)


def _seat_anywhere(tx: Transaction, actor: Actor, match_id: int | None) -> tuple[Match, Side]:
    match = _meant(tx, actor) if match_id is None else find(tx, match_id)
    if (side := match.side_of(actor.id)) is None:
        # They accepted it, and a restore has undone that.
        if match.open_to_anyone:
            raise Refused(refusals.UNKNOWN_GAME)
        own = [each for each in matches.open_for(tx, actor.id) if each.stage is Stage.PLAYING]
        nearest = max(own, key=lambda each: each.channel_id == actor.channel_id, default=None)
        raise NotAPlayer(match, actor.id, nearest)
    return match, side


def _meant(tx: Transaction, actor: Actor) -> Match:
    if here := matches.under_way_in(tx, actor.channel_id, actor.id):
        return here
    mine = matches.open_for(tx, actor.id)
    games = [match for match in mine if match.stage is not Stage.OFFERED]
    if actor.place is Place.BOT_DM and len(games) == 1:
        return games[0]
    if games:
        raise RefusedAbout(games[-1], refusals.GAME_ELSEWHERE)
    if mine:
        raise RefusedAbout(mine[-1], refusals.CHALLENGE_WAITING)
    raise Refused(refusals.NO_GAME if actor.guild_id else refusals.NO_GAME_OFF_SERVER)


def still_open(tx: Transaction, actor: Actor, match_id: int | None) -> Match:
    match, _ = _seat_anywhere(tx, actor, match_id)
    if match.ending:
        raise Refused(refusals.GAME_OVER)
    return match


def mine(tx: Transaction, actor: Actor, match_id: int | None) -> tuple[Scene, Side]:
    """A game that has started, with the actor's own fleet in view."""
    match, side = seat(tx, actor, match_id)
    if match.first is None:
        raise Refused(refusals.GAME_OVER) if match.ending else NotStarted(match)
    return scene_of(tx, match, side), side


def game_here(tx: Transaction, actor: Actor, player: Player | None) -> tuple[int, Side] | None:
    """That player's game in this channel, or with None, its liveliest. Also whose ocean leads."""
    games = [
        match
        for match in matches.open_in(tx, actor.channel_id)
        if match.stage is Stage.PLAYING and match.channel_id == actor.channel_id
        if player is None or (player.id in match.user_ids if player.id else match.solo)
    ]
    # The computer can be in many games here: the actor's own comes first.
    games.sort(key=lambda it: (actor.id in it.user_ids, max(map(it.seen_at, SIDES))))
    if not games:
        return None
    side = games[-1].seat_of(player.id) if player and player.id else COMPUTER
    return games[-1].id, side


def open_games(tx: Transaction, actor: Actor) -> list[Scene]:
    """Games that cannot wait come first, and challenges last, since anyone can add to those."""
    scenes = []
    for match in matches.open_for(tx, actor.id):
        with suppress(Damaged):
            scenes.append(scene_of(tx, match))
    return sorted(
        scenes, key=lambda it: (not it.match.terms.strict, it.match.stage is Stage.OFFERED)
    )


def checkup(tx: Transaction) -> Iterator[str]:
    set_aside = faults.set_aside(tx)
    for match_id, number in matches.open_numbers(tx).items():
        try:
            public_scene(tx, match_id)
        except Damaged:
            yield (
                f"Game {number} is damaged, and is set aside; mend its rows, restore a backup, "
                f"or if it is in a server, close it there with `/server end game:{number}`."
            )
        else:
            if fault := set_aside.get(Owner(MATCH, match_id)):
                yield f"Game {number} is set aside after a {fault}; a restart tries it again."
        tx.loaded.clear()
