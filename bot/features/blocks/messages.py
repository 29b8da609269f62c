"""What a blocker is told, always in private."""

from collections.abc import Sequence
from enum import StrEnum

import discord

from bot.chat.controls import button
from bot.chat.post import Post
from bot.drawing.text import EMOJI, lines, quoted, small
from bot.features.duel.messages.words import mention
from bot.features.duel.model import Player
from bot.language import Language, plural

# So that a full list fits an embed.
_LONGEST_NAME = 18


class Action(StrEnum):
    UNBLOCK_FORGOTTEN = "unblock-forgotten"


def blocked(user_id: int, say: Language) -> Post:
    done = say(
        "You have blocked {player}, and I won't tell them. Their challenges won't ping you or "
        "show in `/games`, and they can't accept yours.",
        player=f"<@{user_id}>",
    )
    rest = say("A game that you have together goes on, and a tournament can still pair you.")
    return Post(lines(done, small(rest)))


def unblocked(user_id: int, say: Language) -> Post:
    return Post(say("You have unblocked {player}.", player=f"<@{user_id}>"))


def block_list(players: Sequence[Player], say: Language) -> Post:
    if not players:
        return Post(say("You have blocked nobody. Name a `player` with `/block`."))
    # A phone shows a mention as a bare id, unless it has seen that person lately. A block from
    # before names were kept has nothing else.
    called = (
        quoted(EMOJI.sub("", it.name)[:_LONGEST_NAME]) or mention(it, say)
        for it in players
        if it.id
    )
    named = ", ".join(called)
    post = Post(
        say("**People you have blocked**"),
        embeds=[discord.Embed(description=named)] if named else [],
    )
    if not (count := sum(not each.id for each in players)):
        return post
    forgotten = plural(
        "{count} person has had their data erased. I can't name them, but they stay blocked.",
        "{count} people have had their data erased. I can't name them, but they stay blocked.",
    )
    clear = button(say("Unblock the unnamed"), Action.UNBLOCK_FORGOTTEN)
    return post._replace(content=lines(post.content, say(forgotten, count)), rows=[[clear]])
