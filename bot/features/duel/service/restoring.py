"""After a restore, a channel's board may show a turn that has been undone."""

from bot.core import restores
from bot.core.transaction import Transaction
from bot.features.duel.model import Match, Stage
from bot.features.duel.service import boards, clocks, missed
from bot.features.duel.service.endings import note_progress
from bot.features.duel.service.scenes import find
from bot.features.duel.store import matches


def show_again(tx: Transaction) -> None:
    restores.show_each(tx, _show, matches.open_numbers(tx))


def _show(tx: Transaction, match_id: int) -> None:
    restores.tell(tx, (match := find(tx, match_id)).channel)
    if match.venue.among_friends:
        boards.disown(tx, match)
        # A board says that it is restored, and is the way back to a game that seemed to be over.
        missed.catch_up_with(tx, match)
        return
    note_progress(tx, match)
    if match.stage is Stage.PLAYING:
        _show_turn(tx, match)
    elif match.deadline:
        clocks.start_setup(tx, match)


def _show_turn(tx: Transaction, match: Match) -> None:
    """Its player may think that they have taken it, so it starts again."""
    if match.deadline and not match.awaiting:
        clocks.nudge(tx, match.id)
    else:
        boards.post_anew(tx, match)
