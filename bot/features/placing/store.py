"""What is noted about a seat's fleet while it is a draft."""

from bot.core.transaction import Transaction
from bot.features.duel.model import Match
from bot.features.duel.refusals import Damaged
from bot.features.duel.store import plays
from bot.features.duel.store.codec import decode_fleet, encode_fleet
from bot.game.draft import Draft
from bot.game.ships import Fleet
from bot.game.squares import mask_of
from bot.game.view import Side


def draft(tx: Transaction, match: Match, side: Side) -> Draft:
    row = tx.row(
        "SELECT chosen, revision FROM drafts WHERE match_id = ? AND side = ?", match.id, side
    )
    if not (row and (fleet := plays.fleet(tx, match, side))):
        raise Damaged
    slots = frozenset(slot for slot in range(len(fleet)) if row[0] >> slot & 1)
    return Draft(match.rules, fleet, slots, row[1])


def save_draft(tx: Transaction, match: Match, side: Side, changed: Draft) -> None:
    plays.save_fleet(tx, match, side, changed.fleet)
    tx.execute(
        """INSERT INTO drafts VALUES (?1, ?2, ?3, ?4, 0, NULL, NULL)
           ON CONFLICT DO UPDATE SET chosen = ?3, revision = ?4, turned = NULL""",
        *(match.id, side, mask_of(changed.chosen), changed.revision),
    )


def note_turn(tx: Transaction, match: Match, side: Side, slot: int, before: Fleet) -> None:
    sql = "UPDATE drafts SET turned = ?, before_turn = ? WHERE match_id = ? AND side = ?"
    tx.execute(sql, slot, encode_fleet(before), match.id, side)


def before_turn(tx: Transaction, match: Match, side: Side, slot: int) -> Fleet | None:
    """The fleet as it was, if its last change was to turn that ship."""
    sql = "SELECT before_turn FROM drafts WHERE match_id = ? AND side = ? AND turned = ?"
    stored = tx.value(sql, match.id, side, slot)
    return decode_fleet(stored, match.rules) if stored else None


def focus_on(tx: Transaction, match: Match, side: Side) -> None:
    highest = max(focus(tx, match.players[side].id or 0).values(), default=0)
    sql = "UPDATE drafts SET focus = ? WHERE match_id = ? AND side = ?"
    tx.execute(sql, highest + 1, match.id, side)


def focus(tx: Transaction, user_id: int) -> dict[int, int]:
    """By match. Highest for the draft that they saw last."""
    sql = """SELECT match_id, focus FROM seats JOIN drafts USING (match_id, side)
             WHERE user_id = ? AND open = 1"""
    return dict(tx.execute(sql, user_id))


def remove(tx: Transaction, match_id: int) -> None:
    tx.execute("DELETE FROM drafts WHERE match_id = ?", match_id)
