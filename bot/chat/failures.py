"""Turns any failure into a private reply that says what was wrong and what to do."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord.app_commands import TransformerError

from bot.chat.delivery.answers import act
from bot.chat.delivery.transport import Failure, failure_of
from bot.chat.languages import language_of
from bot.chat.menu import menu_button, with_word_on_commands
from bot.chat.post import Post
from bot.chat.replies import SEND_FAILURES, reply
from bot.chat.requests import actor_of, place_of
from bot.core import unseen
from bot.core.database import StorageFailure
from bot.core.hooks import ByKind, Hooks
from bot.core.refusals import Duplicate, Refused
from bot.core.venues import Place
from bot.drawing.refusals import why_refused
from bot.game.refusals import Refusal
from bot.language import Language

log = logging.getLogger(__name__)

# By type of exception, for a refusal that is more than one sentence. The closest type is used.
EXPLAINERS: ByKind[Callable[[Any, Language], Post]] = ByKind()

_ON_THE_WIRE = (discord.HTTPException, aiohttp.ClientError, TimeoutError)


async def answer_failure(interaction: discord.Interaction, error: Exception, hooks: Hooks) -> None:
    if isinstance(error, Duplicate):
        return
    say, place = language_of(interaction), place_of(interaction)
    post = with_word_on_commands(explain(error, say, hooks), place, say)
    post = post._replace(rows=[*post.rows, menu_button(place, say)], is_aside=True)
    if isinstance(error, Refusal) and await _sent_after_what_was_missed(interaction, post):
        return
    try:
        await reply(interaction, post)
    except SEND_FAILURES as failure:
        log.warning("Could not answer interaction %s: %s", interaction.id, failure)


async def _sent_after_what_was_missed(interaction: discord.Interaction[Any], refusal: Post) -> bool:
    """Among friends, a refused request may be a second try at one whose reply was lost."""
    if place_of(interaction) is not Place.FRIENDS or interaction.response.is_done():
        return False
    bot, actor = interaction.client, actor_of(interaction)
    with suppress(StorageFailure):
        await act(bot, interaction, lambda tx: unseen.catch_up(tx, actor), refusal)
        return True
    return False


def explain(error: Exception, say: Language, hooks: Hooks) -> Post:
    explainers = hooks.table(EXPLAINERS)
    for kind in type(error).__mro__:
        if kind in explainers:
            return explainers[kind](error, say)
    if isinstance(error, Refused):
        return Post(say(error.reason, error.count, **error.values))
    if isinstance(error, Refusal):
        return Post(why_refused(error, say))
    if isinstance(error, StorageFailure):
        log.error("The database refused a change: %s", error)
        return Post(
            say(
                "I couldn't save that, so it did not count. Try again in a moment. If it keeps "
                "happening, ask whoever hosts me to check the disk."
            )
        )
    if isinstance(error, TransformerError):
        return Post(say("I can't see that channel, so nothing changed."))
    if isinstance(error, _ON_THE_WIRE) and failure_of(error) is not Failure.REJECTED:
        log.warning("Discord did not take an answer: %r", error)
    elif isinstance(error, sqlite3.DatabaseError):
        log.error("Unexpected error in the database; run `battleship doctor`", exc_info=error)
    else:
        log.error("Unexpected error", exc_info=error)
    return Post(say("Sorry, something went wrong on my side. `/games` shows where things stand."))
