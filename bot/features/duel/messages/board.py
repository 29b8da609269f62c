"""The board: the latest shots, both oceans, and the buttons that fire at the last of them.

A phone shows the bottom of a message, so the answer is told again just above the target.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import discord
from discord import ButtonStyle

from bot.chat.controls import button, custom_id
from bot.chat.menu import menu_button
from bot.chat.post import Button, Extra, Post, Row, when
from bot.core.hooks import Hook
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.drawing import grids
from bot.drawing.text import lines, small
from bot.features.duel.messages.buttons import Action, aim_button, claim_buttons, resign_button
from bot.features.duel.messages.picker import NO_ROW, Picker
from bot.features.duel.messages.shots import answers_in, in_short, in_words
from bot.features.duel.messages.words import caption, mention, name
from bot.features.duel.model import Match, Scene
from bot.features.duel.service.clocks import overdue
from bot.features.duel.service.scenes import missed_by, scene_of
from bot.game.leads import beside_wounds
from bot.game.squares import Square, mask_of
from bot.game.view import SIDES, Side, other
from bot.language import Language, plural

# More buttons for a board. Each is given the side whose private copy it is, if it is one.
BOARD_BUTTONS: Hook[Callable[[Transaction, Scene, Side | None, Language], list[Button]]] = Hook()

_MOST_ROWS, _MOST_EMBEDS = 5, 10
_VOLLEYS_ON_THE_BOARD = 3


class Look(NamedTuple):
    """What one drawing of a board shows."""

    told: range
    # Set for a private copy, whose target is always this side's.
    reader: Side | None = None
    row: int = NO_ROW
    # The squares picked so far for a volley.
    aimed: tuple[Square, ...] = ()
    # In place of "your turn".
    prompt: str | None = None
    extras: Sequence[Extra] = ()


def board(tx: Transaction, scene: Scene, look: Look, say: Language) -> Post:
    match, view = scene
    shooter = view.turn if look.reader is None else look.reader
    look = look._replace(told=catching_up(tx, match, shooter, look.told))
    alone = look.reader is not None or match.place is Place.BOT_DM
    by_ear = match.players[shooter].plain_text
    content = lines(
        in_words(scene, look.told, say),
        *(line for extra in look.extras for line in extra.lines),
        look.prompt or _prompt(scene, tx.now, say),
        _hint(scene, say) if 0 in look.told and shooter == view.turn else None,
        _target_in_words(scene, shooter, say) if by_ear and not alone else None,
        _ocean(tx, scene, shooter, look, say),
        _ring_key(scene, look.told, say),
        small(status(scene, say)),
    )
    embed = discord.Embed(description=_target(scene, shooter, look, say, plain=by_ear and alone))
    embeds = [each for extra in look.extras for each in extra.embeds][1 - _MOST_EMBEDS :]
    rows = _controls(tx, scene, look, say)
    return Post(content, rows, embeds=[*embeds, embed], is_panel=look.reader is not None)


def catching_up(tx: Transaction, match: Match, side: Side, told: range) -> range:
    """With all else that has happened since that side last fired in person."""
    return range(min(told.start, missed_by(tx, match, side).start), told.stop)


def status(scene: Scene, say: Language) -> str:
    deadline = None if scene.match.awaiting else scene.match.deadline
    ends = [say("Turn ends {when}", when=when(deadline))] if deadline else []
    return " ".join([race(scene, say), *ends])


def race(scene: Scene, say: Language) -> str:
    """Who is ahead."""
    hits = [scene.view.tally(side)[1] for side in SIDES]
    if hits[0] != hits[1]:
        lead = plural(
            "{name} leads, {count} hit to {less}.", "{name} leads, {count} hits to {less}."
        )
        leader = name(scene.match.players[hits.index(max(hits))], say)
        return say(lead, max(hits), name=leader, less=min(hits))
    level = plural("Level, with {count} hit each.", "Level, with {count} hits each.")
    return say(level, hits[0]) if hits[0] else say("No hits yet.")


def _prompt(scene: Scene, now: float, say: Language) -> str:
    match, view = scene
    player = match.players[view.turn]
    if overdue(match, now):
        return time_is_up(scene, say)
    if match.rules.salvo:
        volley = plural(
            "{player}, your turn. Fire {count} shot.", "{player}, your turn. Fire {count} shots."
        )
        return say(volley, view.shots_due, player=mention(player, say))
    if view.answers and view.answers[-1].shooter == view.turn:
        return say("{player}, fire again.", player=mention(player, say))
    return say("{player}, your turn.", player=mention(player, say))


def time_is_up(scene: Scene, say: Language) -> str:
    players, turn = scene.match.players, scene.view.turn
    late, waiting = name(players[turn], say), mention(players[other(turn)], say)
    return lines(
        say(
            "⌛ {late}'s time is up. {player}, you may claim the win or keep waiting.",
            late=late,
            player=waiting,
        ),
        small(say("Until the win is claimed, {late} can still fire.", late=late)),
    )


def _hint(scene: Scene, say: Language) -> str:
    if scene.match.venue.among_friends:
        return say("Tap a row and then a square.")
    diagonal = (row[n] for n, row in enumerate(scene.match.rules.rows[: scene.view.shots_due]))
    example = " ".join(map(str, diagonal)) if scene.match.rules.salvo else "D5"
    return say("Tap a row and then a square, or type `/fire {example}`.", example=example)


def _target_in_words(scene: Scene, shooter: Side, say: Language) -> str:
    chart, owner = scene.view.chart(other(shooter)), scene.match.players[other(shooter)]
    heading = say("You are firing at {name}'s ocean.", name=name(owner, say))
    return lines(heading, grids.afloat(chart, say), grids.spoken(chart, say))


def _ocean(tx: Transaction, scene: Scene, owner: Side, look: Look, say: Language) -> str:
    """The shooter's own. Only their private copy has its ships."""
    match, chart = scene.match, scene.view.chart(owner)
    afloat = say(plural("{count} ship afloat", "{count} ships afloat"), chart.afloat_count)
    latest = sum(answer.shooter != owner for answer in answers_in(scene, look.told)) or 1
    plain = match.players[owner].plain_text
    if look.reader is not None:
        grid = grids.ocean(scene_of(tx, match, owner).view, owner, say, plain=plain, latest=latest)
        return lines(f"{say('**Your ocean**')}, {afloat}", grid)
    spoken = plain and match.place is Place.BOT_DM
    grid = grids.spoken(chart, say) if spoken else grids.emoji(chart, latest=latest)
    return lines(f"{caption(match.players[owner], say)}, {afloat}", grid)


