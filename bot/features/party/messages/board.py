"""What the channel sees: who has joined, then the board, then the ending."""

from collections.abc import Collection, Sequence
from functools import partial

import discord
from discord import ButtonStyle

from bot.chat.controls import button, custom_id
from bot.chat.delivery.kinds import Audience, Edit
from bot.chat.menu import menu_button
from bot.chat.post import Attachment, Button, Post, Row, when
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.drawing import party as drawing
from bot.drawing.pictures.party import Finish, picture
from bot.drawing.text import lines, small
from bot.features.duel.messages.picker import NO_ROW, Picker
from bot.features.duel.messages.words import mention, turn_pings
from bot.features.party.messages import Action, words
from bot.features.party.model import ROUND_SECONDS, Ending, Party, Scene
from bot.features.party.service import scenes
from bot.game.party.sea import FEWEST_SEATS, MOST_SEATS
from bot.game.squares import Square
from bot.language import Language, plural

_LONGEST_ALT_TEXT = 1_024


def posted(tx: Transaction, owed: Owed, audience: Audience) -> Post | Edit | None:
    """A party that is gone was erased with its only player."""
    say, party, is_edit = audience.say, scenes.get(tx, owed.owner.id), owed.to.via.is_edit
    if party is None:
        return Post(say(words.NO_RESULT[Ending.DESERTED])) if is_edit else None
    post = (
        _board(scenes.scene_of(tx, party), tx.now, say) if party.has_started else _card(party, say)
    )
    if not is_edit:
        return post
    return Edit(party.board_id, post, is_last=bool(party.ending)) if party.board_id else None


def taken_down(_tx: Transaction, owed: Owed, _audience: Audience) -> Edit:
    return Edit(owed.owner.id, None, is_last=True)


def call(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if not ((party := scenes.get(tx, owed.owner.id)) and party.is_playing):
        return None
    say = audience.say
    players = [party.members[it].player for it in party.present if owed.subject >> it & 1]
    content = say(
        "⚓ {players}, round {number} of the party is open.",
        players=" ".join(mention(player, say) for player in players),
        number=scenes.scene_of(tx, party).round,
    )
    return Post(content, [[_aim_button(party, say)]], turn_pings(*players)) if players else None


def ending(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if (party := scenes.get(tx, owed.owner.id)) is None:
        return None
    say, scene = audience.say, scenes.scene_of(tx, party)
    names = words.plain_names(party, say)
    finish = Finish(scene.view, names, scene.places if party.ending is Ending.FINISHED else {})
    fleets = (
        say("{name} had ships at {ships}.", name=name, ships=say.all_of(it.ends for it in fleet))
        for name, fleet in zip(names, scene.view.fleets.values(), strict=True)
    )
    alt_text = " ".join([say("The party's whole ocean."), *fleets])[:_LONGEST_ALT_TEXT]
    return Post(
        words.outcome(scene, words.names(party, say), say),
        [afterwards(party, say)],
        files=[Attachment("party.png", partial(picture, finish, say), alt_text)],
    )


def afterwards(party: Party, say: Language) -> list[Button]:
    again = button(say("Play again"), Action.AGAIN, party.id, style=ButtonStyle.primary)
    return [again, *menu_button(party.venue.place, say)]


def round_closes(scene: Scene, now: float, say: Language) -> str:
    """Its clock starts a moment after this is drawn, so it may run a little longer."""
    deadline = scene.party.deadline or now + ROUND_SECONDS
    return say("**Round {number}** closes {when}.", number=scene.round, when=when(deadline))


def square_buttons(
    scene: Scene,
    row: int,
    say: Language,
    *,
    own: Collection[Square] = (),
    others: Sequence[Button] = (),
) -> list[Row]:
    party, sea = scene.party, scene.sea
    leads = sea.leads if scene.seat is None else scene.view.leads_for(scene.seat)
    picker = Picker(
        sea.size,
        partial(custom_id, Action.AIM, party.id),
        partial(custom_id, Action.PICK, party.id, scene.round),
        {*sea.fired, *own},
        [] if scene.pick is None else [scene.pick],
    )
    handy = list(dict.fromkeys(lead.square for lead in leads))
    return picker.rows(row, say, handy=handy, others=others)


def _aim_button(party: Party, say: Language) -> Button:
    return button(say("Aim"), Action.AIM, party.id, NO_ROW, style=ButtonStyle.success)


def _card(party: Party, say: Language) -> Post:
    if party.ending:
        return Post(say(words.NO_RESULT[party.ending]))
    joined = plural("**{count} player:** {names}", "**{count} players:** {names}")
    content = lines(
        say("### ⚓ A Battleship party"),
        say(
            "Everyone's ships are in one ocean, and everyone fires at once. Most points wins. "
            "It takes about five minutes."
        ),
        say(joined, len(party.members), names=say.all_of(words.names(party, say))),
        small(
            say(
                "For {fewest} to {most} players. Anyone who has joined can start it.",
                fewest=FEWEST_SEATS,
                most=MOST_SEATS,
            )
        ),
    )
    is_full = len(party.members) == MOST_SEATS
    return Post(
        content,
        [
            [
                button(say("Join"), Action.JOIN, party.id, style=ButtonStyle.success),
                button(say("Leave"), Action.LEAVE, party.id, False),
                *menu_button(party.venue.place, say),
            ],
            [
                button(say("Add computer"), Action.ADD_COMPUTER, party.id, disabled=is_full),
                button(say("Start"), Action.START, party.id, style=ButtonStyle.primary),
            ],
        ],
    )


def _board(scene: Scene, now: float, say: Language) -> Post:
    """A phone shows the bottom of a message, so the grid is last, above its buttons."""
    party, called = scene.party, words.names(scene.party, say)
    story = words.last_round(scene, called, say)
    content = lines(words.scores(scene, called, say), story)
    if party.ending:
        post = Post(content, embeds=[discord.Embed(description=drawing.emoji(scene.view))])
        if not party.venue.among_friends:
            return post
        # There a second message might never arrive.
        podium = discord.Embed(description=words.outcome(scene, called, say))
        return post._replace(embeds=[*post.embeds, podium], rows=[afterwards(party, say)])
    awaited = say.all_of(called[seat] for seat in scene.awaited)
    status = lines(
        words.word_of_a_restore(scene, say),
        round_closes(scene, now, say),
        say("Yet to pick: {names}", names=awaited) if awaited else None,
        drawing.emoji(scene.view),
    )
    return Post(
        lines(content, words.who_leads(scene, called, say)),
        square_buttons(
            scene,
            NO_ROW,
            say,
            others=[_aim_button(party, say), *menu_button(party.venue.place, say)],
        ),
        embeds=[discord.Embed(description=status)],
    )
