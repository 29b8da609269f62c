"""What `/fire`, `/board` and `/resign` mean: the player's match here, or another feature's game."""

from collections.abc import Callable
from typing import NamedTuple

from discord.app_commands import Choice

from bot.chat.post import Post
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.duel.messages import private
from bot.features.duel.messages.suggestions import Sights, as_typed, suggestions
from bot.features.duel.model import Match, Player
from bot.features.duel.refusals import NOT_YOUR_TURN
from bot.features.duel.service import scenes, shots
from bot.features.duel.store import matches
from bot.game.view import other
from bot.language import Language


class Target(NamedTuple):
    sights: Sights
    # Takes what was typed, and gives the private answer.
    fire: Callable[[str], Post]


class LiveGame(NamedTuple):
    """It is over in minutes, so it comes before a match in the same channel."""

    target: Target
    # Their private panel, and the question of whether to give up.
    panel: Callable[[], Post]
    giving_up: Callable[[], Post]


LIVE_GAMES: Hook[Callable[[Transaction, Actor, Language], LiveGame | None]] = Hook()
# Asked only if the player has no game in that channel.
TARGETS: Hook[Callable[[Transaction, Actor, Language], Target | None]] = Hook()


def fire(tx: Transaction, actor: Actor, typed: str, say: Language) -> Match | Post:
    target = _target(tx, actor, say)
    if isinstance(target, Target):
        return target.fire(typed)
    return shots.fire_typed(tx, actor, typed, target)


def suggest(tx: Transaction, actor: Actor, typed: str, say: Language) -> list[Choice[str]]:
    if isinstance(target := _target(tx, actor, say), Target):
        return suggestions(target.sights, 1, typed, say)
    try:
        view = shots.aim(tx, actor, target, None).view
    except Refused as refusal:
        waiting = refusal.reason == NOT_YOUR_TURN
        return [as_typed(typed, say("not your turn") if waiting else say("no game under way"))]
    return suggestions(Sights.on(view.chart(other(view.turn))), view.shots_due, typed, say)


def board(tx: Transaction, actor: Actor, player: Player | None, say: Language) -> Post:
    live = None if player else _live_game(tx, actor, say)
    return live.panel() if live else private.board_asked_for(tx, actor, player, say)


def resign_question(tx: Transaction, actor: Actor, match_id: int | None, say: Language) -> Post:
    if match_id is None and (live := _live_game(tx, actor, say)):
        return live.giving_up()
    return private.resign_question(scenes.still_open(tx, actor, match_id), actor, say)


def _live_game(tx: Transaction, actor: Actor, say: Language) -> LiveGame | None:
    return next(filter(None, (hook(tx, actor, say) for hook in tx.hooks.each(LIVE_GAMES))), None)


def _target(tx: Transaction, actor: Actor, say: Language) -> Target | int | None:
    if live := _live_game(tx, actor, say):
        return live.target
    if match := matches.under_way_in(tx, actor.channel_id, actor.id):
        return match.id
    return next(filter(None, (hook(tx, actor, say) for hook in tx.hooks.each(TARGETS))), None)
