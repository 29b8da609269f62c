"""From two drafted fleets to the first turn."""

from collections.abc import Callable
from dataclasses import replace

from bot.core import outbox, restores
from bot.core.actor import Actor
from bot.core.owed import Destination, Owed
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.features.duel.model import Match, Stage
from bot.features.duel.refusals import CHALLENGE_WAITING, GAME_OVER, RefusedAbout
from bot.features.duel.service import shots
from bot.features.duel.service.endings import note_progress
from bot.features.duel.service.scenes import find, scene_of, seat
from bot.features.duel.store import matches
from bot.features.placing import store
from bot.features.placing.model import Message, Panel, Placed
from bot.features.placing.moving import starts, turned
from bot.features.placing.refusals import (
    FLEET_FIXED,
    NOTHING_TO_PLACE,
    NoRoom,
    StaleDraft,
    WouldLoseShips,
)
from bot.game.dealing import deal
from bot.game.draft import Draft
from bot.game.notation.fleets import read_orders
from bot.game.orders import Order, Spot
from bot.game.refusals import Refusal
from bot.game.ships import Ship
from bot.game.squares import Square
from bot.game.view import Side


def begin(tx: Transaction, match: Match) -> Match:
    """Draft a fleet for each person."""
    match = matches.save(tx, match._replace(stage=Stage.PLACING))
    for user_id in match.user_ids:
        side = match.seat_of(user_id)
        store.save_draft(tx, match, side, Draft(match.rules, deal(match.rules, tx.dice())))
    note_progress(tx, match)
    return match


def send_drafts(tx: Transaction, match: Match) -> Match:
    """Friends may share no server with the bot, so they get no DM. The challenger is pinged."""
    for user_id in match.user_ids:
        side = match.seat_of(user_id)
        if not match.venue.among_friends:
            outbox.owe(tx, Message.PANEL, match.as_owner, Destination.dm(user_id), side)
        elif side == 0 and not match.solo:
            outbox.owe(tx, Message.NUDGE, match.as_owner, match.channel, side)
    return match


def send_drafts_again(tx: Transaction) -> None:
    """After a restore, a player's last panel may say that the game is on."""
    restores.show_each(tx, _send_again, matches.being_placed(tx))


def _send_again(tx: Transaction, match_id: int) -> None:
    if not (match := find(tx, match_id)).venue.among_friends:
        send_drafts(tx, match)


def owed_panel(tx: Transaction, owed: Owed) -> Panel | None:
    """None once its player has got past it."""
    match, side = matches.get(tx, owed.owner.id), owed.subject
    waiting = match and match.stage is Stage.PLACING and not match.players[side].ready
    return _panel(tx, match, side) if match and waiting else None


def panel_arrived(tx: Transaction, owed: Owed, _message_id: int) -> None:
    if panel := owed_panel(tx, owed):
        store.focus_on(tx, panel.match, panel.side)


def panel_refused(tx: Transaction, owed: Owed) -> None:
    if (panel := owed_panel(tx, owed)) and panel.match.place is Place.SERVER:
        outbox.owe(tx, Message.NUDGE, owed.owner, panel.match.channel, panel.side)


def put_drafts_away(tx: Transaction, match: Match) -> None:
    if match.stage is not Stage.PLACING:
        store.remove(tx, match.id)


def open_panel(tx: Transaction, actor: Actor, match_id: int | None) -> Panel:
    """Showing a draft makes it the one that its owner's next DM changes."""
    match, side = seat(tx, actor, match_id or _meant(tx, actor).id)
    if match.stage is not Stage.PLACING:
        raise Refused(GAME_OVER) if match.ending else RefusedAbout(match, FLEET_FIXED)
    store.focus_on(tx, match, side)
    return _panel(tx, match, side)


def as_it_stands(tx: Transaction, panel: Panel) -> Panel:
    """Its fleet may have been changed elsewhere before the game started."""
    match = find(tx, panel.match.id)
    if match.stage is Stage.PLACING:
        return _panel(tx, match, panel.side)
    fleet = scene_of(tx, match, panel.side).view.fleets[panel.side] or panel.draft.fleet
    return Panel(match, panel.side, Draft(match.rules, fleet), [])


def type_fleet(tx: Transaction, actor: Actor, typed: str, match_id: int | None) -> Placed:
    panel = open_panel(tx, actor, match_id)
    return _follow(tx, panel, lambda: read_orders(typed, panel.draft))._replace(typed=typed)


def put_ship(tx: Transaction, actor: Actor, match_id: int, slot: int, start: Square) -> Placed:
    panel = open_panel(tx, actor, match_id)
    to = starts(panel.draft, slot).get(start)
    had_to_turn = to is not None and to.across != panel.draft.fleet[slot].across
    return _move(tx, panel, slot, to)._replace(had_to_turn=had_to_turn)


