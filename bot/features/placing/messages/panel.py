"""The private panel where a player arranges their fleet."""

from enum import StrEnum
from typing import Any

import discord
from discord import ButtonStyle

from bot.chat.controls import button, custom_id, form
from bot.chat.delivery.kinds import Audience
from bot.chat.menu import menu_button
from bot.chat.post import Button, Follow, Post
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.drawing import grids
from bot.drawing.ships import ship_list, ship_name
from bot.drawing.text import lines, small
from bot.features.duel.messages.explanations import about_match
from bot.features.duel.messages.words import link, mention, name, outcome, plain_name
from bot.features.duel.model import Match, Stage
from bot.features.duel.refusals import NotStarted
from bot.features.placing.model import Panel
from bot.features.placing.service import as_it_stands, owed_panel
from bot.game.notation.fleets import LONGEST_FLEET
from bot.language import Language, phrase

TYPED_FLEET = "fleet"


class Action(StrEnum):
    PLACE = "place"
    SHUFFLE = "shuffle"
    EDIT = "edit"
    TYPE = "type-fleet"
    RETYPE = "retype-fleet"
    TYPED = "typed-fleet"
    PUT = "put-ship"
    TURN = "turn-ship"
    READY = "ready"
    UNREADY = "unready"


def place_button(match: Match, say: Language) -> Button:
    return button(say("Place fleet"), Action.PLACE, match.id, style=ButtonStyle.primary)


def not_started(refusal: NotStarted, say: Language) -> Post:
    placing = [place_button(refusal.match, say)] if refusal.match.stage is Stage.PLACING else []
    return about_match(refusal, say)._replace(rows=[placing])


def first_panel(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    panel = owed_panel(tx, owed)
    return panel and fleet_panel(panel, Place.BOT_DM, audience.say)


def nudge(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    say, sides = audience.say, sorted(set(owed.subjects))
    panels = [panel for s in sides if (panel := owed_panel(tx, owed._replace(subjects=(s,))))]
    if not panels:
        return None
    match = panels[0].match
    told = phrase("{player}, I can't DM you. Tap **Place fleet** to place in private.")
    if match.venue.among_friends:
        told = phrase("{player}, {rival} has accepted. Each of you, tap **Place fleet**.")
    players = say.all_of(mention(panel.owner, say) for panel in panels)
    content = say(told, player=players, rival=name(panels[0].rival, say))
    pings = [panel.owner.id for panel in panels if panel.owner.id]
    return Post(content, [[place_button(match, say), *menu_button(match.place, say)]], pings)


def fleet_panel(panel: Panel, place: Place, say: Language) -> Post:
    match, draft, in_dm = panel.match, panel.draft, place is Place.BOT_DM
    rival, pins = name(panel.rival, say), draft.chosen if draft.partly_chosen else ()
    go_to = small(f"[{say('Go to game {number}', number=match.number)}]({link(match)})")
    ocean = lines(
        say("**Your fleet against {rival}**", rival=rival),
        go_to if in_dm and match.place is not place else None,
        grids.draft(draft.fleet, pins, match.rules, say, plain=panel.owner.plain_text),
        "",
    )
    if match.stage is not Stage.PLACING:
        is_on = say("✅ Both fleets are ready. The game is on!")
        return Post(lines(ocean, outcome(match, say) if match.ending else is_on), is_panel=True)
    switches, follows = _switches(panel, say) if in_dm else [], None
    if panel.owner.ready:
        status = say("✅ You're ready. The game starts when {rival} is.", rival=rival)
        buttons = [button(say("Change fleet"), Action.UNREADY, match.id)]
        follows = Follow(
            match.as_owner,
            draft.revision,
            lambda later: fleet_panel(as_it_stands(later, panel), place, say),
        )
    else:
        status, buttons = _hint(panel, in_dm, say), _draft_buttons(panel, say)
    return Post(lines(ocean, status), [buttons, switches], is_panel=True, follows=follows)


def _hint(panel: Panel, in_dm: bool, say: Language) -> str:
    typing = say(
        "Or send me one ship or a whole fleet, typed like this: {example}",
        example=_example(panel, say),
    )
    several = say("What you send next changes this fleet. For another game, tap it below.")
    return lines(
        say("Happy with it? Tap **Ready**."),
        small(typing) if in_dm else None,
        small(several) if in_dm and panel.others else None,
    )


def typing_form(panel: Panel, typed: str | None, say: Language) -> discord.ui.Modal:
    """A command typed in haste can go to the channel as chat. A form cannot."""
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=TYPED_FLEET,
        style=discord.TextStyle.paragraph,
        max_length=LONGEST_FLEET,
        default=typed,
        placeholder=_example(panel, say),
    )
    about = say("Fleet: {ships}.", ships=ship_list(panel.match.rules.ships, say))
    id_ = custom_id(Action.TYPED, panel.match.id)
    return form(say("Type your fleet"), id_, about, {say("One ship or all of them"): box})


def _example(panel: Panel, say: Language) -> str:
    largest = panel.match.rules.ships[0]
    return f"{ship_name(largest, say)} A1-A{largest.length}"


def _draft_buttons(panel: Panel, say: Language) -> list[Button]:
    numbers = (panel.match.id, panel.draft.revision)
    shuffle_all = button(say("Shuffle all"), Action.SHUFFLE, *numbers, True)
    return [
        button(say("Shuffle"), Action.SHUFFLE, *numbers, False),
        *([shuffle_all] if panel.draft.partly_chosen else []),
        button(say("Edit"), Action.EDIT, panel.match.id),
        button(say("Type"), Action.TYPE, panel.match.id),
        button(say("Ready"), Action.READY, *numbers, style=ButtonStyle.success),
    ]


def _switches(panel: Panel, say: Language) -> list[Button]:
    def label(match: Match) -> str:
        rival = plain_name(match.rival_of(panel.owner.id or 0), say)
        return say("Game {number} against {rival}", number=match.number, rival=rival)

    return [button(label(match), Action.PLACE, match.id) for match in panel.others[:5]]
