"""Blocking. All that a blocked person sees is something that also happens with no block."""

from collections.abc import Mapping
from typing import Any

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.blocks import refusals, store
from bot.features.duel.model import Match, Player, Stage
from bot.features.duel.refusals import RefusedAbout
from bot.features.duel.store import matches
from bot.features.lobby import service as lobby
from bot.features.lobby.refusals import CHALLENGER_UNAVAILABLE

MOST_BLOCKS = 100


def block(tx: Transaction, actor: Actor, player: Player) -> None:
    if (user_id := player.id) == actor.id:
        raise Refused(refusals.YOURSELF)
    if len(blocked(tx, actor)) >= MOST_BLOCKS and not store.has(tx, actor.id, user_id):
        raise Refused(refusals.TOO_MANY, MOST_BLOCKS)
    store.add(tx, actor.id, player)
    # Theirs to the actor are left to expire: ending one now would tell them when it happened.
    for match in matches.open_for(tx, actor.id):
        if match.stage is Stage.OFFERED and match.user_ids == [actor.id, user_id]:
            lobby.withdraw(tx, actor, match.id)


def unblock(tx: Transaction, actor: Actor, user_id: int) -> None:
    if not store.remove(tx, actor.id, user_id):
        raise Refused(refusals.NOT_BLOCKED)


def unblock_forgotten(tx: Transaction, actor: Actor) -> list[Player]:
    store.remove_forgotten(tx, actor.id)
    return blocked(tx, actor)


def blocked(tx: Transaction, actor: Actor) -> list[Player]:
    return store.blocked_by(tx, actor.id)


def is_unwanted(tx: Transaction, match: Match) -> bool:
    challenger, invited = match.players
    return store.has(tx, invited.id, challenger.id)


def check_offer(tx: Transaction, actor: Actor, match: Match, _: Mapping[str, Any]) -> None:
    if store.has(tx, actor.id, match.players[1].id):
        raise Refused(refusals.YOU_BLOCKED_THEM)


def check_accept(tx: Transaction, actor: Actor, match: Match) -> None:
    challenger = match.players[0].id
    if store.has(tx, actor.id, challenger):
        raise Refused(refusals.YOU_BLOCKED_THEM)
    if store.has(tx, challenger, actor.id):
        raise RefusedAbout(match, CHALLENGER_UNAVAILABLE)


def export(tx: Transaction, user_id: int) -> dict[str, object]:
    theirs = store.blocked_by(tx, user_id)
    return {"blocks": [{"user_id": it.id and str(it.id), "name": it.name or None} for it in theirs]}
