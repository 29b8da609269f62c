"""The games under way in a server, and backing a side in one."""

from contextlib import suppress
from itertools import chain, groupby, islice
from typing import Protocol

from bot.core import names
from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Player, Scene
from bot.features.duel.refusals import Damaged
from bot.features.duel.service.scenes import find, scene_of
from bot.features.duel.store import matches
from bot.features.spectators import refusals, store
from bot.game.view import Side

_TURNS_FOR_BACKING = 4
MOST_LISTED = 10


class CanSee(Protocol):
    def __call__(self, *channel_ids: int) -> bool: ...


def under_way(tx: Transaction, actor: Actor, can_see: CanSee) -> tuple[list[Scene], int]:
    """The liveliest of those that the actor can see, and how many more there are."""
    if actor.guild_id is None:
        raise Refused(refusals.ONLY_IN_A_SERVER)
    # An archived thread is not in the cache. One that the bot made is as open as its channel.
    visible = [
        match
        for match in matches.playing_in(tx, actor.guild_id)
        if actor.id in match.user_ids or can_see(match.channel_id, match.challenge_channel_id)
    ]
    scenes = []
    visible.sort(key=lambda match: -max(match.challenger_seen_at, match.opponent_seen_at))
    for match in visible[:MOST_LISTED]:
        with suppress(Damaged):
            scenes.append(scene_of(tx, match))
    return scenes, len(visible[MOST_LISTED:])


def may_be_backed(scene: Scene) -> bool:
    """Firing again after a hit is the same turn."""
    shooters = chain((answer.shooter for answer in scene.view.answers), [scene.view.turn])
    fifth_turn = next(islice(groupby(shooters), 2 * _TURNS_FOR_BACKING, None), None)
    return bool(scene.match.guild_id) and not (scene.match.ending or fifth_turn)


def back(tx: Transaction, actor: Actor, match_id: int, side: Side) -> Player:
    """Returns whom they now back."""
    match = find(tx, match_id)
    if actor.id in match.user_ids:
        raise Refused(refusals.YOU_ARE_PLAYING)
    if not may_be_backed(scene_of(tx, match)):
        raise Refused(refusals.TOO_LATE)
    names.introduce(tx, actor.id, match.guild_id, actor.name)
    store.back(tx, match, actor.id, side)
    return match.players[side]


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    backed = store.backed_by(tx, user_id).items()
    return {
        "backed": [{"game": n, "side": "opponent" if side else "challenger"} for n, side in backed]
    }