def _ring_key(scene: Scene, told: range, say: Language) -> str | None:
    if scene.match.rules.shows_wrecks and any(each.sunk for each in answers_in(scene, told)):
        return small(say("🔹 is beside a wreck, where no ship can be."))
    return None


def _target(scene: Scene, shooter: Side, look: Look, say: Language, *, plain: bool) -> str:
    match, view = scene
    chart, brief = view.chart(other(shooter)), in_short(scene, look.told, say)
    heading = caption(match.players[other(shooter)], say)
    headline = " ".join(filter(None, [brief, _to_fire(scene, look, say)]))
    notes = grids.notes(chart, say, _VOLLEYS_ON_THE_BOARD if look.reader is None else None)
    if plain:
        return lines(headline, heading, grids.afloat(chart, say), notes, grids.spoken(chart, say))
    heading = f"{heading}, {grids.sizes_afloat(chart, say)}"
    return lines(notes, headline, heading, grids.emoji(chart, aimed=look.aimed))


def _to_fire(scene: Scene, look: Look, say: Language) -> str:
    match, view = scene
    if look.reader != view.turn:
        return say("{name} to fire.", name=name(match.players[view.turn], say))
    if not match.rules.salvo:
        return say("Your turn.")
    if (left := view.shots_due - len(look.aimed)) == 1:
        return say("**Your next square fires the volley.**")
    return say(plural("**Pick {count} square.**", "**Pick {count} squares.**"), left)


def _controls(tx: Transaction, scene: Scene, look: Look, say: Language) -> list[Row]:
    match, view = scene
    others = [
        it for hook in tx.hooks.each(BOARD_BUTTONS) for it in hook(tx, scene, look.reader, say)
    ]
    if look.reader is None:
        others.append(button(say("My ocean"), Action.MY_OCEAN, match.id))
        others += menu_button(match.place, say)
    else:
        others.append(resign_button(match, say))
    claims = (
        claim_buttons(match, say) if overdue(match, tx.now) and look.reader != view.turn else []
    )
    if look.aimed:
        others.insert(0, button(say("Clear"), Action.VOLLEY, match.id, match.moves, NO_ROW, 0))
    added = [row for extra in look.extras for row in extra.rows]
    if look.reader not in (None, view.turn):
        return [[*claims, *others], *added][:_MOST_ROWS]
    picker, room = _picker(scene, look), _MOST_ROWS - len(added)
    handy = beside_wounds(view.chart(other(view.turn))) if room > 3 else []
    rows = picker.rows(look.row, say, handy=handy, others=others, always=claims)
    # The forfeit cards of a long catch-up, or of one great volley, can leave no room.
    rows = rows if len(rows) <= room else [[aim_button(match, say), *claims]]
    return [*rows, *added][:_MOST_ROWS]


def _picker(scene: Scene, look: Look) -> Picker:
    match, view = scene
    turn, closed = (match.id, match.moves), view.chart(other(view.turn)).marks
    if not match.rules.salvo:
        ids = (partial(custom_id, Action.ROW, *turn), partial(custom_id, Action.SHOOT, *turn))
        return Picker(match.rules.size, *ids, closed)
    aimed, is_last = mask_of(look.aimed), len(look.aimed) == view.shots_due - 1

    def row_id(row: int) -> str:
        return custom_id(Action.VOLLEY, *turn, row, aimed)

    def square_id(square: Square) -> str:
        if is_last and square not in look.aimed:
            return custom_id(Action.FIRE_VOLLEY, *turn, aimed | 1 << square)
        # The square keeps this id apart from Back's.
        return f"{custom_id(Action.VOLLEY, *turn, NO_ROW, aimed ^ 1 << square)}#{square:d}"

    style = ButtonStyle.danger if is_last else ButtonStyle.primary
    return Picker(match.rules.size, row_id, square_id, closed, look.aimed, style)
