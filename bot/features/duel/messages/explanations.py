"""Refusals that need more than their own sentence."""

from discord import ButtonStyle

from bot.chat.controls import button
from bot.chat.post import Post, when
from bot.features.duel.messages.buttons import Action, aim_button, resign_button
from bot.features.duel.messages.words import link, name
from bot.features.duel.refusals import (
    PLAYED_IN_ITS_CHAT,
    YOURS_IS_ELSEWHERE,
    NotAPlayer,
    RefusedAbout,
    StaleAim,
)
from bot.language import Language


def about_match(refusal: RefusedAbout, say: Language) -> Post:
    match = refusal.match
    challenger, opponent = (name(player, say) for player in match.players)
    facts = {"link": link(match), "deadline": when(match.deadline)}
    post = Post(say(refusal.reason, 0, challenger=challenger, opponent=opponent, **facts))
    if refusal.reason == PLAYED_IN_ITS_CHAT:
        return post._replace(rows=[[resign_button(match, say)]])
    return post


def stale_aim(refusal: StaleAim, say: Language) -> Post:
    return about_match(refusal, say)._replace(rows=[[aim_button(refusal.match, say)]])


def not_a_player(refusal: NotAPlayer, say: Language) -> Post:
    if (own := refusal.own) is None:
        return about_match(refusal, say)._replace(rows=())
    challenger, opponent = (name(player, say) for player in refusal.match.players)
    rival = name(own.rival_of(refusal.user_id), say)
    content = say(
        YOURS_IS_ELSEWHERE, challenger=challenger, opponent=opponent, own=link(own), rival=rival
    )
    show = button(say("Show my board"), Action.AIM, own.id, style=ButtonStyle.primary)
    return Post(content, [[show]])
