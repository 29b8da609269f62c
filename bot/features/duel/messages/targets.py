"""What `/fire` is aimed at: the player's game here, or something of another feature's."""

from collections.abc import Callable
from typing import NamedTuple

from discord.app_commands import Choice

from bot.chat.post import Post
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.messages.suggestions import as_typed, suggestions
from bot.features.duel.model import Match
from bot.features.duel.refusals import NOT_YOUR_TURN
from bot.features.duel.service import shots
from bot.features.duel.store import matches
from bot.game.view import Chart, other
from bot.language import Language


class Target(NamedTuple):
    chart: Chart
    # Takes what was typed, and gives the private answer.
    fire: Callable[[str], Post]


# Asked only if the player has no game in that channel.
TARGETS: Hook[Callable[[Transaction, Actor, Language], Target | None]] = Hook()


def fire(tx: Transaction, actor: Actor, typed: str, say: Language) -> Match | Post:
    target = _target(tx, actor, say)
    if isinstance(target, Target):
        return target.fire(typed)
    return shots.fire_typed(tx, actor, typed, target)


def suggest(tx: Transaction, actor: Actor, typed: str, say: Language) -> list[Choice[str]]:
    if isinstance(target := _target(tx, actor, say), Target):
        return suggestions(target.chart, 1, typed, say)
    try:
        view = shots.aim(tx, actor, target, None).view
    except Refused as refusal:
        waiting = refusal.reason == NOT_YOUR_TURN
        return [as_typed(typed, say("not your turn") if waiting else say("no game under way"))]
    return suggestions(view.chart(other(view.turn)), view.shots_due, typed, say)


def _target(tx: Transaction, actor: Actor, say: Language) -> Target | int | None:
    if match := matches.under_way_in(tx, actor.channel_id, actor.id):
        return match.id
    return next(filter(None, (hook(tx, actor, say) for hook in tx.hooks.each(TARGETS))), None)
