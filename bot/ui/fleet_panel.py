"""The private panel where a player arranges their fleet."""

from random import Random

import discord
from discord import ButtonStyle

from bot.game.dealing import deal
from bot.game.notation.fleets import write_fleet
from bot.game.orders import Heading, Spot
from bot.game.rules import Rules
from bot.game.view import other
from bot.referee.results import Panel
from bot.render import grids
from bot.render.rules import ship_label
from bot.render.words import lines, name, plain_name
from bot.ui.aiming import column_menu, row_menu
from bot.ui.controls import Action, button, custom_id, filled_in, form, menu
from bot.ui.post import Control, Post, link

_HEADINGS = (Heading.RIGHT, Heading.DOWN)


def fleet_panel(panel: Panel, *, in_dm: bool) -> Post:
    return Post(*_parts(panel, in_dm), is_fleet_panel=True)


def _parts(panel: Panel, in_dm: bool) -> tuple[str, list[Control]]:
    match, draft = panel.match, panel.draft
    me, rival = match.players[panel.side], match.players[other(panel.side)]
    heading = f"**Your fleet against {name(rival)}**"
    if in_dm and match.guild_id:
        heading += f"\n-# [Go to game {match.number}](<{link(match)}>)"
    pins = draft.chosen if draft.partly_chosen else ()
    ocean = grids.draft(draft.fleet, pins, plain=me.plain_text) + "\n"
    if match.started_at:
        return lines(heading, ocean, "✅ Both fleets are ready. The game is on!"), []
    switches = _switches(panel) if in_dm else []
    if me.ready:
        waiting = f"✅ You're ready. The game starts when {name(rival)} is."
        change = button("Change fleet", Action.UNREADY, match.id)
        return lines(heading, ocean, waiting), [change, *switches]
    hint = lines(
        "Happy with it? Tap **Ready**.",
        f"-# Or {'send me' if in_dm else 'give /place'} one ship or a whole fleet, "
        f"typed like this: {_example_move(match.rules)}",
    )
    several = "-# What you send next changes this fleet. For another game, tap it below."
    controls = [
        button("Shuffle", Action.SHUFFLE, match.id, draft.revision, False),
        *([button("Shuffle all", Action.SHUFFLE, match.id, draft.revision, True)] if pins else []),
        button("Edit", Action.EDIT, match.id),
        button("Ready", Action.READY, match.id, draft.revision, style=ButtonStyle.success),
    ]
    return lines(heading, ocean, hint, several if switches else None), controls + switches


def _switches(panel: Panel) -> list[Control]:
    user_id = panel.match.players[panel.side].id
    return [
        button(f"Game {match.number} against {plain_name(rival)}", Action.PLACE, match.id, row=1)
        for match in panel.others[:5]
        for rival in match.players
        if rival.id != user_id
    ]


def _example_move(rules: Rules) -> str:
    largest = rules.ships[0]
    return f"{largest.name} A1-A{largest.length}"


def example_fleet(rules: Rules) -> str:
    """A legal fleet that is the same for everyone, so it tells nothing."""
    return write_fleet(deal(rules, Random(0)))


def edit_form(panel: Panel) -> discord.ui.Modal:
    fleet, plain = panel.draft.fleet, panel.match.players[panel.side].plain_text
    ships = (
        (slot, f"{ship_label(ship.kind)}, now at {ship.ends}") for slot, ship in enumerate(fleet)
    )
    return form(
        "Move a ship",
        custom_id(Action.MOVE_SHIP, panel.match.id),
        grids.draft(fleet, (), plain=True) if plain else grids.ships_only(fleet),
        Ship=menu("ship", "Which ship?", ships),
        Starting_row=row_menu(),
        Starting_column=column_menu(),
        Direction=menu("heading", "Which way?", enumerate(["Right", "Down"]), chosen=0),
    )


def read_edit_form(interaction: discord.Interaction) -> tuple[int, Spot, Heading]:
    answers = {field: int(value) for field, value in filled_in(interaction).items()}
    return answers["ship"], Spot(answers["row"], answers["column"]), _HEADINGS[answers["heading"]]
