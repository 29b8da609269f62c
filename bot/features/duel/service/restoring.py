"""After a restore, a channel's board may show a turn that has been undone."""

from bot.core import outbox
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Message, Stage
from bot.features.duel.service import boards, clocks
from bot.features.duel.store import matches


def tell_players(tx: Transaction, back_to: float) -> None:
    for match in matches.all_open(tx):
        if match.stage is not Stage.OFFERED and not match.venue.among_friends:
            outbox.owe(tx, Message.RESTORED, match.as_owner, match.channel, int(back_to))
            _show_turn(tx, match)


def _show_turn(tx: Transaction, match: Match) -> None:
    """Its player may think that they have taken it, so it starts again."""
    if match.stage is not Stage.PLAYING:
        return
    if match.deadline and not match.awaiting:
        clocks.nudge(tx, match.id)
    else:
        boards.post_anew(tx, match)
