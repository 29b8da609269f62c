"""What a blocker is told, always in private."""

from collections.abc import Sequence
from enum import StrEnum

import discord

from bot.chat.controls import button
from bot.chat.post import Post
from bot.drawing.text import lines, small
from bot.language import Language, plural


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


def block_list(ids: Sequence[int | None], say: Language) -> Post:
    if not ids:
        return Post(say("You have blocked nobody. Name a `player` with `/block`."))
    # A full list is too long for a message's content.
    named = " ".join(f"<@{id_}>" for id_ in ids if id_)
    post = Post(
        say("**People you have blocked**"),
        embeds=[discord.Embed(description=named)] if named else [],
    )
    if not (count := ids.count(None)):
        return post
    forgotten = plural(
        "{count} person has had their data erased. I can't name them, but they stay blocked.",
        "{count} people have had their data erased. I can't name them, but they stay blocked.",
    )
    clear = button(say("Unblock the unnamed"), Action.UNBLOCK_FORGOTTEN)
    return post._replace(content=lines(post.content, say(forgotten, count)), rows=[[clear]])
