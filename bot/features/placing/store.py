"""What a seat holds while its fleet is a draft."""

from bot.core.transaction import Transaction
from bot.features.duel.model import Match
from bot.features.duel.refusals import Damaged
from bot.features.duel.store import plays
from bot.game.draft import Draft
from bot.game.squares import mask_of
from bot.game.view import Side

_SEAT = "match_id = ? AND side = ?"


def draft(tx: Transaction, match: Match, side: Side) -> Draft:
    if (fleet := plays.fleet(tx, match, side)) is None:
        raise Damaged
    chosen, revision = tx.row(f"SELECT chosen, revision FROM seats WHERE {_SEAT}", match.id, side)
    slots = frozenset(slot for slot in range(len(fleet)) if chosen >> slot & 1)
    return Draft(match.rules, fleet, slots, revision)


def save_draft(tx: Transaction, match: Match, side: Side, changed: Draft) -> None:
    plays.save_fleet(tx, match, side, changed.fleet)
    sql = f"UPDATE seats SET chosen = ?, revision = ? WHERE {_SEAT}"
    tx.execute(sql, mask_of(changed.chosen), changed.revision, match.id, side)


def focus_on(tx: Transaction, match: Match, side: Side) -> None:
    tx.execute(
        f"""UPDATE seats SET focus = 1 + (
                SELECT max(focus) FROM seats WHERE user_id = ? AND open = 1
            ) WHERE {_SEAT}""",
        *(match.players[side].id, match.id, side),
    )


def focus(tx: Transaction, user_id: int) -> dict[int, int]:
    """By match. Highest for the draft that they saw last."""
    sql = "SELECT match_id, focus FROM seats WHERE user_id = ? AND open = 1"
    return dict(tx.execute(sql, user_id))