def turn_ship(tx: Transaction, actor: Actor, match_id: int, slot: int) -> Placed:
    """A second turn undoes the first, and brings back any ship that made way."""
    match, side, draft, _ = panel = open_panel(tx, actor, match_id)
    if before := store.before_turn(tx, match, side, slot):
        return _change(tx, panel, replace(draft, fleet=before, revision=draft.revision + 1))
    if not (placed := _move(tx, panel, slot, turned(draft, slot))).refusal:
        store.note_turn(tx, match, side, slot, draft.fleet)
    return placed


def _move(tx: Transaction, panel: Panel, slot: int, to: Ship | None) -> Placed:
    if to is None:
        return Placed(panel, NoRoom())
    ends = tuple(map(Spot.of, dict.fromkeys((to.squares[0], to.squares[-1]))))
    order = Order(ends, covering=Spot.of(panel.draft.fleet[slot].squares[0]))
    return _follow(tx, panel, lambda: [order])


def shuffle(
    tx: Transaction, actor: Actor, match_id: int, revision: int, everything: bool, confirmed: bool
) -> Placed:
    panel = open_panel(tx, actor, match_id)
    if panel.draft.revision != revision:
        return Placed(panel, StaleDraft())
    draft = panel.draft.shuffled(tx.dice(), everything=everything)
    if draft.chosen != panel.draft.chosen and not confirmed:
        return Placed(panel, WouldLoseShips())
    return _change(tx, panel, draft)


def ready(tx: Transaction, actor: Actor, match_id: int, revision: int) -> Placed:
    panel = open_panel(tx, actor, match_id)
    if panel.draft.revision != revision:
        return Placed(panel, StaleDraft())
    return Placed(_set_ready(tx, panel, True))


def unready(tx: Transaction, actor: Actor, match_id: int) -> Placed:
    panel = open_panel(tx, actor, match_id)
    return _change(tx, panel, panel.draft)


def _follow(tx: Transaction, panel: Panel, read: Callable[[], list[Order]]) -> Placed:
    try:
        draft = panel.draft.following(orders := read(), tx.dice())
    except Refusal as refusal:
        return Placed(panel, refusal)
    pairs = enumerate(zip(panel.draft.fleet, draft.fleet, strict=True))
    made_way = [new for slot, (old, new) in pairs if new != old and slot not in draft.chosen]
    return _change(tx, panel, draft)._replace(orders=orders, made_way=made_way)


def _change(tx: Transaction, panel: Panel, draft: Draft) -> Placed:
    """A change takes Ready back, so that no game starts on a fleet that its owner is editing."""
    store.save_draft(tx, panel.match, panel.side, draft)
    changed = _set_ready(tx, panel._replace(draft=draft), False)
    return Placed(changed, took_ready_back=panel.owner.ready)


def _set_ready(tx: Transaction, panel: Panel, is_ready: bool) -> Panel:
    if panel.owner.ready == is_ready:
        return panel
    match = panel.match.with_player(panel.side, panel.owner._replace(ready=is_ready))
    match = match.seen(panel.side, tx.now)
    both_ready = all(player.ready for player in match.players)
    match = shots.start(tx, match) if both_ready else matches.save(tx, match)
    tx.moved.add(match.as_owner)
    note_progress(tx, match)
    return panel._replace(match=match)


def _panel(tx: Transaction, match: Match, side: Side) -> Panel:
    drafts = _drafts_of(tx, match.players[side].id or 0)
    others = [each for each in drafts if each.id != match.id]
    return Panel(match, side, store.draft(tx, match, side), others)


def _drafts_of(tx: Transaction, user_id: int) -> list[Match]:
    """A player's games that are being placed, starting with the one that they saw last."""
    focus = store.focus(tx, user_id)
    drafts = (match for match in matches.open_for(tx, user_id) if match.stage is Stage.PLACING)
    return sorted(drafts, key=lambda match: -focus.get(match.id, 0))


def _meant(tx: Transaction, actor: Actor) -> Match:
    """The draft meant when none is named: this channel's, or else the one seen last."""
    drafts, here = _drafts_of(tx, actor.id), []
    if actor.place is not Place.BOT_DM:
        under_way = matches.under_way_in(tx, actor.channel_id, actor.id)
        here = [m for m in drafts if actor.channel_id in (m.channel_id, m.challenge_channel_id)]
        here = here or ([under_way] if under_way else [])
    waiting = [m for m in here or drafts if not m.players[m.seat_of(actor.id)].ready]
    if candidates := waiting or here or drafts:
        return candidates[0]
    if not (mine := matches.open_for(tx, actor.id)):
        raise Refused(NOTHING_TO_PLACE)
    playing = [match for match in mine if match.stage is Stage.PLAYING]
    raise RefusedAbout((playing or mine)[-1], FLEET_FIXED if playing else CHALLENGE_WAITING)
