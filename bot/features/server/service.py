"""Who may manage a server, and its time zone."""

from zoneinfo import ZoneInfo

from bot.core.actor import Actor
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.features.server import refusals, store
from bot.features.server.hooks import ON_NEW_ZONE
from bot.features.server.zones import shown, zones_called

_ZONE = "time_zone"


def managed_server(actor: Actor) -> int:
    """The id of the server that the actor is in, if they may manage it."""
    if not (actor.guild_id and actor.manages_server):
        raise Refused(refusals.NOT_A_MANAGER)
    return actor.guild_id


def zone_of(tx: Transaction, guild_id: int | None) -> ZoneInfo:
    return ZoneInfo(store.setting(tx, guild_id, _ZONE) or "UTC")


def set_zone(tx: Transaction, guild_id: int, typed: str) -> None:
    # Some clients submit a suggestion's label, remark and all, in place of its value.
    zones = zones_called(typed) or zones_called(typed.partition(" (")[0])
    if not zones:
        raise Refused(refusals.UNKNOWN_ZONE)
    if len(zones) > 1:
        raise Refused(refusals.WHICH_ZONE, zones=", ".join(f"`{shown(zone)}`" for zone in zones))
    for hook in tx.hooks.each(ON_NEW_ZONE):
        hook(tx, guild_id, zone_of(tx, guild_id), ZoneInfo(zones[0]))
    store.choose(tx, guild_id, _ZONE, zones[0])
