"""From two drafted fleets to the first turn."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.game.draft import Draft
from bot.game.match import Match, Stage, Topic
from bot.game.notation.fleets import read_orders
from bot.game.orders import Heading, Order, Spot
from bot.game.refusals import Refusal
from bot.game.ships import Ship
from bot.game.view import Side, other
from bot.referee.clocks import with_turn_clock
from bot.referee.desk import Desk
from bot.referee.results import Actor, News, Panel, Refused, Why


class StaleDraft(Refusal):
    """A button was drawn under an ocean that has changed since."""


class WouldLoseShips(Refusal):
    """Shuffling would move ships that the player placed, so they are asked first."""


class Placed(NamedTuple):
    panel: Panel
    # Set when the channel has something to hear.
    news: News | None = None
    # Returned and not raised, since the draft that its answer names must become the one in focus.
    refusal: Refusal | None = None
    orders: Sequence[Order] = ()
    # Drafted ships that moved out of the way, as they lie now.
    made_way: Sequence[Ship] = ()


def open_panel(desk: Desk, actor: Actor, match_id: int | None = None) -> Panel:
    return _panel(desk, *_placing(desk, actor, match_id))


def first_panel(desk: Desk, match_id: int, side: Side) -> Panel | None:
    """The panel to send by DM, unless the player has already got past it."""
    match = desk.match(match_id)
    waiting = match.stage is Stage.PLACING and not match.players[side].ready
    return _panel(desk, match, side) if waiting else None


def _panel(desk: Desk, match: Match, side: Side) -> Panel:
    """A player's draft. Showing it makes it the one that their next DM changes."""
    user_id = match.players[side].id
    assert user_id
    desk.store.plays.focus_on(match, side)
    others = [each for each in _drafts_of(desk, user_id) if each.id != match.id]
    return Panel(match, side, desk.store.plays.draft(match, side), others)


def type_fleet(desk: Desk, actor: Actor, typed: str, match_id: int | None = None) -> Placed:
    panel = open_panel(desk, actor, match_id)
    return _follow(desk, panel, lambda: read_orders(typed, panel.draft))


def move_ship(
    desk: Desk, actor: Actor, match_id: int, slot: int, start: Spot, heading: Heading
) -> Placed:
    panel = open_panel(desk, actor, match_id)
    order = Order((start,), heading, covering=Spot.of(panel.draft.fleet[slot].squares[0]))
    return _follow(desk, panel, lambda: [order])


def _follow(desk: Desk, panel: Panel, read: Callable[[], list[Order]]) -> Placed:
    try:
        draft = panel.draft.following(orders := read(), desk.dice())
    except Refusal as refusal:
        return Placed(panel, refusal=refusal)
    pairs = enumerate(zip(panel.draft.fleet, draft.fleet, strict=True))
    made_way = [new for slot, (old, new) in pairs if new != old and slot not in draft.chosen]
    return _change(desk, panel, draft)._replace(orders=orders, made_way=made_way)


def shuffle(
    desk: Desk, actor: Actor, match_id: int, revision: int, *, everything: bool, confirmed: bool
) -> Placed:
    panel = open_panel(desk, actor, match_id)
    if panel.draft.revision != revision:
        return Placed(panel, refusal=StaleDraft())
    draft = panel.draft.shuffled(desk.dice(), everything=everything)
    if draft.chosen != panel.draft.chosen and not confirmed:
        return Placed(panel, refusal=WouldLoseShips())
    return _change(desk, panel, draft)


def unready(desk: Desk, actor: Actor, match_id: int) -> Placed:
    panel = open_panel(desk, actor, match_id)
    return _change(desk, panel, panel.draft)


def ready(desk: Desk, actor: Actor, match_id: int, revision: int) -> Placed:
    panel = open_panel(desk, actor, match_id)
    if panel.draft.revision != revision:
        return Placed(panel, refusal=StaleDraft())
    return _set_ready(desk, panel, True)


def _change(desk: Desk, panel: Panel, draft: Draft) -> Placed:
    """A change takes Ready back, so that no game starts on a fleet that its owner is editing."""
    desk.store.plays.save_draft(panel.match, panel.side, draft)
    return _set_ready(desk, panel._replace(draft=draft), False)


def _set_ready(desk: Desk, panel: Panel, is_ready: bool) -> Placed:
    player = panel.match.players[panel.side]
    if player.ready == is_ready:
        return Placed(panel)
    match = panel.match.with_player(panel.side, player._replace(ready=is_ready))
    topics = [Topic.CARD_UPDATE]
    if all(each.ready for each in match.players):
        match = _started(desk, match)
        topics.insert(0, Topic.START)
    desk.store.matches.save(match)
    news = News(desk.scene(match), [desk.owe(match, topic) for topic in topics])
    return Placed(panel._replace(match=match), news)


def _started(desk: Desk, match: Match) -> Match:
    ids = [player.id for player in match.players]
    previous = desk.store.matches.last_started_between(*ids)
    if previous and previous.first is not None:
        first = other(ids.index(previous.players[previous.first].id))
    else:
        first = desk.dice().randrange(2)
    match = replace(
        match, stage=Stage.PLAYING, first=first, coin_tossed=not previous, started_at=desk.now
    )
    return with_turn_clock(match, desk.now)


def _drafts_of(desk: Desk, user_id: int) -> list[Match]:
    """A player's games that are being placed, starting with the one that they saw last."""
    matches = map(desk.match, desk.store.plays.in_focus(user_id))
    return [match for match in matches if match.stage is Stage.PLACING]


def _placing(desk: Desk, actor: Actor, match_id: int | None) -> tuple[Match, Side]:
    match, side = desk.seat(actor, match_id or _meant(desk, actor).id)
    if match.stage is not Stage.PLACING:
        raise Refused(Why.GAME_OVER if match.ending else Why.FLEET_FIXED, match)
    return match, side


def _meant(desk: Desk, actor: Actor) -> Match:
    """The draft meant when none is named: this channel's, or else the one seen last."""
    drafts = _drafts_of(desk, actor.id)
    here = []
    if actor.guild_id:
        under_way = desk.store.matches.under_way_in(actor.channel_id, actor.id)
        here = [m for m in drafts if actor.channel_id in (m.channel_id, m.card_channel_id)]
        here = here or ([under_way] if under_way else [])
    waiting = [
        match
        for match in here or drafts
        if not any(player.id == actor.id and player.ready for player in match.players)
    ]
    if candidates := waiting or here or drafts:
        return candidates[0]
    if not (mine := desk.store.matches.open_for(actor.id)):
        raise Refused(Why.NOTHING_TO_PLACE)
    playing = [match for match in mine if match.stage is Stage.PLAYING]
    raise Refused(Why.FLEET_FIXED if playing else Why.CHALLENGE_WAITING, (playing or mine)[-1])
