"""The games under way in a server."""

from collections.abc import Callable
from contextlib import suppress

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Scene
from bot.features.duel.refusals import Damaged
from bot.features.duel.service.scenes import scene_of
from bot.features.duel.store import matches
from bot.language import phrase

ONLY_IN_A_SERVER = phrase("Games are watched in their server. Ask me there.")
MOST_LISTED = 10


def under_way(
    tx: Transaction, actor: Actor, can_see: Callable[[Match], bool]
) -> tuple[list[Scene], int]:
    """The liveliest of those that the actor can see, and how many more there are."""
    if actor.guild_id is None:
        raise Refused(ONLY_IN_A_SERVER)
    visible, scenes = list(filter(can_see, matches.playing_in(tx, actor.guild_id))), []
    visible.sort(key=lambda match: -max(match.challenger_seen_at, match.opponent_seen_at))
    for match in visible[:MOST_LISTED]:
        with suppress(Damaged):
            scenes.append(scene_of(tx, match))
    return scenes, len(visible[MOST_LISTED:])
