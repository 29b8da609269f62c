"""Parties in /games, /watch, /stats and /server end."""

from bot.chat.controls import button, confirm_button, question
from bot.chat.post import Button, Post
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.drawing.text import lines, small
from bot.features.duel.messages.picker import NO_ROW
from bot.features.duel.model import Player
from bot.features.party.messages import Action, words
from bot.features.party.model import Party
from bot.features.party.service import endings, scenes
from bot.features.spectators.service import CanSee
from bot.language import Language, phrase


def own(tx: Transaction, actor: Actor, say: Language) -> list[tuple[str, Button]]:
    parties = scenes.open_for(tx, actor.id)
    return [
        (
            _heading(party, say),
            button(say("Open party {number}", number=number), Action.AIM, party.id, NO_ROW)
            if len(parties) > 1
            else button(say("Open the party"), Action.AIM, party.id, NO_ROW),
        )
        for number, party in enumerate(parties, start=1)
    ]


def under_way(tx: Transaction, actor: Actor, can_see: CanSee, say: Language) -> list[str]:
    parties = scenes.open_in_server(tx, actor.guild_id or 0)
    return [
        lines(_heading(party, say), small(say.all_of(words.names(party, say, marked=False))))
        for party in parties
        if party.seat_of(actor.id) is not None or can_see(party.venue.channel_id)
    ]


def career_lines(tx: Transaction, actor: Actor, player: Player, say: Language) -> list[str]:
    played, won = scenes.record(tx, player.id or 0, actor.venue.records)
    return [say("Parties: {count} (won {won})", played, won=won)] if played else []


def end_question(tx: Transaction, actor: Actor, say: Language) -> Post | None:
    if (party := endings.endable(tx, actor)) is None:
        return None
    asked = say("End the party in this channel with no result? This can't be undone.")
    return question(asked, confirm_button(say("End it"), Action.END, party.id), no=say("Cancel"))


def _heading(party: Party, say: Language) -> str:
    if party.has_started:
        label = phrase("A party of {count}, under way")
    else:
        label = phrase("A party of {count}, yet to start")
    link = party.venue.link(party.board_id)
    return f"[{say(label, len(party.members))}]({link}) · <#{party.venue.channel_id}>"
