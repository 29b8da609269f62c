"""The list of games to watch, and what backing adds to a game's messages."""

from collections.abc import Callable
from enum import StrEnum

import discord

from bot.chat.controls import button
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Extra, Post
from bot.core.actor import Actor
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.drawing.rules import title
from bot.drawing.text import lines, small
from bot.features.duel.messages.board import race
from bot.features.duel.messages.words import link, name, plain_name, versus
from bot.features.duel.model import Player, Scene
from bot.features.spectators import store
from bot.features.spectators.service import CanSee, may_be_backed, under_way
from bot.game.view import SIDES
from bot.language import Language, plural

# An entry for each game of another feature's in that server, in a channel that the asker can see.
ALSO_UNDER_WAY: Hook[Callable[[Transaction, Actor, CanSee, Language], list[str]]] = Hook()

_LONGEST_LIST = 1_900
_BACKERS_NAMED = 12


class Action(StrEnum):
    BACK = "back-side"


def can_see(interaction: discord.Interaction, *channel_ids: int) -> bool:
    """The first of those channels that is known."""
    asker, guild = interaction.user, interaction.guild
    if channel_ids[0] == interaction.channel_id:
        return True
    if guild is None or not isinstance(asker, discord.Member):
        return False
    channel = next(filter(None, map(guild.get_channel_or_thread, channel_ids)), None)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    allowed = channel.permissions_for(asker)
    # The bot is not told who is in a private thread.
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return allowed.view_channel and (allowed.manage_threads or not private)


def watch_list(tx: Transaction, actor: Actor, sees: CanSee, say: Language) -> Post:
    games, more = under_way(tx, actor, sees)
    entries = [it for hook in tx.hooks.each(ALSO_UNDER_WAY) for it in hook(tx, actor, sees, say)]
    entries += [_entry(scene, say) for scene in games]
    if not (count := len(entries)):
        return Post(say("No game is under way where you can see. Start one with `/challenge`."))
    while len(lines(*entries)) > _LONGEST_LIST:
        entries.pop()
    more += count - len(entries)
    rest = say("And {count} more.", more) if more else None
    return Post(lines(say("**Games under way**"), *entries, rest))


def _entry(scene: Scene, say: Language) -> str:
    match = scene.match
    heading = f"[{versus(match, say)}]({link(match)}) · <#{match.channel_id}>"
    return lines(heading, small(f"{title(match.rules, say)}. {race(scene, say)}"))


def backing_buttons(
    _tx: Transaction, scene: Scene, _moves: range, audience: Audience
) -> Extra | None:
    match, say = scene.match, audience.say
    if audience.channel_id != match.channel_id or not may_be_backed(scene):
        return None
    labels = (say("{name} will win", name=plain_name(player, say)) for player in match.players)
    return Extra(
        rows=[
            [
                button(f"👍 {label}", Action.BACK, match.id, side)
                for side, label in zip(SIDES, labels, strict=True)
            ]
        ]
    )


def backed(player: Player, say: Language) -> Post:
    told = say(
        "You're backing {name}. If they win, the ending will say that you were right.",
        name=name(player, say),
    )
    return Post(lines(told, small(say("You can change sides until the fifth turn."))))


def who_was_right(tx: Transaction, scene: Scene, audience: Audience) -> Extra | None:
    match, say, backers = scene.match, audience.say, store.backers(tx, scene.match)
    if not backers or match.winner is None:
        return None
    if not (right := [name(player, say) for player, side in backers if side == match.winner]):
        return Extra([say("👏 Nobody backed the winner.")])
    more = len(right) - _BACKERS_NAMED
    named = [*right[:_BACKERS_NAMED], *([say("{count} more", more)] if more > 0 else [])]
    told = plural("👏 {names} backed the winner.", "👏 {names} backed the winner.")
    return Extra([say(told, len(right), names=say.all_of(named))])
