"""Refusals that need more than their own sentence."""

from discord import ButtonStyle

from bot.chat.controls import button
from bot.chat.post import Post, when
from bot.features.duel.messages.buttons import Action
from bot.features.duel.messages.words import link, name
from bot.features.duel.refusals import RefusedAbout, StaleAim
from bot.language import Language


def about_match(refusal: RefusedAbout, say: Language) -> Post:
    match = refusal.match
    challenger, opponent = (name(player, say) for player in match.players)
    facts = {"link": link(match), "deadline": when(match.deadline)}
    return Post(say(refusal.reason, 0, challenger=challenger, opponent=opponent, **facts))


def stale_aim(refusal: StaleAim, say: Language) -> Post:
    aim = button(say("Aim"), Action.AIM, refusal.match.id, style=ButtonStyle.primary)
    return about_match(refusal, say)._replace(rows=[[aim]])
